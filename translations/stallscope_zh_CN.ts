<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>stallscope::AdvicePage</name>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Recommends timeout, retry and pool settings from the last run. It never turns on retries for a write that is unsafe to repeat.</source>
        <translation>根据上次运行推荐超时、重试和连接池设置。绝不会为不能安全重复的写请求开启重试。</translation>
    </message>
    <message>
        <source>Advised settings</source>
        <translation>建议的设置</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Run before and after</source>
        <translation>运行前后对比</translation>
    </message>
    <message>
        <source>run the scenario first, with some hundreds of calls</source>
        <translation>请先以数百次调用运行该场景</translation>
    </message>
    <message>
        <source>No advice yet: %1.</source>
        <translation>暂无建议：%1。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>The advice as code</source>
        <translation>建议的代码形式</translation>
    </message>
    <message>
        <source>Working out the advice…</source>
        <translation>正在生成建议…</translation>
    </message>
</context>
<context>
    <name>stallscope::AuditPage</name>
    <message>
        <source>Audit idempotency</source>
        <translation>幂等性审计</translation>
    </message>
    <message>
        <source>Sends real writes to test whether the request above is safe to repeat with the same idempotency key. It asks before sending. Give a URL that returns a count, such as the number of orders, to get proof instead of a guess from the replies.</source>
        <translation>用真实的写操作测试上方的请求能否以同一个幂等键安全地重复。发送前会先询问。提供一个返回计数（如订单数）的 URL，即可得到确证，而不只是根据响应推测。</translation>
    </message>
    <message>
        <source>Count URL</source>
        <translation>计数 URL</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Another body</source>
        <translation>另一个请求体</translation>
    </message>
    <message>
        <source>default: adds a field</source>
        <translation>默认：添加一个字段</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审计</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查项</translation>
    </message>
</context>
<context>
    <name>stallscope::BarDelegate</name>
    <message>
        <source>%1 limit</source>
        <translation>%1 时限</translation>
    </message>
    <message>
        <source>injected %1</source>
        <translation>已注入 %1</translation>
    </message>
    <message>
        <source>stored reply</source>
        <translation>已存响应</translation>
    </message>
    <message>
        <source>Retry-After %1</source>
        <translation>Retry-After %1</translation>
    </message>
    <message>
        <source>Call %1, attempt %2, from %3</source>
        <translation>调用 %1，尝试 %2，始于 %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Server, %1: %2</source>
        <translation>服务器，%1：%2</translation>
    </message>
</context>
<context>
    <name>stallscope::BodyEditor</name>
    <message>
        <source>Form</source>
        <translation>表单</translation>
    </message>
    <message>
        <source>Multipart form</source>
        <translation>多部分表单</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Kind of body</source>
        <translation>正文类型</translation>
    </message>
    <message>
        <source>JSON or text</source>
        <translation>JSON 或文本</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>No body</source>
        <translation>无正文</translation>
    </message>
    <message>
        <source>Format JSON</source>
        <translation>格式化 JSON</translation>
    </message>
</context>
<context>
    <name>stallscope::BreakdownView</name>
    <message>
        <source>Breakdown</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>Open a row to list its calls.</source>
        <translation>打开一行可列出其调用。</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>最慢</translation>
    </message>
    <message>
        <source>Grouping the calls…</source>
        <translation>正在对调用分组…</translation>
    </message>
</context>
<context>
    <name>stallscope::CausePage</name>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Nothing went wrong in any trial.</source>
        <translation>所有试验均未出现问题。</translation>
    </message>
    <message>
        <source>The cause is unknown.</source>
        <translation>原因未知。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>X axis: %1. Y axis: how long the attempt took. Crosses mark the bad attempts.</source>
        <translation>横轴：%1。纵轴：尝试耗时。叉号表示异常尝试。</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Check it yourself</source>
        <translation>自行验证</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Copy for a ticket</source>
        <translation>复制为工单内容</translation>
    </message>
    <message numerus="yes">
        <source>Show the %n call(s)</source>
        <translation>
            <numerusform>显示这 %n 次调用</numerusform>
        </translation>
    </message>
    <message>
        <source>Diagnose it</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>再次检查</translation>
    </message>
    <message>
        <source>Try the change</source>
        <translation>试用此改动</translation>
    </message>
    <message>
        <source>Sets %1, runs again, and compares</source>
        <translation>设置 %1，重新运行并比较</translation>
    </message>
    <message>
        <source>Also considered</source>
        <translation>其他考虑过的原因</translation>
    </message>
    <message>
        <source>%1: show its evidence</source>
        <translation>%1：显示其证据</translation>
    </message>
    <message>
        <source>Ruled out. %1</source>
        <translation>已排除。%1</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>the cause is here</source>
        <translation>原因在这里</translation>
    </message>
    <message>
        <source>the cause may be here</source>
        <translation>原因可能在这里</translation>
    </message>
</context>
<context>
    <name>stallscope::ComparePage</name>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Runs the scenario once for each value, one after another and with one seed.</source>
        <translation>使用同一个种子，按每个值依次运行一次场景。</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比结果</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Saved runs…</source>
        <translation>已保存的运行…</translation>
    </message>
    <message>
        <source>Choose from 2 to %1 runs.</source>
        <translation>请选择 2 到 %1 次运行。</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Reports (*.html *.md)</source>
        <translation>报告 (*.html *.md)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Runs (*.json)</source>
        <translation>运行 (*.json)</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>正在写入…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在对比…</translation>
    </message>
    <message>
        <source>before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>stallscope::ConnectionsView</name>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation>
            <numerusform>%n 个请求</numerusform>
        </translation>
    </message>
    <message>
        <source>open</source>
        <translation>未关闭</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Call %1, attempt %2: %3</source>
        <translation>调用 %1，尝试 %2：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>stallscope::DetailsPane</name>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Call %1, attempt %2</source>
        <translation>调用 %1，尝试 %2</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>调用 %1</translation>
    </message>
    <message>
        <source>Select a call or an attempt.</source>
        <translation>请选择一次调用或尝试。</translation>
    </message>
    <message>
        <source>[Dropped by the injected fault. The server sent:]</source>
        <translation>[已被注入的故障丢弃。服务器发送的内容：]</translation>
    </message>
    <message>
        <source>[No response.]</source>
        <translation>[无响应。]</translation>
    </message>
    <message>
        <source>[This arrived, and is unfinished or not HTTP:]</source>
        <translation>[收到以下内容，它不完整或不是 HTTP：]</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>响应头</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>As sent</source>
        <translation>发送内容</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>ping</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>After</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n 处匹配</numerusform>
        </translation>
    </message>
    <message>
        <source>Match %1 of %2</source>
        <translation>第 %1 个匹配，共 %2 个</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Show the timeline</source>
        <translation>显示时间线</translation>
    </message>
</context>
<context>
    <name>stallscope::DiagnosePage</name>
    <message>
        <source>Diagnose</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Reproduces the trouble, and finds its cause by changing one thing at a time. It takes about a minute. Open a trial to see its calls.</source>
        <translation>复现问题，并通过每次只改一项来找出原因。大约需要一分钟。打开某次试验可查看其调用。</translation>
    </message>
    <message>
        <source>Most requests to send</source>
        <translation>最多发送的请求数</translation>
    </message>
    <message>
        <source>1500, or 300 for a write</source>
        <translation>1500，写入请求为 300</translation>
    </message>
</context>
<context>
    <name>stallscope::DistributionChart</name>
    <message>
        <source>Within %1:</source>
        <translation>%1 内：</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2/%3</translation>
    </message>
    <message>
        <source>Latency distribution</source>
        <translation>延迟分布</translation>
    </message>
    <message>
        <source>Latency of all calls</source>
        <translation>所有调用的延迟</translation>
    </message>
</context>
<context>
    <name>stallscope::Draft</name>
    <message>
        <source>%1 is defined twice</source>
        <translation>%1 重复定义</translation>
    </message>
    <message>
        <source>captured by %1</source>
        <translation>由 %1 捕获</translation>
    </message>
    <message>
        <source>the call&apos;s number</source>
        <translation>调用的编号</translation>
    </message>
    <message>
        <source>the built-in server</source>
        <translation>内置服务器</translation>
    </message>
    <message>
        <source>a new UUID for each call</source>
        <translation>每次调用一个新的 UUID</translation>
    </message>
    <message>
        <source>the call&apos;s start, in ISO 8601</source>
        <translation>调用的开始时间，ISO 8601 格式</translation>
    </message>
    <message>
        <source>the call&apos;s start, in seconds since 1970</source>
        <translation>调用的开始时间，自 1970 年起的秒数</translation>
    </message>
    <message>
        <source>the call&apos;s start, in milliseconds since 1970</source>
        <translation>调用的开始时间，自 1970 年起的毫秒数</translation>
    </message>
    <message>
        <source>a whole number from 0 to 1000</source>
        <translation>0 到 1000 之间的整数</translation>
    </message>
</context>
<context>
    <name>stallscope::DraftKeeper</name>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>场景 (*.toml)</translation>
    </message>
    <message>
        <source>the last draft cannot be restored: %1</source>
        <translation>无法恢复上次的草稿：%1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>The request and settings in this tab are not saved, and would be lost.</source>
        <translation>此标签页中的请求和设置尚未保存，将会丢失。</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and has been read again.</source>
        <translation>%1 在磁盘上已更改，已重新读取。</translation>
    </message>
    <message>
        <source>The credentials that are typed into this tab are not saved, and would be lost. Its other edits come back at the next start.</source>
        <translation>在此标签页中输入的凭据尚未保存，将会丢失。其他修改会在下次启动时恢复。</translation>
    </message>
    <message>
        <source>%1 cannot be opened any more. This is the tab&apos;s last draft, without its credentials.</source>
        <translation>%1 已无法打开。这是该标签页最后的草稿，不含凭据。</translation>
    </message>
</context>
<context>
    <name>stallscope::DrillPage</name>
    <message>
        <source>Drill</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>Runs your command once for each of a series of faults, and measures its timeouts and retries. Stallscope answers every request itself, and forwards none to the real server.</source>
        <translation>针对一系列故障逐个运行一次您的命令，并测量其超时与重试。所有请求均由 Stallscope 自行应答，不会转发给真实服务器。</translation>
    </message>
    <message>
        <source>The program&apos;s policy</source>
        <translation>程序的策略</translation>
    </message>
    <message>
        <source>Open as a scenario</source>
        <translation>作为场景打开</translation>
    </message>
    <message>
        <source>Save as a preset…</source>
        <translation>保存为预设…</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>场景 (*.toml)</translation>
    </message>
    <message>
        <source>Something is still running; stop it first.</source>
        <translation>仍有任务在运行；请先将其停止。</translation>
    </message>
    <message>
        <source>Type the command to drill.</source>
        <translation>请输入要演练的命令。</translation>
    </message>
    <message>
        <source>it must be at least 100ms</source>
        <translation>至少须为 100ms</translation>
    </message>
    <message>
        <source>Only requests</source>
        <translation>仅限请求</translation>
    </message>
    <message>
        <source>Allow connections to</source>
        <translation>允许连接到</translation>
    </message>
    <message>
        <source>Use recorded replies…</source>
        <translation>使用录制的响应…</translation>
    </message>
    <message>
        <source>Replies: %1</source>
        <translation>响应：%1</translation>
    </message>
    <message>
        <source>Wait up to</source>
        <translation>最长等待</translation>
    </message>
    <message>
        <source>Copy for a ticket</source>
        <translation>复制到工单</translation>
    </message>
</context>
<context>
    <name>stallscope::EditorPane</name>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Find a setting</source>
        <translation>查找设置</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询参数</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>响应头</translation>
    </message>
    <message>
        <source>Auth</source>
        <translation>认证</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>捕获</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Variables of this scenario only. They override the environment&apos;s variables of the same name.</source>
        <translation>仅属于本场景的变量，优先于环境中的同名变量。</translation>
    </message>
    <message>
        <source>Redirects and more</source>
        <translation>重定向及其他</translation>
    </message>
    <message>
        <source>Name and notes</source>
        <translation>名称与备注</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>连接池</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>熔断器</translation>
    </message>
    <message>
        <source>Idempotency</source>
        <translation>幂等</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Calls to make</source>
        <translation>要发起的调用</translation>
    </message>
    <message>
        <source>A simulated fleet</source>
        <translation>模拟的客户端集群</translation>
    </message>
    <message>
        <source>Against any server</source>
        <translation>针对任意服务器</translation>
    </message>
    <message>
        <source>In the lab</source>
        <translation>在实验室中</translation>
    </message>
    <message>
        <source>Checks, one on each line</source>
        <translation>检查，每行一条</translation>
    </message>
    <message>
        <source>Send the request to the lab</source>
        <translation>将请求发往实验室</translation>
    </message>
    <message>
        <source>Puts {{lab}} in place of the URL&apos;s host</source>
        <translation>用 {{lab}} 替换 URL 中的主机</translation>
    </message>
    <message>
        <source>Serve the lab to another client</source>
        <translation>为其他客户端提供实验室</translation>
    </message>
    <message>
        <source>Starts the lab by itself, and draws what any program does to it</source>
        <translation>单独启动实验室，并画出任意程序对它的操作</translation>
    </message>
    <message>
        <source>Saves values from the response for scenarios that list this one under &quot;Log in first&quot;. For example, name one token and take it from json.access_token or header.Location.</source>
        <translation>保存响应中的值，供在“先登录”中列出本场景的其他场景使用。例如，将一个值命名为 token，并从 json.access_token 或 header.Location 获取。</translation>
    </message>
</context>
<context>
    <name>stallscope::EnvironmentsPage</name>
    <message>
        <source>Environments</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Variables such as base, which scenarios use as {{base}}. They are saved in stallscope.toml; credentials among them go to the keychain.</source>
        <translation>如 base 这样的变量，场景以 {{base}} 引用。它们保存在 stallscope.toml 中；其中的凭据存入钥匙串。</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>尚未保存。</translation>
    </message>
    <message>
        <source>In every environment</source>
        <translation>所有环境通用</translation>
    </message>
    <message>
        <source>An environment&apos;s name may hold only letters, digits, _ and -.</source>
        <translation>环境名称只能包含字母、数字、_ 和 -。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>stallscope::EvidenceTab</name>
    <message>
        <source>Import a request…</source>
        <translation>导入请求…</translation>
    </message>
    <message>
        <source>These are the timings that the browser recorded. You can also send one of its requests again.</source>
        <translation>这些是浏览器记录的耗时。您也可以重新发送其中的某个请求。</translation>
    </message>
    <message>
        <source>Give its log format…</source>
        <translation>提供日志格式…</translation>
    </message>
    <message>
        <source>If this is nginx&apos;s log in a format of your own, Stallscope can read it by that log_format.</source>
        <translation>如果这是自定义格式的 nginx 日志，Stallscope 可以按其 log_format 读取。</translation>
    </message>
    <message>
        <source>Log format</source>
        <translation>日志格式</translation>
    </message>
    <message>
        <source>The text of nginx&apos;s log_format, on one line:</source>
        <translation>nginx 的 log_format 文本（写成一行）：</translation>
    </message>
</context>
<context>
    <name>stallscope::ExperimentPage</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>stallscope::ExportMenu</name>
    <message>
        <source>Ex&amp;port</source>
        <translation>导出(&amp;P)</translation>
    </message>
    <message>
        <source>Copy the summary for a &amp;ticket</source>
        <translation>复制工单摘要(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copy as a &amp;curl command</source>
        <translation>复制为 curl 命令(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Markdown summary…</source>
        <translation>Markdown 摘要(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;HTML report…</source>
        <translation>HTML 报告(&amp;H)…</translation>
    </message>
    <message>
        <source>H&amp;AR…</source>
        <translation>HAR(&amp;A)…</translation>
    </message>
    <message>
        <source>CS&amp;V…</source>
        <translation>CSV(&amp;V)…</translation>
    </message>
    <message>
        <source>c&amp;url command…</source>
        <translation>curl 命令(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Go client…</source>
        <translation>Go 客户端(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;k6 script…</source>
        <translation>k6 脚本(&amp;K)…</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>%1 as PNG…</source>
        <translation>%1 存为 PNG…</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>&amp;Run file…</source>
        <translation>运行文件(&amp;R)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Latency per attempt</source>
        <translation>每次尝试的延迟</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Pool reuse</source>
        <translation>连接池复用</translation>
    </message>
    <message>
        <source>Bring &quot;%1&quot; into view first.</source>
        <translation>请先显示“%1”。</translation>
    </message>
    <message>
        <source>&amp;Lab that repeats it…</source>
        <translation>可重现它的实验室(&amp;L)…</translation>
    </message>
    <message>
        <source>Python, with re&amp;quests…</source>
        <translation>Python，使用 requests(&amp;Q)…</translation>
    </message>
    <message>
        <source>Python, with http&amp;x…</source>
        <translation>Python，使用 httpx(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Node.js, with undici…</source>
        <translation>Node.js，使用 undici(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Java, with OkHttp…</source>
        <translation>Java，使用 OkHttp(&amp;J)…</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>正在写入…</translation>
    </message>
</context>
<context>
    <name>stallscope::FindingList</name>
    <message>
        <source>Sets %1</source>
        <translation>将设置 %1</translation>
    </message>
    <message>
        <source>Show the attempts</source>
        <translation>显示相关尝试</translation>
    </message>
</context>
<context>
    <name>stallscope::FleetCharts</name>
    <message>
        <source>Offered load per second</source>
        <translation>每秒施加的负载</translation>
    </message>
    <message>
        <source>Useful work per second</source>
        <translation>每秒有效工作</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Latency, p99</source>
        <translation>延迟，p99</translation>
    </message>
    <message>
        <source>capacity</source>
        <translation>容量</translation>
    </message>
</context>
<context>
    <name>stallscope::HiddenValues</name>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Use as a variable</source>
        <translation>用作变量</translation>
    </message>
    <message>
        <source>Shows the value on screen only. It is still never written to a file.</source>
        <translation>仅在屏幕上显示，仍不会写入任何文件</translation>
    </message>
    <message>
        <source>A credential is hidden.</source>
        <translation>有凭据已隐藏。</translation>
    </message>
    <message>
        <source>Hidden: %1</source>
        <translation>已隐藏：%1</translation>
    </message>
</context>
<context>
    <name>stallscope::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>URL, verdict, finding, date or request id</source>
        <translation>URL、结论、诊断、日期或请求 ID</translation>
    </message>
    <message>
        <source>Past runs</source>
        <translation>以往的运行</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再次运行</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n run(s) for good?</source>
        <translation>
            <numerusform>永久删除 %n 次运行？</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s), %1</source>
        <translation>
            <numerusform>%n 次运行，%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The newest %1 are shown; search for the rest.</source>
        <translation>仅显示最新的 %1 条，其余请搜索。</translation>
    </message>
    <message>
        <source>Started (UTC)</source>
        <translation>开始时间（UTC）</translation>
    </message>
    <message>
        <source>Every run is kept here, without its credentials. Beyond %1 the oldest unpinned runs are deleted. Press Enter to search all calls for a request id or idempotency key.</source>
        <translation>所有运行都保存在此，不含凭据。超过 %1 后，未固定的最旧运行会被删除。按回车可在所有调用中查找请求 ID 或幂等键。</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>改动</translation>
    </message>
</context>
<context>
    <name>stallscope::InspectPage</name>
    <message>
        <source>Stuck processes</source>
        <translation>卡住的进程</translation>
    </message>
    <message>
        <source>Your processes that have connections, the most suspect first. Looking stops nothing and sends nothing.</source>
        <translation>持有连接的进程，最可疑的排在最前。查看时不会暂停进程，也不会发送任何数据。</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查看</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查看…</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Its most suspect connection</source>
        <translation>最可疑的连接</translation>
    </message>
    <message>
        <source>None of your processes is waiting on a connection.</source>
        <translation>您的进程都没有在连接上等待。</translation>
    </message>
    <message>
        <source>Copy for a ticket</source>
        <translation>复制到工单</translation>
    </message>
</context>
<context>
    <name>stallscope::KeysPage</name>
    <message>
        <source>Key store</source>
        <translation>键存储</translation>
    </message>
    <message>
        <source>Idempotency keys that runs have reserved (claimed), in the store set by idempotency.store or else in the local one. Clearing a claim lets its key be sent again.</source>
        <translation>各次运行已占用的幂等键，位于 idempotency.store 指定的存储（未指定则为本地存储）中。清除占用后，对应的键即可再次发送。</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>占用记录</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Clear claim…</source>
        <translation>清除占用…</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>正在查询 %1…</translation>
    </message>
    <message numerus="yes">
        <source>%n claim(s) in %1</source>
        <translation>
            <numerusform>%1 中有 %n 条占用记录</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n claim(s)? If the server has done the work, sending the key again may do it twice.</source>
        <translation>
            <numerusform>清除 %n 条占用记录？如果服务器已执行过操作，再次发送该键可能导致重复执行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
</context>
<context>
    <name>stallscope::LatencyChart</name>
    <message>
        <source>Latency per attempt</source>
        <translation>每次尝试的延迟</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>reused</source>
        <translation>复用</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Call %1, attempt %2: %3</source>
        <translation>调用 %1，尝试 %2：%3</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>图表显示的内容</translation>
    </message>
    <message>
        <source>Time to the first event</source>
        <translation>首个事件耗时</translation>
    </message>
    <message>
        <source>Longest gap between events</source>
        <translation>最长事件间隔</translation>
    </message>
    <message>
        <source>succeeded</source>
        <translation>成功</translation>
    </message>
</context>
<context>
    <name>stallscope::MainWindow</name>
    <message>
        <source>Calls done</source>
        <translation>已完成的调用</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save scenario</source>
        <translation>保存场景(&amp;S)</translation>
    </message>
    <message>
        <source>Save scenario &amp;as…</source>
        <translation>场景另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;URL</source>
        <translation>URL(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;Headers and body</source>
        <translation>请求头和请求体(&amp;H)</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Paste a curl command</source>
        <translation>粘贴 curl 命令(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Stallscope</source>
        <translation>关于 Stallscope(&amp;A)</translation>
    </message>
    <message>
        <source>About Stallscope</source>
        <translation>关于 Stallscope</translation>
    </message>
    <message>
        <source>Stallscope %1 shows why HTTP calls hang, retry or charge twice.

It uses Qt %2, with Qt Charts under the GPLv3. Its German and Chinese are model-translated.</source>
        <translation>Stallscope %1 揭示 HTTP 调用为何挂起、重试或重复扣款。

本程序使用 Qt %2，其中 Qt Charts 采用 GPLv3 许可。德文和中文界面由模型翻译。</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>时间线(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Connections</source>
        <translation>连接(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit all</source>
        <translation>显示全部(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;System colours</source>
        <translation>系统配色(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>对比(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>&amp;Probe the idle timeout</source>
        <translation>探测空闲超时(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Audit idempotency</source>
        <translation>幂等性审计(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史记录(&amp;H)</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>&amp;Secrets</source>
        <translation>机密(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Key store</source>
        <translation>键存储(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Diagnose</source>
        <translation>诊断(&amp;D)</translation>
    </message>
    <message>
        <source>Ad&amp;vice</source>
        <translation>建议(&amp;V)</translation>
    </message>
    <message>
        <source>logged in at %1</source>
        <translation>登录于 %1</translation>
    </message>
    <message>
        <source>&amp;New request</source>
        <translation>新建请求(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import as a workspace…</source>
        <translation>导入为工作区(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Close the tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Close the &amp;workspace</source>
        <translation>关闭工作区(&amp;W)</translation>
    </message>
    <message>
        <source>Find a &amp;setting</source>
        <translation>查找设置(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Find in the result</source>
        <translation>在结果中查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Environments</source>
        <translation>环境(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Run &amp;all</source>
        <translation>全部运行(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Return</source>
        <translation>Ctrl+Shift+Return</translation>
    </message>
    <message>
        <source>&amp;Forget logins</source>
        <translation>忘记登录(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Watch a program…</source>
        <translation>观察程序(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Drill a program…</source>
        <translation>演练程序(&amp;I)…</translation>
    </message>
    <message>
        <source>Serve the &amp;lab to another client</source>
        <translation>为其他客户端提供实验室(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Breakdown</source>
        <translation>分组(&amp;B)</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+Tab</source>
        <translation>Ctrl+Tab</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>上一个标签页(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Tab</source>
        <translation>Ctrl+Shift+Tab</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>Side&amp;bar</source>
        <translation>侧边栏(&amp;S)</translation>
    </message>
    <message>
        <source>Simulate the &amp;fleet</source>
        <translation>模拟集群(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>示例：%1</translation>
    </message>
    <message>
        <source>New OAuth 2 client credentials &amp;login</source>
        <translation>新建 OAuth 2 客户端凭据登录(&amp;L)</translation>
    </message>
    <message>
        <source>Open by na&amp;me…</source>
        <translation>按名称打开(&amp;M)…</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Undo the &amp;deletion of a request</source>
        <translation>撤销删除请求(&amp;D)</translation>
    </message>
    <message>
        <source>Start &amp;page</source>
        <translation>开始页(&amp;G)</translation>
    </message>
    <message>
        <source>Inspect a p&amp;rocess</source>
        <translation>检视进程(&amp;R)</translation>
    </message>
    <message>
        <source>Request and polic&amp;y</source>
        <translation>请求和策略(&amp;Y)</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Run all sent this request as it is saved. Save or undo its edits, and run it again.</source>
        <translation>“全部运行”按已保存的内容发送了此请求。请保存或撤销修改后再次运行。</translation>
    </message>
    <message>
        <source>An export is still being written, and would be lost.</source>
        <translation>仍有导出正在写入，将会丢失。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Tab: %1</source>
        <translation>标签页：%1</translation>
    </message>
</context>
<context>
    <name>stallscope::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
</context>
<context>
    <name>stallscope::NeededStepsView</name>
    <message>
        <source>Requests sent first</source>
        <translation>先行发送的请求</translation>
    </message>
    <message>
        <source>This request is not counted in the run&apos;s figures.</source>
        <translation>此请求不计入本次运行的数据。</translation>
    </message>
</context>
<context>
    <name>stallscope::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>stallscope::OccupancyChart</name>
    <message>
        <source>Connections over time</source>
        <translation>连接数变化</translation>
    </message>
    <message>
        <source>open</source>
        <translation>未关闭</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>忙碌</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>At %1: %2 open, %3 busy, %4 idle</source>
        <translation>%1 时：打开 %2，忙碌 %3，空闲 %4</translation>
    </message>
</context>
<context>
    <name>stallscope::OpenWorkspace</name>
    <message>
        <source>there is no such folder</source>
        <translation>没有此文件夹</translation>
    </message>
</context>
<context>
    <name>stallscope::Opener</name>
    <message>
        <source>Open a folder as a workspace</source>
        <translation>将文件夹作为工作区打开</translation>
    </message>
    <message>
        <source>Choose the requests, and any files of environments</source>
        <translation>请选择请求文件及环境文件（如有）</translation>
    </message>
    <message>
        <source>Requests and environments (*.http *.rest *.har *.json)</source>
        <translation>请求与环境 (*.http *.rest *.har *.json)</translation>
    </message>
    <message>
        <source>Choose an empty folder for the workspace</source>
        <translation>请为工作区选择一个空文件夹</translation>
    </message>
    <message>
        <source>the clipboard holds no curl command</source>
        <translation>剪贴板中没有 curl 命令</translation>
    </message>
</context>
<context>
    <name>stallscope::PairTable</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>删除此行</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
</context>
<context>
    <name>stallscope::PoolChart</name>
    <message>
        <source>Pool reuse</source>
        <translation>连接池复用</translation>
    </message>
    <message>
        <source>reused</source>
        <translation>复用</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>waited</source>
        <translation>等待过</translation>
    </message>
    <message>
        <source>Attempts begun from %1 to %2
Reused: %3
New: %4
Waited: %5</source>
        <translation>%1 至 %2 间开始的尝试
复用：%3
新建：%4
等待过：%5</translation>
    </message>
</context>
<context>
    <name>stallscope::ProbePage</name>
    <message>
        <source>Probe the idle timeout</source>
        <translation>探测空闲超时</translation>
    </message>
    <message>
        <source>Finds how long the server at the URL above keeps an idle connection. It sends only reads, a few dozen at most.</source>
        <translation>测出上方 URL 的服务器会将空闲连接保留多久。只发送读请求，最多几十个。</translation>
    </message>
    <message>
        <source>Longest idle time</source>
        <translation>最长空闲时间</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探测</translation>
    </message>
    <message>
        <source>Set the idle timeout to %1</source>
        <translation>将空闲超时设为 %1</translation>
    </message>
</context>
<context>
    <name>stallscope::RequestBar</name>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>https://api.example.com/orders, or paste a curl command</source>
        <translation>https://api.example.com/orders，或粘贴 curl 命令</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Diagnose</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Reproduces the trouble, and finds its cause by trials</source>
        <translation>复现问题，并通过试验找出原因</translation>
    </message>
</context>
<context>
    <name>stallscope::ResultsPage</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Hits %1, misses %2, waits %3</source>
        <translation>命中 %1，未命中 %2，等待 %3</translation>
    </message>
    <message>
        <source>succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>reuse</source>
        <translation>复用率</translation>
    </message>
    <message>
        <source>The slowest call took %1</source>
        <translation>最慢的调用耗时 %1</translation>
    </message>
    <message>
        <source>attempts per call</source>
        <translation>每次调用的尝试数</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message numerus="yes">
        <source>effect(s) in the lab</source>
        <translation>
            <numerusform>次实验室中的效果</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stallscope::RunAllTab</name>
    <message>
        <source>Run all</source>
        <translation>全部运行</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Running the scenarios as they are saved…</source>
        <translation>正在按已保存的内容运行各场景…</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n scenario(s) passed.</source>
        <translation>
            <numerusform>%n 个场景中 %1 个通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>stallscope::RunCoordinator</name>
    <message>
        <source>Something is still running; stop it first.</source>
        <translation>仍有任务在运行；请先将其停止。</translation>
    </message>
    <message>
        <source>the run was not kept in the history: %1</source>
        <translation>此运行未存入历史记录：%1</translation>
    </message>
</context>
<context>
    <name>stallscope::RunView</name>
    <message>
        <source>Call %1: %2</source>
        <translation>调用 %1：%2</translation>
    </message>
    <message>
        <source>Listing the connections…</source>
        <translation>正在列出连接…</translation>
    </message>
</context>
<context>
    <name>stallscope::ScenarioDocument</name>
    <message>
        <source>Another program has changed %1, and it cannot be read now. Saving would lose those changes.</source>
        <translation>其他程序修改了 %1，目前无法读取。保存将丢失那些改动。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
</context>
<context>
    <name>stallscope::ScenarioTab</name>
    <message>
        <source>Move to the keychain</source>
        <translation>移入钥匙串</translation>
    </message>
    <message>
        <source>Your own values override the preset for: %1.</source>
        <translation>您的设置仍优先于预设：%1。</translation>
    </message>
    <message>
        <source>Not carried over: %1</source>
        <translation>未能导入：%1</translation>
    </message>
    <message>
        <source>Set %1.</source>
        <translation>已设置 %1。</translation>
    </message>
    <message>
        <source>You have edited the scenario since this run. Run the edited one with the cure?</source>
        <translation>此次运行之后您修改过场景。要用该对策运行修改后的场景吗？</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>The editor now has this run&apos;s %1.</source>
        <translation>编辑器现已采用此运行的 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The request holds %n credential(s) in plain text. Credentials moved to the keychain are still there after a restart.</source>
        <translation>
            <numerusform>请求中有 %n 项明文凭据。存入钥匙串后重启也不会丢失。</numerusform>
        </translation>
    </message>
    <message>
        <source>the environment %1</source>
        <translation>环境 %1</translation>
    </message>
    <message>
        <source>This result was made with %1</source>
        <translation>此结果使用的是 %1</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>无 %1</translation>
    </message>
    <message>
        <source>Run it first</source>
        <translation>先运行它</translation>
    </message>
    <message>
        <source>{{%1}} is not defined, and nothing was sent. %2 captures it.</source>
        <translation>{{%1}} 未定义，未发送任何内容。%2 会捕获该值。</translation>
    </message>
    <message>
        <source>Save this scenario. Any scenario that lists it under &quot;Log in first&quot; can then use {{%1}}.</source>
        <translation>请保存此场景。之后，在“先登录”中列出它的场景都可以使用 {{%1}}。</translation>
    </message>
    <message>
        <source>Request and policy</source>
        <translation>请求和策略</translation>
    </message>
    <message>
        <source>Use the run&apos;s settings</source>
        <translation>使用该次运行的设置</translation>
    </message>
    <message>
        <source>This replaces what the editor now has for: %1.</source>
        <translation>这将替换编辑器中以下各项的当前内容：%1。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>stallscope::ScriptEditor</name>
    <message>
        <source>Add a step</source>
        <translation>添加步骤</translation>
    </message>
</context>
<context>
    <name>stallscope::SecretsPage</name>
    <message>
        <source>Secrets</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>Credentials in the system keychain. Write {{secret.NAME}} in a URL, a header, a body or the Auth section. Stallscope asks before it sends a secret to a host that is not listed for it.</source>
        <translation>系统钥匙串中的凭据。可在 URL、请求头、请求体或“认证”部分写入 {{secret.NAME}}。将机密发往未为其列出的主机前，Stallscope 会先询问。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>default: the first host it is sent to</source>
        <translation>默认：首次发往的主机</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>in memory, until you quit</source>
        <translation>内存中，直到退出</translation>
    </message>
    <message>
        <source>in the keychain</source>
        <translation>钥匙串中</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保存位置</translation>
    </message>
    <message>
        <source>the credential is empty</source>
        <translation>凭据为空</translation>
    </message>
    <message>
        <source>Replace the secret %1?</source>
        <translation>替换机密 %1？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Delete the secret %1 for good?</source>
        <translation>永久删除机密 %1？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>stallscope::Section</name>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 项</translation>
    </message>
</context>
<context>
    <name>stallscope::SettingChoice</name>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
</context>
<context>
    <name>stallscope::SettingRow</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置 %1</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Reset to the default: %1</source>
        <translation>重置为默认值：%1</translation>
    </message>
    <message>
        <source>Stallscope</source>
        <translation>Stallscope</translation>
    </message>
</context>
<context>
    <name>stallscope::Sidebar</name>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>New request</source>
        <translation>新建请求</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Run all</source>
        <translation>全部运行</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Watch a program</source>
        <translation>观察程序</translation>
    </message>
    <message>
        <source>Inspect a process</source>
        <translation>检视进程</translation>
    </message>
    <message>
        <source>Simulate a fleet</source>
        <translation>模拟集群</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
</context>
<context>
    <name>stallscope::SimulatePage</name>
    <message>
        <source>Simulate the fleet</source>
        <translation>模拟集群</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>to compare, such as 1, 2, 3</source>
        <translation>要比较的值，如 1, 2, 3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Apply: %1</source>
        <translation>应用：%1</translation>
    </message>
</context>
<context>
    <name>stallscope::Simulation</name>
    <message>
        <source>Simulated %1 of %2</source>
        <translation>已模拟 %1，共 %2</translation>
    </message>
    <message>
        <source>Trying %1</source>
        <translation>正在尝试%1</translation>
    </message>
</context>
<context>
    <name>stallscope::StartTab</name>
    <message>
        <source>What do you have?</source>
        <translation>您手头有什么？</translation>
    </message>
    <message>
        <source>A URL, or paste a curl command</source>
        <translation>输入 URL，或粘贴 curl 命令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Diagnose</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观察</translation>
    </message>
    <message>
        <source>A request that hangs</source>
        <translation>卡住的请求</translation>
    </message>
    <message>
        <source>Send it, vary it, and find the cause.</source>
        <translation>发送它、改变条件，找出原因。</translation>
    </message>
    <message>
        <source>A program that hangs or retries</source>
        <translation>卡住或不断重试的程序</translation>
    </message>
    <message>
        <source>Run it unchanged and see every attempt.</source>
        <translation>原样运行，查看每一次尝试。</translation>
    </message>
    <message>
        <source>A process that is stuck right now</source>
        <translation>此刻正卡住的进程</translation>
    </message>
    <message>
        <source>See what each of its connections waits for.</source>
        <translation>查看它的每个连接在等待什么。</translation>
    </message>
    <message>
        <source>It lists your processes, the most suspect first.</source>
        <translation>列出您的进程，最可疑的排在最前。</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>检视</translation>
    </message>
    <message>
        <source>A log, a capture or a HAR file</source>
        <translation>日志、抓包或 HAR 文件</translation>
    </message>
    <message>
        <source>From nginx, HAProxy, AWS ALB, tcpdump or a browser.</source>
        <translation>来自 nginx、HAProxy、AWS ALB、tcpdump 或浏览器。</translation>
    </message>
    <message>
        <source>Drop it anywhere on this window.</source>
        <translation>拖放到此窗口的任意位置即可。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Try an incident, offline</source>
        <translation>离线体验一次事故</translation>
    </message>
    <message>
        <source>A customer is charged twice</source>
        <translation>客户被扣款两次</translation>
    </message>
    <message>
        <source>A reply is lost, and the client retries with no idempotency key.</source>
        <translation>响应丢失，客户端在没有幂等键的情况下重试。</translation>
    </message>
    <message>
        <source>An LLM stream stalls</source>
        <translation>LLM 流停滞</translation>
    </message>
    <message>
        <source>Pings keep arriving, so the usual timeout never fires.</source>
        <translation>心跳不断到达，因此常规超时永远不会触发。</translation>
    </message>
    <message>
        <source>A retry storm</source>
        <translation>重试风暴</translation>
    </message>
    <message>
        <source>The server goes down for three seconds, and retries triple its load.</source>
        <translation>服务器宕机三秒，重试使其负载增至三倍。</translation>
    </message>
    <message>
        <source>Your runs will be listed here.</source>
        <translation>您的运行将列在此处。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>stallscope::StepForm</name>
    <message>
        <source>Status</source>
        <translation>状态码</translation>
    </message>
    <message>
        <source>Body size</source>
        <translation>正文大小</translation>
    </message>
    <message>
        <source>After bytes</source>
        <translation>先传字节数</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Or lasts for</source>
        <translation>或持续</translation>
    </message>
    <message>
        <source>Chance, 0 to 1</source>
        <translation>概率（0 到 1）</translation>
    </message>
    <message>
        <source>Retry-After</source>
        <translation>Retry-After</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>标头</translation>
    </message>
    <message>
        <source>Name: value</source>
        <translation>名称: 值</translation>
    </message>
    <message>
        <source>Bytes per second</source>
        <translation>每秒字节数</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>Never answer</source>
        <translation>永不响应</translation>
    </message>
    <message>
        <source>Close the connection</source>
        <translation>关闭连接</translation>
    </message>
    <message>
        <source>Reset the connection</source>
        <translation>重置连接</translation>
    </message>
    <message>
        <source>Stop reading the upload</source>
        <translation>停止读取上传内容</translation>
    </message>
    <message>
        <source>Stall in the body</source>
        <translation>响应体中途停滞</translation>
    </message>
    <message>
        <source>Close in the body</source>
        <translation>响应体中途关闭</translation>
    </message>
    <message>
        <source>Drip the body</source>
        <translation>逐字节发送响应体</translation>
    </message>
    <message>
        <source>Reply in something that is not HTTP</source>
        <translation>返回非 HTTP 内容</translation>
    </message>
    <message>
        <source>No fault</source>
        <translation>无故障</translation>
    </message>
    <message>
        <source>Stall DNS</source>
        <translation>DNS 停滞</translation>
    </message>
    <message>
        <source>Stall connecting</source>
        <translation>建连停滞</translation>
    </message>
    <message>
        <source>Add latency</source>
        <translation>增加延迟</translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation>限速</translation>
    </message>
    <message>
        <source>Freeze the connection</source>
        <translation>冻结连接</translation>
    </message>
    <message>
        <source>Drop the response</source>
        <translation>丢弃响应</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>步骤 %1</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>删除此步骤</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>A byte or token every</source>
        <translation>每字节或 token 的间隔</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>token 数</translation>
    </message>
    <message>
        <source>First token after</source>
        <translation>首个 token 延迟</translation>
    </message>
    <message>
        <source>Fault after tokens</source>
        <translation>故障前的 token 数</translation>
    </message>
    <message>
        <source>Stall for</source>
        <translation>停滞时长</translation>
    </message>
    <message>
        <source>Ping every</source>
        <translation>心跳间隔</translation>
    </message>
    <message>
        <source>End early with</source>
        <translation>提前结束方式</translation>
    </message>
    <message>
        <source>Stream as an LLM does</source>
        <translation>像 LLM 一样流式输出</translation>
    </message>
    <message>
        <source>Random up to</source>
        <translation>随机上限</translation>
    </message>
    <message>
        <source>Applies write</source>
        <translation>执行写入</translation>
    </message>
    <message>
        <source>if OK</source>
        <translation>成功时</translation>
    </message>
</context>
<context>
    <name>stallscope::TabArea</name>
    <message>
        <source>Open documents</source>
        <translation>打开的文档</translation>
    </message>
    <message>
        <source>New request</source>
        <translation>新建请求</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>No environment</source>
        <translation>无环境</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
</context>
<context>
    <name>stallscope::TabPage</name>
    <message>
        <source>The first failure in %1</source>
        <translation>%1 出现首次失败</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>%1 is still running. Stop it?</source>
        <translation>%1 仍在运行。要停止吗？</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>The edits of the environments are not saved, and would be lost.</source>
        <translation>对环境的修改尚未保存，将会丢失。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Show or hide: %1 (F8)</source>
        <translation>显示或隐藏：%1 (F8)</translation>
    </message>
</context>
<context>
    <name>stallscope::TimelineModel</name>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n 次尝试</numerusform>
        </translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>尝试 %1</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Listing the calls…</source>
        <translation>正在列出调用…</translation>
    </message>
</context>
<context>
    <name>stallscope::TimelinePane</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Failures only</source>
        <translation>仅失败</translation>
    </message>
    <message>
        <source>Backoff</source>
        <translation>退避</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>副作用</translation>
    </message>
    <message>
        <source>busy, new</source>
        <translation>忙碌，新建</translation>
    </message>
    <message>
        <source>busy, reused</source>
        <translation>忙碌，复用</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Views of the run</source>
        <translation>运行的视图</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter: 5xx, &gt;250ms, any text</source>
        <translation>筛选：5xx、&gt;250ms 或任意文本</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Only calls with a failed attempt</source>
        <translation>仅含失败尝试的调用</translation>
    </message>
    <message>
        <source>Align the calls&apos; start times</source>
        <translation>对齐各调用的开始时间</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>整个运行</translation>
    </message>
    <message>
        <source>%1 shown. Show all</source>
        <translation>已显示 %1 个。显示全部</translation>
    </message>
</context>
<context>
    <name>stallscope::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Copy the request id</source>
        <translation>复制请求 ID</translation>
    </message>
    <message>
        <source>Copy the idempotency key</source>
        <translation>复制幂等键</translation>
    </message>
    <message>
        <source>Copy as curl</source>
        <translation>复制为 curl</translation>
    </message>
    <message>
        <source>Open as a scenario</source>
        <translation>作为场景打开</translation>
    </message>
    <message>
        <source>Show a header as a column</source>
        <translation>将某个头部显示为列</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>stallscope::ToolPage</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>stallscope::Tr</name>
    <message>
        <source>Usage: stallscope %1</source>
        <translation>用法：stallscope %1</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>an argument is missing</source>
        <translation>缺少参数</translation>
    </message>
    <message>
        <source>there are too many arguments; a value with spaces needs quotes</source>
        <translation>参数过多；含空格的值需要加引号</translation>
    </message>
    <message>
        <source>Tests, with real writes, whether an endpoint honours idempotency keys. Exits with 0 only if it does.</source>
        <translation>用真实的写操作测试端点是否遵守幂等键。仅在遵守时以 0 退出。</translation>
    </message>
    <message>
        <source>A URL that answers GET with the number of effects so far.</source>
        <translation>一个 URL，对 GET 返回目前为止的副作用次数。</translation>
    </message>
    <message>
        <source>The field of its JSON that holds the number, such as data.total.</source>
        <translation>其 JSON 中存放该数字的字段，如 data.total。</translation>
    </message>
    <message>
        <source>The body for the check that reuses a key with a different body. By default, the request&apos;s body with one field added.</source>
        <translation>用于“同一个键搭配不同请求体”检查的请求体。默认在原请求体中添加一个字段。</translation>
    </message>
    <message>
        <source>Print JSON instead of text.</source>
        <translation>输出 JSON 而非文本。</translation>
    </message>
    <message>
        <source>vary one setting at a time</source>
        <translation>一次只能改变一个设置项</translation>
    </message>
    <message>
        <source>say what to compare: --vary KEY=A,B, or --cure, or two saved runs</source>
        <translation>请指定对比内容：--vary KEY=A,B、--cure 或两次已保存的运行</translation>
    </message>
    <message>
        <source>Runs a scenario over several values of a setting, or takes saved runs, and puts them side by side. --cure alone compares a scenario with its cure. -o RUN.json saves RUN-1.json, RUN-2.json and so on.</source>
        <translation>按某个设置项的多个值运行场景，或读取已保存的运行，并将它们并排对比。单用 --cure 会对比场景与其修复方案。-o RUN.json 会保存为 RUN-1.json、RUN-2.json，依此类推。</translation>
    </message>
    <message>
        <source>The setting, and its values.</source>
        <translation>设置项及其取值。</translation>
    </message>
    <message>
        <source>cannot write to standard output: %1</source>
        <translation>无法写入标准输出：%1</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Write to this file.</source>
        <translation>写入此文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation>“%1”不是以下值之一：%2</translation>
    </message>
    <message>
        <source>name a run by its number, such as @12</source>
        <translation>请用编号指定运行，如 @12</translation>
    </message>
    <message>
        <source>Lists past runs that hold all the words. show, export, compare and run take one as @12 or @last. Beyond %1 the oldest go, unless they are pinned.</source>
        <translation>列出包含所有关键词的以往运行。show、export、compare 和 run 可用 @12 或 @last 引用其中一次。超过 %1 后会删除最旧的记录，已固定的除外。</translation>
    </message>
    <message>
        <source>Keep this run for good.</source>
        <translation>永久保留此运行。</translation>
    </message>
    <message>
        <source>Unpin this run, so that it can be deleted when it is the oldest.</source>
        <translation>取消固定此运行，使其在成为最旧记录时可被删除。</translation>
    </message>
    <message>
        <source>Delete this run.</source>
        <translation>删除此运行。</translation>
    </message>
    <message>
        <source>No run was found.</source>
        <translation>未找到运行。</translation>
    </message>
    <message>
        <source>The scenario holds a credential. With --secrets it goes to the keychain instead.</source>
        <translation>场景中含有凭据。使用 --secrets 可将其改存到钥匙串。</translation>
    </message>
    <message>
        <source>Stored. Use it as {{secret.%1}}.</source>
        <translation>已存储。可通过 {{secret.%1}} 使用。</translation>
    </message>
    <message>
        <source>List the requests in it.</source>
        <translation>列出其中的请求。</translation>
    </message>
    <message>
        <source>Take this request; the first unless given.</source>
        <translation>选取此请求；默认为第一个。</translation>
    </message>
    <message>
        <source>Move its credentials to the keychain.</source>
        <translation>将其凭据移入钥匙串。</translation>
    </message>
    <message>
        <source>give a number from 1 to %1</source>
        <translation>请给出 1 到 %1 之间的数字</translation>
    </message>
    <message>
        <source>This is the first of %1 requests; see --list and --pick.</source>
        <translation>这是 %1 个请求中的第一个；参见 --list 和 --pick。</translation>
    </message>
    <message>
        <source>Not carried over: %1</source>
        <translation>未能导入：%1</translation>
    </message>
    <message>
        <source>no claim has the key or id &quot;%1&quot;</source>
        <translation>没有键或 ID 为“%1”的占用记录</translation>
    </message>
    <message>
        <source>that key is claimed at several origins; name the claim by its id</source>
        <translation>该键在多个源上被占用；请用 ID 指定占用记录</translation>
    </message>
    <message>
        <source>Cleared %1 at %2.</source>
        <translation>已清除 %2 上的 %1。</translation>
    </message>
    <message>
        <source>Lists the claims in a key store, or clears one so that its key can be sent again.</source>
        <translation>列出键存储中的占用记录，或清除其中一条，使其键可以再次发送。</translation>
    </message>
    <message>
        <source>The store, as in idempotency.store; local unless given.</source>
        <translation>存储，写法同 idempotency.store；默认为 local。</translation>
    </message>
    <message>
        <source>Clear the claim with this key or id.</source>
        <translation>清除具有此键或 ID 的占用记录。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The store holds no claims.</source>
        <translation>存储中没有占用记录。</translation>
    </message>
    <message>
        <source>this is a client&apos;s setting; the lab takes lab.*, idempotency.header and request.request_id_header</source>
        <translation>这是客户端的设置项；实验室只接受 lab.*、idempotency.header 和 request.request_id_header</translation>
    </message>
    <message>
        <source>Serves the lab to any client. Ctrl-C ends it, and prints what the client did.</source>
        <translation>向任意客户端提供实验室服务。按 Ctrl-C 结束，并输出客户端的行为。</translation>
    </message>
    <message>
        <source>The port; 0, the default, picks a free one.</source>
        <translation>端口；默认为 0，即自动选择空闲端口。</translation>
    </message>
    <message>
        <source>Steps, separated by commas, such as &quot;503,hang,200&quot;.</source>
        <translation>以逗号分隔的步骤，如 &quot;503,hang,200&quot;。</translation>
    </message>
    <message>
        <source>Set any of the lab&apos;s settings.</source>
        <translation>设置实验室的任意设置项。</translation>
    </message>
    <message>
        <source>The same seed gives the same draws.</source>
        <translation>种子相同，随机结果就相同。</translation>
    </message>
    <message>
        <source>End by itself after this long.</source>
        <translation>经过此时长后自动结束。</translation>
    </message>
    <message>
        <source>With lab.tls, save the certificate for clients to trust.</source>
        <translation>启用 lab.tls 时，保存证书以供客户端信任。</translation>
    </message>
    <message>
        <source>there is a certificate only with --set lab.tls=true</source>
        <translation>只有使用 --set lab.tls=true 时才有证书</translation>
    </message>
    <message>
        <source>Lists the presets, or prints the settings of one. Use one with --preset NAME.</source>
        <translation>列出预设，或输出某个预设的设置。通过 --preset NAME 使用预设。</translation>
    </message>
    <message>
        <source>Lists every setting, with its default and the values it takes.</source>
        <translation>列出所有设置项及其默认值和可取值。</translation>
    </message>
    <message>
        <source>Print a Markdown table.</source>
        <translation>输出 Markdown 表格。</translation>
    </message>
    <message>
        <source>there is no command or file &quot;%1&quot;; did you mean %2? See --help.</source>
        <translation>没有名为“%1”的命令或文件；是否想输入 %2？参见 --help。</translation>
    </message>
    <message>
        <source>Finds how long a server keeps an idle connection. It sends only reads, a few dozen at most.</source>
        <translation>测出服务器将空闲连接保留多久。只发送读请求，最多几十个。</translation>
    </message>
    <message>
        <source>The longest idle time to test; the default is %1.</source>
        <translation>要测试的最长空闲时间；默认为 %1。</translation>
    </message>
    <message>
        <source>Exit with 1 if there is a warning.</source>
        <translation>有警告时以 1 退出。</translation>
    </message>
    <message>
        <source>Do not keep the run in the history.</source>
        <translation>不将此运行存入历史记录。</translation>
    </message>
    <message>
        <source>Save the run file.</source>
        <translation>保存运行文件。</translation>
    </message>
    <message>
        <source>the run was not kept in the history: %1</source>
        <translation>此运行未存入历史记录：%1</translation>
    </message>
    <message>
        <source>The method.</source>
        <translation>请求方法。</translation>
    </message>
    <message>
        <source>Add a header, as &quot;Name: value&quot;.</source>
        <translation>添加请求头，格式为 &quot;Name: value&quot;。</translation>
    </message>
    <message>
        <source>The body, or @FILE. The method becomes POST unless it is set.</source>
        <translation>请求体，或 @FILE。未指定方法时改用 POST。</translation>
    </message>
    <message>
        <source>Follow redirects.</source>
        <translation>跟随重定向。</translation>
    </message>
    <message>
        <source>Do not verify the server&apos;s certificate.</source>
        <translation>不验证服务器证书。</translation>
    </message>
    <message>
        <source>Trust the certificates in this file.</source>
        <translation>信任此文件中的证书。</translation>
    </message>
    <message>
        <source>The client certificate.</source>
        <translation>客户端证书。</translation>
    </message>
    <message>
        <source>The client certificate&apos;s key.</source>
        <translation>客户端证书的私钥。</translation>
    </message>
    <message>
        <source>Go through this proxy.</source>
        <translation>使用此代理。</translation>
    </message>
    <message>
        <source>Connect to this address for that host.</source>
        <translation>访问该主机时连接到此地址。</translation>
    </message>
    <message>
        <source>make a scenario of it first, with &quot;stallscope import&quot;</source>
        <translation>请先用“stallscope import”将其转为场景</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a file, an example (such as %2) or a URL (request.url starts with http:// or https://)</source>
        <translation>“%1”不是文件、示例（如 %2）或 URL（request.url 以 http:// 或 https:// 开头）</translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, and &quot;%2&quot; has no =</source>
        <translation>--%1 的格式为 NAME=VALUE，但“%2”中没有 =</translation>
    </message>
    <message>
        <source>Apply the scenario&apos;s own cure.</source>
        <translation>应用场景自带的修复方案。</translation>
    </message>
    <message>
        <source>Set any setting; &quot;stallscope settings&quot; lists them.</source>
        <translation>设置任意设置项；可用“stallscope settings”列出。</translation>
    </message>
    <message>
        <source>Give {{NAME}} a value.</source>
        <translation>为 {{NAME}} 赋值。</translation>
    </message>
    <message>
        <source>The same seed gives the same waits.</source>
        <translation>种子相同，等待时间就相同。</translation>
    </message>
    <message>
        <source>this scenario names no cure</source>
        <translation>此场景未指定修复方案</translation>
    </message>
    <message>
        <source>-d is given more than once; give the whole body in one</source>
        <translation>-d 出现了多次；请一次给出完整的请求体</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 to 4294967295</source>
        <translation>“%1”不是 0 到 4294967295 之间的整数</translation>
    </message>
    <message>
        <source>Value of %1:</source>
        <translation>%1 的值：</translation>
    </message>
    <message>
        <source>the credential is empty</source>
        <translation>凭据为空</translation>
    </message>
    <message>
        <source>the secret was not stored: %1. A run in a terminal will ask for it and keep it in memory; a script can use {{env.NAME}}.</source>
        <translation>机密未能存储：%1。在终端中运行时会询问其值并保存在内存中；脚本可使用 {{env.NAME}}。</translation>
    </message>
    <message>
        <source>Keeps credentials in the system keychain, for use as {{secret.NAME}}. &quot;set&quot; reads the value from standard input.</source>
        <translation>将凭据保存在系统钥匙串中，以 {{secret.NAME}} 的形式使用。“set”从标准输入读取值。</translation>
    </message>
    <message>
        <source>A host or origin that it may go to. Unless given, the first one that it is used for.</source>
        <translation>允许发往的主机或源。默认为首次使用时的那一个。</translation>
    </message>
    <message>
        <source>there is no secret named %1</source>
        <translation>没有名为 %1 的机密</translation>
    </message>
    <message>
        <source>Print the run file instead of text.</source>
        <translation>输出运行文件而非文本。</translation>
    </message>
    <message>
        <source>Print every call, however many.</source>
        <translation>输出所有调用，无论多少。</translation>
    </message>
    <message>
        <source>Value of %1, kept in memory for this run only:</source>
        <translation>%1 的值（仅在本次运行期间保存在内存中）：</translation>
    </message>
    <message>
        <source>nothing was sent</source>
        <translation>未发送任何内容</translation>
    </message>
    <message>
        <source>Nothing was sent; pass --yes to go ahead.</source>
        <translation>未发送任何内容；加上 --yes 以继续。</translation>
    </message>
    <message>
        <source>Go ahead? [y/N, or a for always]</source>
        <translation>是否继续？[y/N，或输入 a 表示始终允许]</translation>
    </message>
    <message>
        <source>Go ahead? [y/N]</source>
        <translation>是否继续？[y/N]</translation>
    </message>
    <message>
        <source>Seen by the lab at %1</source>
        <translation>实验室（%1）观察到的情况</translation>
    </message>
    <message>
        <source>Calls: %1</source>
        <translation>调用：%1</translation>
    </message>
    <message>
        <source>Try: %1</source>
        <translation>建议：%1</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>调用 %1</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，始于 %2</translation>
    </message>
    <message>
        <source>backoff</source>
        <translation>退避</translation>
    </message>
    <message>
        <source>These are the %1 worst of %2 calls; save with -o, and &quot;show --all&quot; prints every one.</source>
        <translation>以上是 %2 次调用中最差的 %1 次；用 -o 保存后，“show --all”可输出全部。</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>%1 of %2 succeeded, in %3</source>
        <translation>%2 次中 %1 次成功，用时 %3</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>有效吞吐</translation>
    </message>
    <message>
        <source>%1 successes a second</source>
        <translation>每秒成功 %1 次</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>%1, or %2 per call</source>
        <translation>%1，平均每次调用 %2</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>p50 %1, p90 %2, p99 %3, max %4</source>
        <translation>p50 %1，p90 %2，p99 %3，最大 %4</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 时 %1</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>熔断器</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>连接池</translation>
    </message>
    <message>
        <source>hits %1, misses %2, waits %3</source>
        <translation>命中 %1，未命中 %2，等待 %3</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>%1 opened</source>
        <translation>新建 %1 个</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>the window opens one file; to run from the terminal, use &quot;stallscope run&quot;</source>
        <translation>窗口只能打开一个文件；要在终端中运行，请使用“stallscope run”</translation>
    </message>
    <message>
        <source>the window needs a display, and there is none; try &quot;stallscope run flaky-upstream&quot;</source>
        <translation>窗口需要图形显示环境，但当前没有；请试试“stallscope run flaky-upstream”</translation>
    </message>
    <message>
        <source>A fresh key, as the control</source>
        <translation>全新的键，作为对照</translation>
    </message>
    <message>
        <source>The same key again</source>
        <translation>再次使用同一个键</translation>
    </message>
    <message>
        <source>The reply lost, then a retry</source>
        <translation>响应丢失后重试</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>同时发送两个</translation>
    </message>
    <message>
        <source>The same key with another body</source>
        <translation>同一个键，不同的请求体</translation>
    </message>
    <message>
        <source>Not run.</source>
        <translation>未运行。</translation>
    </message>
    <message>
        <source>key %1, reply dropped: %2</source>
        <translation>键 %1，响应已丢弃：%2</translation>
    </message>
    <message>
        <source>key %1: %2</source>
        <translation>键 %1：%2</translation>
    </message>
    <message>
        <source>count: %1, then %2</source>
        <translation>计数：先为 %1，后为 %2</translation>
    </message>
    <message>
        <source>A fresh key was not accepted either, so something other than the key may stop repeats.</source>
        <translation>全新的键同样未被接受，因此阻止重复的可能不是键。</translation>
    </message>
    <message>
        <source>The count does not move by the same amount for each new operation, so it proves nothing.</source>
        <translation>每个新操作引起的计数变化不一致，因此无法证明任何结论。</translation>
    </message>
    <message>
        <source>Each new operation moves the count by %1.</source>
        <translation>每个新操作使计数变化 %1。</translation>
    </message>
    <message>
        <source>Replies to separate operations differ in: %1.</source>
        <translation>不同操作的响应在以下方面有差异：%1。</translation>
    </message>
    <message>
        <source>This check is inconclusive, because the control (a request with a fresh key) did not pass.</source>
        <translation>此项检查没有结论，因为对照（使用新键的请求）未通过。</translation>
    </message>
    <message>
        <source>The count moved by %1, not by %2: the work was done again.</source>
        <translation>计数变化了 %1，而不是 %2：操作被再次执行了。</translation>
    </message>
    <message>
        <source>One of the two requests failed.</source>
        <translation>两个请求中有一个失败。</translation>
    </message>
    <message>
        <source>The count moved by %1, where %2 was expected.</source>
        <translation>计数变化了 %1，而预期为 %2。</translation>
    </message>
    <message>
        <source>The second request was refused with 409.</source>
        <translation>第二个请求被以 409 拒绝。</translation>
    </message>
    <message>
        <source>The second request had no effect.</source>
        <translation>第二个请求没有产生副作用。</translation>
    </message>
    <message>
        <source>The second request got the first one&apos;s reply.</source>
        <translation>第二个请求得到了第一个请求的响应。</translation>
    </message>
    <message>
        <source>The second reply has the first one&apos;s %1.</source>
        <translation>第二个响应的 %1 与第一个相同。</translation>
    </message>
    <message>
        <source>The replies differ in %1, as those of two operations do.</source>
        <translation>两个响应的 %1 不同，与两个独立操作的表现一致。</translation>
    </message>
    <message>
        <source>The server was too quick for the two to overlap.</source>
        <translation>服务器处理太快，两个请求未能重叠。</translation>
    </message>
    <message>
        <source>It was refused.</source>
        <translation>请求被拒绝。</translation>
    </message>
    <message>
        <source>It was refused, though perhaps for the changed body itself.</source>
        <translation>请求被拒绝，但原因也可能是改动后的请求体本身。</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Unsafe: one key can do the work twice.</source>
        <translation>不安全：同一个键可能导致操作执行两次。</translation>
    </message>
    <message>
        <source>Safe: no repeat of a key did the work twice.</source>
        <translation>安全：重复使用键均未导致操作执行两次。</translation>
    </message>
    <message>
        <source>Inconclusive: this audit cannot tell whether keys are honoured.</source>
        <translation>无法判定：本次审计无法确定服务器是否遵守幂等键。</translation>
    </message>
    <message>
        <source>The first request did not succeed: %1</source>
        <translation>第一个请求未成功：%1</translation>
    </message>
    <message>
        <source>Effects in the lab</source>
        <translation>实验室中的副作用</translation>
    </message>
    <message>
        <source>Success rate</source>
        <translation>成功率</translation>
    </message>
    <message>
        <source>Successes a second</source>
        <translation>每秒成功数</translation>
    </message>
    <message>
        <source>Attempts per call</source>
        <translation>平均尝试次数</translation>
    </message>
    <message>
        <source>Connections opened</source>
        <translation>新建连接数</translation>
    </message>
    <message>
        <source>Connection reuse</source>
        <translation>连接复用率</translation>
    </message>
    <message>
        <source>Latency p%1</source>
        <translation>延迟 p%1</translation>
    </message>
    <message>
        <source>Cold calls (new connection)</source>
        <translation>冷调用（新建连接）</translation>
    </message>
    <message>
        <source>Cold p%1</source>
        <translation>冷调用 p%1</translation>
    </message>
    <message>
        <source>Warm calls (reused connection)</source>
        <translation>热调用（复用连接）</translation>
    </message>
    <message>
        <source>Warm p%1</source>
        <translation>热调用 p%1</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>%1 %2 → %3</source>
        <translation>%1 %2 → %3</translation>
    </message>
    <message>
        <source>%1 against A: %2.</source>
        <translation>%1 与 A 相比：%2。</translation>
    </message>
    <message>
        <source>%1 against A: the differences are within noise.</source>
        <translation>%1 与 A 相比：差异在噪声范围内。</translation>
    </message>
    <message>
        <source>There is only one run, and nothing to compare it with.</source>
        <translation>只有一次运行，没有可对比的对象。</translation>
    </message>
    <message>
        <source>A run was stopped early, so its figures are partial.</source>
        <translation>有一次运行被提前停止，其数据不完整。</translation>
    </message>
    <message>
        <source>Compared with run A: ≈ means within noise; ? means too few calls to tell.</source>
        <translation>与 A 相比：≈ 表示在噪声范围内；? 表示调用太少，无法判断。</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>无应答</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1：%2，%3</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>%1, not verified</source>
        <translation>%1，未验证</translation>
    </message>
    <message>
        <source>Cipher</source>
        <translation>密码套件</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>客户端证书</translation>
    </message>
    <message>
        <source>sent</source>
        <translation>已发送</translation>
    </message>
    <message>
        <source>issued by %1</source>
        <translation>颁发者 %1</translation>
    </message>
    <message>
        <source>valid %1 to %2</source>
        <translation>有效期 %1 至 %2</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>适用于 %1</translation>
    </message>
    <message>
        <source>SHA-256 %1</source>
        <translation>SHA-256 %1</translation>
    </message>
    <message>
        <source>Certificate %1</source>
        <translation>证书 %1</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Key store</source>
        <translation>键存储</translation>
    </message>
    <message>
        <source>Request id</source>
        <translation>请求 ID</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>已试地址</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>已发送</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>已接收</translation>
    </message>
    <message>
        <source>Interim status</source>
        <translation>临时状态码</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Peer</source>
        <translation>对端</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>Local port</source>
        <translation>本地端口</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求数</translation>
    </message>
    <message>
        <source>Opened at</source>
        <translation>建立于</translation>
    </message>
    <message>
        <source>Lived</source>
        <translation>存续时间</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>%1 of the %2 promised</source>
        <translation>%1（声明为 %2）</translation>
    </message>
    <message>
        <source>%1 on the wire, %2 decoded</source>
        <translation>传输 %1，解码后 %2</translation>
    </message>
    <message>
        <source>%1; only the start is kept</source>
        <translation>%1；仅保留开头部分</translation>
    </message>
    <message>
        <source>The lab made %1 at %2.</source>
        <translation>实验室在 %2 时生成了%1。</translation>
    </message>
    <message>
        <source>The lab knew the key and replayed the stored reply, with no new effect.</source>
        <translation>实验室识别出该键，重放了已存的响应，未产生新的副作用。</translation>
    </message>
    <message>
        <source>The lab was still working on this key&apos;s first request.</source>
        <translation>实验室仍在处理该键的第一个请求。</translation>
    </message>
    <message>
        <source>The lab had seen this key with another request.</source>
        <translation>实验室曾在另一个请求中见过该键。</translation>
    </message>
    <message>
        <source>The lab requires a key.</source>
        <translation>实验室要求提供键。</translation>
    </message>
    <message>
        <source>The request&apos;s If-Match version was out of date, so the lab changed nothing.</source>
        <translation>请求的 If-Match 版本已过期，因此实验室未作任何更改。</translation>
    </message>
    <message>
        <source>The lab already had this order number, and made no new order.</source>
        <translation>实验室已有此订单号，未创建新订单。</translation>
    </message>
    <message>
        <source>The lab had already deleted it.</source>
        <translation>实验室此前已将其删除。</translation>
    </message>
    <message>
        <source>The lab was at capacity, and its queue was full.</source>
        <translation>实验室已满载，且队列已满。</translation>
    </message>
    <message>
        <source>The lab was stopped before it had done the work.</source>
        <translation>实验室在完成操作前被停止。</translation>
    </message>
    <message numerus="yes">
        <source>%n charge(s)</source>
        <translation>
            <numerusform>%n 笔扣款</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%n 个订单</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n update(s)</source>
        <translation>
            <numerusform>%n 次更新</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deletion(s)</source>
        <translation>
            <numerusform>%n 次删除</numerusform>
        </translation>
    </message>
    <message>
        <source>charge #%1</source>
        <translation>扣款 #%1</translation>
    </message>
    <message>
        <source>order #%1</source>
        <translation>订单 #%1</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>deletion #%1</source>
        <translation>删除 #%1</translation>
    </message>
    <message>
        <source>It queued in the lab for %1.</source>
        <translation>它在实验室中排队了 %1。</translation>
    </message>
    <message>
        <source>The client had already gone.</source>
        <translation>此时客户端已离开。</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation>
            <numerusform>%n 个请求</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n 次尝试</numerusform>
        </translation>
    </message>
    <message>
        <source>breaker open</source>
        <translation>熔断器打开</translation>
    </message>
    <message>
        <source>breaker half open</source>
        <translation>熔断器半开</translation>
    </message>
    <message>
        <source>breaker closed</source>
        <translation>熔断器关闭</translation>
    </message>
    <message>
        <source>The client closed %1 connections and opened new ones soon after, at a cost of %2 each.</source>
        <translation>客户端关闭了 %1 个连接，随后很快又重新建连，每次耗时 %2。</translation>
    </message>
    <message>
        <source>The pool keeps fewer idle connections than the calls need at once.</source>
        <translation>连接池保留的空闲连接少于调用同时所需的数量。</translation>
    </message>
    <message>
        <source>Keep %1 idle</source>
        <translation>保留 %1 个空闲连接</translation>
    </message>
    <message>
        <source>Read each response to its end before closing it.</source>
        <translation>关闭每个响应前先将其读完。</translation>
    </message>
    <message>
        <source>Make one client and share it between calls.</source>
        <translation>只创建一个客户端，供各次调用共用。</translation>
    </message>
    <message>
        <source>Read to the end</source>
        <translation>读完响应</translation>
    </message>
    <message>
        <source>Share one client</source>
        <translation>共用一个客户端</translation>
    </message>
    <message>
        <source>Connections reach pool.max_lifetime after only a few requests.</source>
        <translation>连接只处理了几个请求就达到了 pool.max_lifetime。</translation>
    </message>
    <message>
        <source>Remove the lifetime limit</source>
        <translation>取消存活期限制</translation>
    </message>
    <message>
        <source>Error bodies are larger than pool.drain_limit; raise it, or make them smaller.</source>
        <translation>错误响应体大于 pool.drain_limit；请调高该值，或缩小响应体。</translation>
    </message>
    <message numerus="yes">
        <source>Pauses of up to %1 were longer than the idle timeout of %2, so %n attempt(s) had to open a new connection, at a cost of %3 each.</source>
        <translation>
            <numerusform>最长达 %1 的暂停超过了 %2 的空闲超时，因此 %n 次尝试不得不重新建连，每次耗时 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep idle connections for longer than the pauses, but not as long as the server does.</source>
        <translation>空闲连接的保留时间应长于暂停时间，但短于服务器的保留时间。</translation>
    </message>
    <message>
        <source>Keep them for %1</source>
        <translation>保留 %1</translation>
    </message>
    <message numerus="yes">
        <source>The server closed %n idle connection(s) during a pause, probably for its own idle timeout; each new dial cost %1.</source>
        <translation>
            <numerusform>服务器在暂停期间关闭了 %n 个空闲连接，可能是因为其自身的空闲超时；每次重新建连耗时 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep pool.idle_timeout below the server&apos;s idle timeout, so that the server never closes a connection just as a request is sent on it.</source>
        <translation>让 pool.idle_timeout 小于服务器的空闲超时，以免服务器恰在请求发出时关闭连接。</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) waited %1 on average for a connection, which is %2 of all the time spent.</source>
        <translation>
            <numerusform>%n 次尝试平均等待了 %1 才获得连接，占总耗时的 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Calls that hang hold the pool, and healthy ones wait behind them. Cut hangs short with a tighter limit, or enlarge the pool.</source>
        <translation>挂起的调用占着连接池，正常的调用只能排在后面。请用更严的时限尽早结束挂起，或扩大连接池。</translation>
    </message>
    <message>
        <source>The pool of %1 is too small for this load.</source>
        <translation>大小为 %1 的连接池不足以承受此负载。</translation>
    </message>
    <message>
        <source>The server allows fewer HTTP/2 streams at once than there are callers.</source>
        <translation>服务器允许的 HTTP/2 并发流数少于调用方数量。</translation>
    </message>
    <message>
        <source>Lift the pool&apos;s limit</source>
        <translation>取消连接池上限</translation>
    </message>
    <message>
        <source>With so few cases, this could be chance.</source>
        <translation>数量太少，可能只是偶然。</translation>
    </message>
    <message>
        <source>Close after %1 idle</source>
        <translation>空闲 %1 后关闭</translation>
    </message>
    <message>
        <source>Read every response to its end and close it, on error paths too.</source>
        <translation>读完并关闭每个响应，出错时也不例外。</translation>
    </message>
    <message numerus="yes">
        <source>Responses that nobody read held %n connection(s) until the run ended.</source>
        <translation>
            <numerusform>未被读取的响应占用了 %n 个连接，直到运行结束。</numerusform>
        </translation>
    </message>
    <message>
        <source>Send a key per call</source>
        <translation>每次调用发送一个键</translation>
    </message>
    <message>
        <source>Every attempt had the same key, but the server ignores keys. A key protects only if the server honours it.</source>
        <translation>每次尝试都带着同一个键，但服务器会忽略键。只有服务器遵守幂等键，它才能起到保护作用。</translation>
    </message>
    <message>
        <source>Make the lab honour keys</source>
        <translation>让实验室遵守幂等键</translation>
    </message>
    <message>
        <source>Every attempt had the same key, but the server had forgotten it by the time of the retry.</source>
        <translation>每次尝试都带着同一个键，但重试时服务器已不再记得它。</translation>
    </message>
    <message>
        <source>Send If-Match with the version that you read, or one idempotency key on every attempt.</source>
        <translation>用 If-Match 带上读到的版本，或在每次尝试中发送同一个幂等键。</translation>
    </message>
    <message>
        <source>Give the order a unique order_number, or send one idempotency key on every attempt.</source>
        <translation>为订单指定唯一的 order_number，或在每次尝试中发送同一个幂等键。</translation>
    </message>
    <message>
        <source>Send one idempotency key on every attempt of a call.</source>
        <translation>在一次调用的每次尝试中发送同一个幂等键。</translation>
    </message>
    <message numerus="yes">
        <source>The lab made %1 for %n call(s).</source>
        <translation>
            <numerusform>实验室为 %n 次调用生成了 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The requests had no key or id, so it is not certain that they were one call.</source>
        <translation>这些请求没有键或 ID，因此无法确定它们属于同一次调用。</translation>
    </message>
    <message numerus="yes">
        <source>A %1 that may have been processed was sent again with no key, %n time(s).</source>
        <translation>
            <numerusform>可能已被处理的 %1 请求在不带键的情况下被重发了 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A %1 that may have been processed was sent again under a different key, %n time(s).</source>
        <translation>
            <numerusform>可能已被处理的 %1 请求以不同的键被重发了 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>The server had answered with an error, and only it knows whether the work was done first.</source>
        <translation>服务器返回了错误，而操作是否已在此前执行，只有服务器知道。</translation>
    </message>
    <message>
        <source>Send one idempotency key on every attempt, or do not retry this write.</source>
        <translation>在每次尝试中发送同一个幂等键，或者不要重试此写操作。</translation>
    </message>
    <message>
        <source>Make the key once, outside the retry loop.</source>
        <translation>在重试循环之外生成键，且只生成一次。</translation>
    </message>
    <message numerus="yes">
        <source>%n write(s) ended with no definite answer, and may have been processed.</source>
        <translation>
            <numerusform>%n 个写操作结束时没有明确答复，可能已被处理。</numerusform>
        </translation>
    </message>
    <message>
        <source>The lab&apos;s ledger shows that it applied %1.</source>
        <translation>实验室的账本显示，其中 %1 个已生效。</translation>
    </message>
    <message>
        <source>Send it again later with the same key, or look it up on the server by its request id.</source>
        <translation>稍后用同一个键重发，或按请求 ID 在服务器上查询。</translation>
    </message>
    <message>
        <source>Look it up on the server before sending it again. With a key that the server honours, it could be retried.</source>
        <translation>重发前请先在服务器上查询。如果带有服务器遵守的键，就可以重试。</translation>
    </message>
    <message>
        <source>No limit covers %1, so a call can hang there for ever.</source>
        <translation>没有时限覆盖 %1，因此调用可能在那里永久挂起。</translation>
    </message>
    <message>
        <source>Limit the whole attempt, which covers every phase.</source>
        <translation>为整次尝试设置时限，即可覆盖所有阶段。</translation>
    </message>
    <message>
        <source>Limit an attempt to 10 s</source>
        <translation>将单次尝试限制为 10 秒</translation>
    </message>
    <message>
        <source>Shorten them</source>
        <translation>缩短这些时限</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The %1 limit of %2 always comes first, so these can never fire: %3.</source>
        <translation>%1 时限（%2）总是先触发，因此以下时限永远不会触发：%3。</translation>
    </message>
    <message>
        <source>Make them shorter than it, or turn them off.</source>
        <translation>请将它们设得比该时限短，或将其关闭。</translation>
    </message>
    <message>
        <source>%1 attempts of up to %2, with their waits, can take %3, but the deadline is %4.</source>
        <translation>%1 次尝试，每次最长 %2，加上等待可达 %3，但截止时间为 %4。</translation>
    </message>
    <message>
        <source>Shorten the attempts or lengthen the deadline, if the last retries should get their turn.</source>
        <translation>若希望最后几次重试有机会执行，请缩短尝试时限或延长截止时间。</translation>
    </message>
    <message>
        <source>Set the deadline to %1</source>
        <translation>将截止时间设为 %1</translation>
    </message>
    <message>
        <source>The key store forgets a claim after %1, but a call can last %2.</source>
        <translation>键存储会在 %1 后清除占用记录，但一次调用可能持续 %2。</translation>
    </message>
    <message>
        <source>Keep claims for longer than the slowest call, or another run may send the key meanwhile.</source>
        <translation>占用记录的保留时间应长于最慢的调用，否则其他运行可能在此期间发送该键。</translation>
    </message>
    <message>
        <source>Keep claims for %1</source>
        <translation>占用记录保留 %1</translation>
    </message>
    <message>
        <source>The lab forgets a key after %1, but a call and its processing can last %2.</source>
        <translation>实验室会在 %1 后忘记键，但一次调用及其处理可能持续 %2。</translation>
    </message>
    <message>
        <source>Keep keys for longer than the slowest call, or a late retry counts as new.</source>
        <translation>键的保留时间应长于最慢的调用，否则迟到的重试会被当作新请求。</translation>
    </message>
    <message>
        <source>Keep keys for %1</source>
        <translation>键保留 %1</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>源</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Since (UTC)</source>
        <translation>起始（UTC）</translation>
    </message>
    <message>
        <source>Expires (UTC)</source>
        <translation>过期（UTC）</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>持有者</translation>
    </message>
    <message>
        <source>done (%1)</source>
        <translation>已完成（%1）</translation>
    </message>
    <message>
        <source>outcome unknown</source>
        <translation>结果未知</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Already done with status %1, by %2 at %3.</source>
        <translation>已由 %2 于 %3 完成，状态码 %1。</translation>
    </message>
    <message>
        <source>In progress, or lost: %1 sent this key at %2 and got no definite answer. Look it up on the server before you clear the claim.</source>
        <translation>进行中或已丢失：%1 于 %2 发送了此键，但未得到明确答复。清除占用前请先在服务器上查询。</translation>
    </message>
    <message>
        <source>In progress: %1 has held this key since %2. If that process has crashed, clear its claim.</source>
        <translation>进行中：%1 自 %2 起持有此键。如果该进程已崩溃，请清除其占用。</translation>
    </message>
    <message>
        <source>Nothing was sent. Look at the calls that held the connections.</source>
        <translation>未发送任何内容。请查看占用连接的那些调用。</translation>
    </message>
    <message>
        <source>Nothing was sent. Check the resolver, or try the address directly with network.resolve.</source>
        <translation>未发送任何内容。请检查域名解析器，或用 network.resolve 直接连接地址。</translation>
    </message>
    <message>
        <source>Nothing was sent. Suspect a firewall that drops packets, a dead address or a full backlog.</source>
        <translation>未发送任何内容。可能是防火墙丢包、地址失效或连接队列已满。</translation>
    </message>
    <message>
        <source>Nothing was sent. The proxy accepted the connection, so suspect the path from the proxy to the server.</source>
        <translation>未发送任何内容。代理已接受连接，问题可能出在代理到服务器之间。</translation>
    </message>
    <message>
        <source>Nothing was sent. TCP works, so suspect a load balancer with no backend, or the path&apos;s MTU.</source>
        <translation>未发送任何内容。TCP 正常，可能是负载均衡器没有后端，或路径 MTU 有问题。</translation>
    </message>
    <message>
        <source>The request did not get out in time. Suspect a server or proxy that has stopped reading.</source>
        <translation>请求未能及时发出。可能是服务器或代理停止了读取。</translation>
    </message>
    <message>
        <source>The request was sent. Search the server&apos;s logs for its request id.</source>
        <translation>请求已发出。请在服务器日志中搜索其请求 ID。</translation>
    </message>
    <message>
        <source>The response began and did not finish. Suspect whatever produces the body, or a proxy in between.</source>
        <translation>响应已开始但未结束。问题可能出在生成响应体的程序或中间的代理。</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) hung in the %1 phase until the %2 limit of %3 fired.</source>
        <translation>
            <numerusform>%n 次尝试在“%1”阶段挂起，直到 %2 时限（%3）触发。</numerusform>
        </translation>
    </message>
    <message>
        <source>An injected fault (%1) slowed them; run without it to see the server&apos;s share.</source>
        <translation>注入的故障（%1）拖慢了它们；去掉故障再运行，即可看出服务器的耗时。</translation>
    </message>
    <message>
        <source>These had an injected fault (%1), so do not blame the server.</source>
        <translation>这些尝试被注入了故障（%1），并非服务器的问题。</translation>
    </message>
    <message>
        <source>Retries turned %1 calls into %2 attempts, %3 times the load, and %4 of them failed again.</source>
        <translation>重试使 %1 次调用变成了 %2 次尝试，负载达到 %3 倍，其中 %4 再次失败。</translation>
    </message>
    <message>
        <source>A failing server needs less load, not more. Use a retry budget or a circuit breaker.</source>
        <translation>出故障的服务器需要减负，而不是加压。请使用重试预算或熔断器。</translation>
    </message>
    <message>
        <source>Use a retry budget</source>
        <translation>使用重试预算</translation>
    </message>
    <message>
        <source>%1 of %2 callers made their first retry within the same %3.</source>
        <translation>%2 个调用方中有 %1 个在同一个 %3 的时段内发起了首次重试。</translation>
    </message>
    <message>
        <source>The server gave them all the same Retry-After; it should vary it.</source>
        <translation>服务器给了它们相同的 Retry-After；应当让该值有所不同。</translation>
    </message>
    <message>
        <source>They hit the server as one spike. Spread the waits with full jitter.</source>
        <translation>它们同时涌向服务器，形成尖峰。请用完全抖动分散等待时间。</translation>
    </message>
    <message>
        <source>Use full jitter</source>
        <translation>使用完全抖动</translation>
    </message>
    <message>
        <source>This is not the server&apos;s doing. Make fewer calls at once, or use a less busy machine.</source>
        <translation>这不是服务器造成的。请减少并发调用，或换一台较空闲的机器。</translation>
    </message>
    <message>
        <source>%1 of the attempts&apos; time was spent inside Stallscope, before their requests were sent.</source>
        <translation>尝试耗时的 %1 花在 Stallscope 内部，即请求发出之前。</translation>
    </message>
    <message>
        <source>%1 of %2 calls failed; the open circuit breaker kept %3 of them from being sent.</source>
        <translation>%2 次调用中有 %1 次失败；其中 %3 次因熔断器打开而未发送。</translation>
    </message>
    <message>
        <source>Nothing was sent: %1.</source>
        <translation>未发送任何内容：%1。</translation>
    </message>
    <message>
        <source>%1 of %2 calls failed; %3 of them were not sent, the first because: %4.</source>
        <translation>%2 次调用中有 %1 次失败；其中 %3 次未发送，第一次的原因是：%4。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n call(s) failed before any attempt.</source>
        <translation>
            <numerusform>%n 次调用中有 %1 次尚未尝试即告失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (injected: %2)</source>
        <translation>%1（已注入：%2）</translation>
    </message>
    <message numerus="yes">
        <source>The call failed after %n attempt(s): %1.</source>
        <translation>
            <numerusform>调用在 %n 次尝试后失败：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The call failed after %n attempt(s): %1; %2.</source>
        <translation>
            <numerusform>调用在 %n 次尝试后失败：%1；%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier attempt got no definite answer and may have done the work, which could explain the last attempt&apos;s response.</source>
        <translation>之前的一次尝试未得到明确答复，可能已执行了操作，这或许能解释最后一次尝试的响应。</translation>
    </message>
    <message>
        <source>%1 of %2 calls failed: %3.</source>
        <translation>%2 次调用中有 %1 次失败：%3。</translation>
    </message>
    <message>
        <source>%1 of %2 calls failed, most often because: %3.</source>
        <translation>%2 次调用中有 %1 次失败，最常见的原因是：%3。</translation>
    </message>
    <message>
        <source>%1 of them may have been processed.</source>
        <translation>其中 %1 次可能已被处理。</translation>
    </message>
    <message>
        <source>The call succeeded with status %1 in %2.</source>
        <translation>调用成功，状态码 %1，用时 %2。</translation>
    </message>
    <message>
        <source>All %1 calls succeeded with no retry; the median took %2.</source>
        <translation>%1 次调用全部成功，没有重试；耗时中位数为 %2。</translation>
    </message>
    <message numerus="yes">
        <source>The call succeeded in %1, after %n failed attempt(s).</source>
        <translation>
            <numerusform>调用在 %n 次尝试失败后成功，用时 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %1 calls succeeded, after %n failed attempt(s).</source>
        <translation>
            <numerusform>%1 次调用全部成功，其间有 %n 次尝试失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>Most often: %1.</source>
        <translation>最常见：%1。</translation>
    </message>
    <message>
        <source>Listening on %1</source>
        <translation>正在监听 %1</translation>
    </message>
    <message>
        <source>Point any program at that URL; its requests appear here.</source>
        <translation>让任意程序访问该 URL，其请求就会显示在这里。</translation>
    </message>
    <message>
        <source>The client made %1.</source>
        <translation>客户端发起了 %1。</translation>
    </message>
    <message>
        <source>%1. Stop to get the findings.</source>
        <translation>%1。停止后即可查看诊断。</translation>
    </message>
    <message numerus="yes">
        <source>Running: %1 of %n call(s) done, %2 failed.</source>
        <translation>
            <numerusform>运行中：%n 次调用已完成 %1 次，失败 %2 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped after %1: of %n call(s), %2 succeeded and %3 failed.</source>
        <translation>
            <numerusform>%1 后停止：%n 次调用中 %2 次成功，%3 次失败。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) may have been processed.</source>
        <translation>
            <numerusform>%n 次调用可能已被处理。</numerusform>
        </translation>
    </message>
    <message>
        <source>timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>DNS error</source>
        <translation>DNS 错误</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>不可达</translation>
    </message>
    <message>
        <source>TLS error</source>
        <translation>TLS 错误</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>被重置</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>truncated</source>
        <translation>被截断</translation>
    </message>
    <message>
        <source>bad reply</source>
        <translation>无效响应</translation>
    </message>
    <message>
        <source>proxy error</source>
        <translation>代理错误</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>local error</source>
        <translation>本地错误</translation>
    </message>
    <message>
        <source>This failure (%1)</source>
        <translation>此失败（%1）</translation>
    </message>
    <message>
        <source>Status %1</source>
        <translation>状态码 %1</translation>
    </message>
    <message>
        <source>%1 is transient. This %2 is not known to be safe to repeat, but retry.unsafe is on.</source>
        <translation>%1 属于暂时性错误。无法确定此 %2 请求能否安全重复，但 retry.unsafe 已开启。</translation>
    </message>
    <message>
        <source>%1 is transient, and the server never had the request.</source>
        <translation>%1 属于暂时性错误，且服务器从未收到该请求。</translation>
    </message>
    <message>
        <source>%1 is transient, and means that the request was not processed.</source>
        <translation>%1 属于暂时性错误，且表示请求未被处理。</translation>
    </message>
    <message>
        <source>%1 is transient, and %2 is safe to repeat.</source>
        <translation>%1 属于暂时性错误，且 %2 可以安全重复。</translation>
    </message>
    <message>
        <source>%1 is transient, and this %2 carries an idempotency key.</source>
        <translation>%1 属于暂时性错误，且此 %2 请求带有幂等键。</translation>
    </message>
    <message>
        <source>%1 does not count as transient.</source>
        <translation>%1 不属于暂时性错误。</translation>
    </message>
    <message>
        <source>This %1 is not safe to repeat by the rules in retry.safe_when.</source>
        <translation>按照 retry.safe_when 的规则，此 %1 请求不能安全重复。</translation>
    </message>
    <message>
        <source>This %1 has no idempotency key, so sending it again could do the work twice.</source>
        <translation>此 %1 请求没有幂等键，重发可能导致操作执行两次。</translation>
    </message>
    <message numerus="yes">
        <source>The limit of %n attempt(s) is reached; redirects and replays do not count.</source>
        <translation>
            <numerusform>已达到 %n 次尝试的上限；重定向和重放不计入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The limit of %n attempt(s) is reached.</source>
        <translation>
            <numerusform>已达到 %n 次尝试的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>The deadline of %1 has passed.</source>
        <translation>已超过 %1 的截止时间。</translation>
    </message>
    <message>
        <source>Retry-After asks for %1, which would pass the deadline of %2.</source>
        <translation>Retry-After 要求等待 %1，这会超过 %2 的截止时间。</translation>
    </message>
    <message>
        <source>The next wait would pass the deadline of %1.</source>
        <translation>下一次等待会超过 %1 的截止时间。</translation>
    </message>
    <message>
        <source>Retry-After asks for more than the %1 that retry.max_retry_after allows.</source>
        <translation>Retry-After 要求的时间超过了 retry.max_retry_after 允许的 %1。</translation>
    </message>
    <message>
        <source>The redirects go round in a loop; stopped after %1.</source>
        <translation>重定向形成循环；已在 %1 次后停止。</translation>
    </message>
    <message numerus="yes">
        <source>The limit of %n redirect(s) is reached.</source>
        <translation>
            <numerusform>已达到 %n 次重定向的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>The redirect was not followed: %1.</source>
        <translation>未跟随重定向：%1。</translation>
    </message>
    <message>
        <source>The retry budget is spent: too many of this run&apos;s attempts have failed.</source>
        <translation>重试预算已用尽：本次运行中失败的尝试过多。</translation>
    </message>
    <message>
        <source>The circuit breaker is open.</source>
        <translation>熔断器已打开。</translation>
    </message>
    <message>
        <source>The run was stopped.</source>
        <translation>运行已停止。</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>gave up</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>not sent</source>
        <translation>未发送</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Pool wait</source>
        <translation>等待连接池</translation>
    </message>
    <message>
        <source>DNS</source>
        <translation>DNS</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>建连</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>响应头</translation>
    </message>
    <message>
        <source>Backoff</source>
        <translation>退避</translation>
    </message>
    <message>
        <source>#%1 stream %2</source>
        <translation>#%1 流 %2</translation>
    </message>
    <message>
        <source>#%1 reused</source>
        <translation>#%1 复用</translation>
    </message>
    <message>
        <source>#%1 new</source>
        <translation>#%1 新建</translation>
    </message>
    <message>
        <source>succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>retry in %1</source>
        <translation>%1 后重试</translation>
    </message>
    <message>
        <source>redirected</source>
        <translation>已重定向</translation>
    </message>
    <message>
        <source>replayed</source>
        <translation>已重放</translation>
    </message>
    <message>
        <source>not transient</source>
        <translation>非暂时性错误</translation>
    </message>
    <message>
        <source>unsafe to repeat</source>
        <translation>重复不安全</translation>
    </message>
    <message>
        <source>no attempts left</source>
        <translation>尝试次数用尽</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>截止时间</translation>
    </message>
    <message>
        <source>Retry-After too long</source>
        <translation>Retry-After 过长</translation>
    </message>
    <message>
        <source>too many redirects</source>
        <translation>重定向过多</translation>
    </message>
    <message>
        <source>bad redirect</source>
        <translation>无效重定向</translation>
    </message>
    <message>
        <source>budget spent</source>
        <translation>预算用尽</translation>
    </message>
    <message>
        <source>key in progress</source>
        <translation>键处理中</translation>
    </message>
    <message>
        <source>already done</source>
        <translation>此前已完成</translation>
    </message>
    <message>
        <source>no retry seen</source>
        <translation>未见重试</translation>
    </message>
    <message>
        <source>the server closed it</source>
        <translation>服务器关闭了连接</translation>
    </message>
    <message>
        <source>the server reset it</source>
        <translation>服务器重置了连接</translation>
    </message>
    <message>
        <source>the network lost it</source>
        <translation>连接因网络问题丢失</translation>
    </message>
    <message>
        <source>it was not to be kept alive (Connection: close)</source>
        <translation>连接不保持（Connection: close）</translation>
    </message>
    <message>
        <source>the server ended it with GOAWAY</source>
        <translation>服务器以 GOAWAY 结束了连接</translation>
    </message>
    <message>
        <source>we closed it: the server sent data while it was idle</source>
        <translation>本端关闭：服务器在连接空闲时发来数据</translation>
    </message>
    <message>
        <source>we closed it: idle for pool.idle_timeout</source>
        <translation>本端关闭：空闲达到 pool.idle_timeout</translation>
    </message>
    <message>
        <source>we closed it: over pool.max_idle_per_host</source>
        <translation>本端关闭：超过 pool.max_idle_per_host</translation>
    </message>
    <message>
        <source>we closed it: over pool.max_idle</source>
        <translation>本端关闭：超过 pool.max_idle</translation>
    </message>
    <message>
        <source>we closed it: older than pool.max_lifetime</source>
        <translation>本端关闭：存活超过 pool.max_lifetime</translation>
    </message>
    <message>
        <source>we closed it: a limit fired</source>
        <translation>本端关闭：时限触发</translation>
    </message>
    <message>
        <source>we closed it: a body was over pool.drain_limit</source>
        <translation>本端关闭：响应体超过 pool.drain_limit</translation>
    </message>
    <message>
        <source>we closed it: the reply came before the request was fully sent</source>
        <translation>本端关闭：请求尚未发完就收到了响应</translation>
    </message>
    <message>
        <source>we closed it: another connection was used instead</source>
        <translation>本端关闭：已改用另一个连接</translation>
    </message>
    <message>
        <source>TLS failed</source>
        <translation>TLS 失败</translation>
    </message>
    <message>
        <source>the proxy gave no tunnel</source>
        <translation>代理未建立隧道</translation>
    </message>
    <message>
        <source>we closed it: the reply was not valid</source>
        <translation>本端关闭：响应无效</translation>
    </message>
    <message>
        <source>we closed it: an error on this machine</source>
        <translation>本端关闭：本机出错</translation>
    </message>
    <message>
        <source>an injected fault reset it</source>
        <translation>注入的故障重置了连接</translation>
    </message>
    <message>
        <source>we closed it: a response was left unread</source>
        <translation>本端关闭：有响应未被读取</translation>
    </message>
    <message>
        <source>an unread response held it until the run ended</source>
        <translation>被未读取的响应占用至运行结束</translation>
    </message>
    <message>
        <source>its client closed it</source>
        <translation>所属客户端关闭了连接</translation>
    </message>
    <message>
        <source>we closed it: the run was stopped</source>
        <translation>本端关闭：运行已停止</translation>
    </message>
    <message>
        <source>it was open until the run ended</source>
        <translation>连接保持至运行结束</translation>
    </message>
    <message>
        <source>Under way: %1</source>
        <translation>进行中：%1</translation>
    </message>
    <message>
        <source>%1 (status %2)</source>
        <translation>%1（状态码 %2）</translation>
    </message>
    <message>
        <source>The proxy wants credentials: %1</source>
        <translation>代理要求提供凭据：%1</translation>
    </message>
    <message>
        <source>The server answered %1</source>
        <translation>服务器返回了 %1</translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation>未发送任何内容。</translation>
    </message>
    <message>
        <source>The server did not process it.</source>
        <translation>服务器未处理该请求。</translation>
    </message>
    <message>
        <source>The request may have been processed.</source>
        <translation>请求可能已被处理。</translation>
    </message>
    <message>
        <source>Injected fault: %1. The client never heard the answer, which was %2.</source>
        <translation>注入的故障：%1。客户端未收到响应，该响应为 %2。</translation>
    </message>
    <message>
        <source>Injected fault: %1.</source>
        <translation>注入的故障：%1。</translation>
    </message>
    <message>
        <source>the server did not process it</source>
        <translation>服务器未处理该请求</translation>
    </message>
    <message>
        <source>the request may have been processed</source>
        <translation>请求可能已被处理</translation>
    </message>
    <message>
        <source>the server answered</source>
        <translation>服务器已响应</translation>
    </message>
    <message>
        <source>Not retried</source>
        <translation>未重试</translation>
    </message>
    <message>
        <source>The run was stopped during the wait.</source>
        <translation>运行在等待期间被停止。</translation>
    </message>
    <message>
        <source>The circuit breaker opened during the wait.</source>
        <translation>熔断器在等待期间打开。</translation>
    </message>
    <message>
        <source>The deadline passed before the next attempt.</source>
        <translation>下一次尝试前已超过截止时间。</translation>
    </message>
    <message>
        <source>Retried after %1, as Retry-After asked</source>
        <translation>按 Retry-After 的要求，在 %1 后重试</translation>
    </message>
    <message>
        <source>Retried after %1</source>
        <translation>在 %1 后重试</translation>
    </message>
    <message>
        <source>The client came back after %1</source>
        <translation>客户端在 %1 后再次请求</translation>
    </message>
    <message>
        <source>Redirected</source>
        <translation>已重定向</translation>
    </message>
    <message>
        <source>The next hop is %1</source>
        <translation>下一跳是 %1</translation>
    </message>
    <message>
        <source>Replayed at once</source>
        <translation>已立即重放</translation>
    </message>
    <message>
        <source>The server did not process it, so this does not count as a retry.</source>
        <translation>服务器未处理该请求，因此不计为重试。</translation>
    </message>
    <message>
        <source>A reused connection died unanswered, and retry.replay_stale allows it.</source>
        <translation>复用的连接未获响应即中断，且 retry.replay_stale 允许重放。</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>%1 is larger than the most allowed, %2</source>
        <translation>%1 超过了允许的上限 %2</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation>这不是 UTF-8 文本；请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>the header that starts &quot;%1&quot; has no colon; write it as &quot;Name: value&quot;</source>
        <translation>以“%1”开头的标头没有冒号；请写成 &quot;Name: value&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid header name</source>
        <translation>“%1”不是有效的标头名称</translation>
    </message>
    <message>
        <source>the value of %1 holds a line break or another control character</source>
        <translation>%1 的值含有换行符或其他控制字符</translation>
    </message>
    <message>
        <source>%1 needs a unit: write %1ms or %1s</source>
        <translation>%1 缺少单位：请写成 %1ms 或 %1s</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration; write it like 250ms, 1.5s or 2m</source>
        <translation>“%1”不是时长；请写成 250ms、1.5s 或 2m 的形式</translation>
    </message>
    <message>
        <source>%1 is longer than the most allowed, 168h</source>
        <translation>%1 超过了允许的上限 168h</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size; write it like 100, 64KiB or 1MiB</source>
        <translation>“%1”不是大小；请写成 100、64KiB 或 1MiB 的形式</translation>
    </message>
    <message>
        <source>%1 is larger than the most allowed, 1024GiB</source>
        <translation>%1 超过了允许的上限 1024GiB</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The outcome was not recorded, so the key stays in progress: %1</source>
        <translation>结果未能记录，因此该键仍处于进行中状态：%1</translation>
    </message>
    <message>
        <source>the secret %1 cannot be read: %2</source>
        <translation>无法读取机密 %1：%2</translation>
    </message>
    <message>
        <source>The secret %1 belongs to %2, and would now go to %3.</source>
        <translation>机密 %1 属于 %2，但现在将发往 %3。</translation>
    </message>
    <message>
        <source>the file %1, to %2</source>
        <translation>文件 %1，发往 %2</translation>
    </message>
    <message>
        <source>the secret %1, to %2</source>
        <translation>机密 %1，发往 %2</translation>
    </message>
    <message>
        <source>the environment variable %1, to %2</source>
        <translation>环境变量 %1，发往 %2</translation>
    </message>
    <message>
        <source>the request has its own %1 header; remove that, or set this to off</source>
        <translation>请求已自带 %1 标头；请删除该标头，或将此项设为 off</translation>
    </message>
    <message>
        <source>set either load.burst or load.concurrency, not both</source>
        <translation>load.burst 和 load.concurrency 只能设置其一</translation>
    </message>
    <message>
        <source>a rate cannot be combined with load.concurrency, load.burst or load.pause</source>
        <translation>速率不能与 load.concurrency、load.burst 或 load.pause 同时使用</translation>
    </message>
    <message>
        <source>a store needs one key for each call; set idempotency.key to fixed, or add your own key header</source>
        <translation>使用存储时每次调用都需要一个键；请将 idempotency.key 设为 fixed，或自行添加键标头</translation>
    </message>
    <message>
        <source>a credential is sent only when auth.type is set</source>
        <translation>只有设置了 auth.type 才会发送凭据</translation>
    </message>
    <message>
        <source>a user is sent only when auth.type is basic</source>
        <translation>只有 auth.type 为 basic 时才会发送用户名</translation>
    </message>
    <message>
        <source>a value is sent only when idempotency.key is fixed</source>
        <translation>只有 idempotency.key 为 fixed 时才会发送此值</translation>
    </message>
    <message>
        <source>%1 has a meaning of its own in HTTP</source>
        <translation>%1 在 HTTP 中另有含义</translation>
    </message>
    <message>
        <source>the request id uses that header; change request.request_id_header</source>
        <translation>请求 ID 已使用该标头；请修改 request.request_id_header</translation>
    </message>
    <message>
        <source>This may send up to %1 %2 requests to %3.</source>
        <translation>这可能向 %3 发送最多 %1 个 %2 请求。</translation>
    </message>
    <message>
        <source>%1 Each of them may change data there.</source>
        <translation>%1其中每个请求都可能修改那里的数据。</translation>
    </message>
    <message numerus="yes">
        <source>%n argument(s) that are neither an option nor a URL were left out.</source>
        <translation>
            <numerusform>已忽略 %n 个既非选项也非 URL 的参数。</numerusform>
        </translation>
    </message>
    <message>
        <source>the curl command has no URL</source>
        <translation>curl 命令中没有 URL</translation>
    </message>
    <message>
        <source>These options have no equivalent here: %1</source>
        <translation>以下选项在此没有对应功能：%1</translation>
    </message>
    <message>
        <source>These options only shape curl&apos;s own output: %1</source>
        <translation>以下选项只影响 curl 自身的输出：%1</translation>
    </message>
    <message>
        <source>A variable&apos;s value is not URL-encoded when it is filled in.</source>
        <translation>填入变量的值时不会进行 URL 编码。</translation>
    </message>
    <message>
        <source>The body was to come from standard input, and was left out.</source>
        <translation>请求体原本来自标准输入，已忽略。</translation>
    </message>
    <message>
        <source>The file %1 was left out: a file can only be the whole body.</source>
        <translation>已忽略文件 %1：文件只能作为完整的请求体。</translation>
    </message>
    <message>
        <source>--data drops a file&apos;s line breaks; here the file is sent as it is.</source>
        <translation>--data 会去掉文件中的换行符；这里则按原样发送文件。</translation>
    </message>
    <message>
        <source>What follows the semicolon in the form field %1 was left out.</source>
        <translation>已忽略表单字段 %1 中分号之后的内容。</translation>
    </message>
    <message>
        <source>--user shows no password; put it in auth.value.</source>
        <translation>--user 中没有密码；请将其填入 auth.value。</translation>
    </message>
    <message>
        <source>curl would make several URLs of the braces or brackets; here they are text.</source>
        <translation>curl 会将花括号或方括号展开为多个 URL；这里则视为普通文本。</translation>
    </message>
    <message>
        <source>the command is larger than the most allowed, %1</source>
        <translation>命令超过了允许的上限 %1</translation>
    </message>
    <message>
        <source>The requests after --next were left out.</source>
        <translation>已忽略 --next 之后的请求。</translation>
    </message>
    <message>
        <source>--%1 needs a value; was all of the command copied?</source>
        <translation>--%1 需要一个值；命令是否复制完整？</translation>
    </message>
    <message>
        <source>--%1 takes its value from a variable, and was left out.</source>
        <translation>--%1 的值来自变量，已忽略。</translation>
    </message>
    <message>
        <source>--%1 needs a number</source>
        <translation>--%1 需要一个数字</translation>
    </message>
    <message>
        <source>--retry-max-time became the deadline, which also ends an attempt that is under way; curl lets it finish.</source>
        <translation>--retry-max-time 已转为截止时间，它也会终止进行中的尝试；curl 则会让尝试完成。</translation>
    </message>
    <message>
        <source>--location-trusted became --location: credentials never follow to another origin.</source>
        <translation>--location-trusted 已转为 --location：凭据绝不会随重定向发往其他源。</translation>
    </message>
    <message>
        <source>this run watched someone else&apos;s client, so it has no policy to write as code</source>
        <translation>此运行观察的是其他客户端，因此没有可导出为代码的策略</translation>
    </message>
    <message>
        <source>The uploaded file %1 may be missing from the body; browsers do not record it.</source>
        <translation>请求体中可能缺少上传的文件 %1；浏览器不会记录它。</translation>
    </message>
    <message>
        <source>The request had a body that the file does not hold as text.</source>
        <translation>该请求有请求体，但文件中未以文本形式保存。</translation>
    </message>
    <message>
        <source>This is not an http or https request, and cannot be run.</source>
        <translation>这不是 http 或 https 请求，无法运行。</translation>
    </message>
    <message>
        <source>its JSON is damaged or cut short (%1)</source>
        <translation>其 JSON 已损坏或不完整（%1）</translation>
    </message>
    <message>
        <source>the file holds more than %1 requests</source>
        <translation>文件中的请求超过 %1 个</translation>
    </message>
    <message>
        <source>To repeat it with Stallscope %1:</source>
        <translation>用 Stallscope %1 复现：</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>副作用</translation>
    </message>
    <message>
        <source>this line should start an HTTP request, like &quot;GET https://example.com&quot;</source>
        <translation>此行应为 HTTP 请求的开头，如 &quot;GET https://example.com&quot;</translation>
    </message>
    <message>
        <source>The directive @%1 was left out.</source>
        <translation>已忽略指令 @%1。</translation>
    </message>
    <message>
        <source>A script was left out.</source>
        <translation>已忽略一段脚本。</translation>
    </message>
    <message>
        <source>Variables in the body&apos;s file are not filled in.</source>
        <translation>请求体文件中的变量不会被替换。</translation>
    </message>
    <message>
        <source>{{%1}} has no value in this file; give the variable %2 one.</source>
        <translation>{{%1}} 在此文件中没有值；请为变量 %2 赋值。</translation>
    </message>
    <message>
        <source>the file is larger than the most allowed, %1</source>
        <translation>文件超过了允许的上限 %1</translation>
    </message>
    <message>
        <source>What starts at these lines is not an HTTP request, and was skipped: %1</source>
        <translation>从以下各行开始的内容不是 HTTP 请求，已跳过：%1</translation>
    </message>
    <message>
        <source>A header was left out: %1.</source>
        <translation>已忽略一个标头：%1。</translation>
    </message>
    <message>
        <source>What follows the command is not run: %1 …</source>
        <translation>命令之后的内容不会运行：%1 …</translation>
    </message>
    <message>
        <source>the command has a quote that is never closed; was all of it copied?</source>
        <translation>命令中有未闭合的引号；是否复制完整？</translation>
    </message>
    <message>
        <source>An argument holds bytes that are not UTF-8, and they were replaced; send such a body from a file.</source>
        <translation>某个参数含有非 UTF-8 字节，已被替换；此类请求体请通过文件发送。</translation>
    </message>
    <message>
        <source>%1 needs a shell, and is kept as plain text.</source>
        <translation>%1 需要 shell 处理，已保留为纯文本。</translation>
    </message>
    <message>
        <source>this is not a curl command</source>
        <translation>这不是 curl 命令</translation>
    </message>
    <message>
        <source>timeouts.%1 = %2, in the %3 phase</source>
        <translation>timeouts.%1 = %2，在“%3”阶段</translation>
    </message>
    <message>
        <source>(call %1)</source>
        <translation>（调用 %1）</translation>
    </message>
    <message>
        <source>Started (UTC)</source>
        <translation>开始时间（UTC）</translation>
    </message>
    <message>
        <source>Idempotency key</source>
        <translation>幂等键</translation>
    </message>
    <message>
        <source>Limit that fired</source>
        <translation>触发的时限</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>后续</translation>
    </message>
    <message>
        <source>These are the %1 worst of %2 calls. The CSV export has every attempt.</source>
        <translation>这是 %2 次调用中最差的 %1 次。导出的 CSV 包含所有尝试。</translation>
    </message>
    <message>
        <source>an audit needs a write, such as POST; %1 has no effect to repeat</source>
        <translation>审计需要 POST 之类的写操作；%1 没有可重复的副作用</translation>
    </message>
    <message>
        <source>a field to count needs a URL to find it at</source>
        <translation>指定计数字段时，还需要提供其所在的 URL</translation>
    </message>
    <message>
        <source>The audit sends 8 real %1 requests to %2. If keys are honoured 4 of them take effect, and otherwise all may.</source>
        <translation>审计会向 %2 发送 8 个真实的 %1 请求。如果服务器遵守幂等键，其中 4 个会生效，否则可能全部生效。</translation>
    </message>
    <message>
        <source>the lab</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>It also reads the count 8 times.</source>
        <translation>此外还会读取计数 8 次。</translation>
    </message>
    <message>
        <source>The count cannot be read.</source>
        <translation>无法读取计数。</translation>
    </message>
    <message>
        <source>It must be a number, a JSON list, or a JSON object with just one of those; otherwise name the field.</source>
        <translation>它必须是数字、JSON 列表，或只含其中一项的 JSON 对象；否则请指定字段。</translation>
    </message>
    <message>
        <source>Set pool.idle_timeout to %1.</source>
        <translation>请将 pool.idle_timeout 设为 %1。</translation>
    </message>
    <message>
        <source>the longest idle time must be from 100ms to 24h</source>
        <translation>最长空闲时间必须在 100ms 到 24h 之间</translation>
    </message>
    <message>
        <source>The first request got no answer, so there was no connection to watch.</source>
        <translation>第一个请求未获响应，因此没有可观察的连接。</translation>
    </message>
    <message>
        <source>The server keeps no connection: it closes each after the reply.</source>
        <translation>服务器不保持连接：每次响应后都会将其关闭。</translation>
    </message>
    <message>
        <source>Every call pays for a new one, whatever the pool&apos;s settings.</source>
        <translation>无论连接池如何设置，每次调用都要承担新建连接的开销。</translation>
    </message>
    <message>
        <source>The server closes an idle connection after %1.</source>
        <translation>服务器会在连接空闲 %1 后将其关闭。</translation>
    </message>
    <message>
        <source>How it ended: %1.</source>
        <translation>结束方式：%1。</translation>
    </message>
    <message>
        <source>Stopped. The longest idle time that a connection survived was %1.</source>
        <translation>已停止。连接静置后仍可用的最长时间为 %1。</translation>
    </message>
    <message>
        <source>A connection still worked after %1 idle.</source>
        <translation>连接空闲 %1 后仍然可用。</translation>
    </message>
    <message>
        <source>Any pool.idle_timeout up to %1 is safe; probe for longer to find the limit.</source>
        <translation>pool.idle_timeout 不超过 %1 即是安全的；延长探测时间可找出上限。</translation>
    </message>
    <message>
        <source>No idle timeout explains what was seen.</source>
        <translation>观察到的现象无法用空闲超时解释。</translation>
    </message>
    <message>
        <source>Connections that failed after being idle: %1. Connections that survived: %2, the longest after %3 idle.</source>
        <translation>静置后失效的连接：%1。仍可用的连接：%2，最长静置 %3。</translation>
    </message>
    <message>
        <source>A connection still worked after %1 idle; after %2 idle, a request hung.</source>
        <translation>静置 %1 后连接仍可用；静置 %2 后请求挂起。</translation>
    </message>
    <message>
        <source>A connection still worked after %1 idle; after %2 idle, a request was cut off.</source>
        <translation>静置 %1 后连接仍可用；静置 %2 后请求被切断。</translation>
    </message>
    <message>
        <source>An idle connection is dropped silently after about %1, with no close to tell the client.</source>
        <translation>空闲连接会在约 %1 后被静默丢弃，客户端收不到关闭通知。</translation>
    </message>
    <message>
        <source>Sending a first request</source>
        <translation>正在发送第一个请求</translation>
    </message>
    <message>
        <source>Connections have been idle for %1 of at most %2</source>
        <translation>连接已静置 %1，最长 %2</translation>
    </message>
    <message>
        <source>Narrowing down a silent drop: %1 of %2</source>
        <translation>正在缩小静默丢弃的时间范围：%1/%2</translation>
    </message>
    <message>
        <source>give from 2 to %1 values, separated by commas</source>
        <translation>请给出 2 到 %1 个值，以逗号分隔</translation>
    </message>
    <message>
        <source>this system cannot leave a SYN unanswered</source>
        <translation>此系统无法做到不应答 SYN</translation>
    </message>
    <message>
        <source>the lab cannot listen on %1: %2</source>
        <translation>实验室无法监听 %1：%2</translation>
    </message>
    <message>
        <source>The lab closed the connection: too much was sent ahead</source>
        <translation>实验室关闭了连接：提前发送的数据过多</translation>
    </message>
    <message>
        <source>The lab&apos;s reply was not HTTP</source>
        <translation>实验室的响应不是 HTTP</translation>
    </message>
    <message>
        <source>The lab closed the connection</source>
        <translation>实验室关闭了连接</translation>
    </message>
    <message>
        <source>The lab reset the connection</source>
        <translation>实验室重置了连接</translation>
    </message>
    <message>
        <source>The lab closed the connection in the middle of the body</source>
        <translation>实验室在响应体中途关闭了连接</translation>
    </message>
    <message>
        <source>The lab closed the connection after lab.client_timeout</source>
        <translation>实验室在 lab.client_timeout 到期后关闭了连接</translation>
    </message>
    <message>
        <source>The client gave up after %1</source>
        <translation>客户端在 %1 后放弃</translation>
    </message>
    <message>
        <source>The lab was stopped</source>
        <translation>实验室已停止</translation>
    </message>
    <message>
        <source>a client does not take this setting</source>
        <translation>客户端不接受此设置项</translation>
    </message>
    <message>
        <source>The headers are longer than %1</source>
        <translation>标头长度超过 %1</translation>
    </message>
    <message>
        <source>The reply is not HTTP</source>
        <translation>响应不是 HTTP</translation>
    </message>
    <message>
        <source>The first line is not valid HTTP/1</source>
        <translation>首行不是有效的 HTTP/1</translation>
    </message>
    <message>
        <source>Header line %1 is malformed</source>
        <translation>标头第 %1 行格式错误</translation>
    </message>
    <message>
        <source>The server switched to another protocol (101)</source>
        <translation>服务器切换到了其他协议（101）</translation>
    </message>
    <message>
        <source>Content-Length is not one number</source>
        <translation>Content-Length 不是单个数字</translation>
    </message>
    <message>
        <source>A chunk&apos;s size line, or the trailers, are too long</source>
        <translation>分块的大小行或尾部标头过长</translation>
    </message>
    <message>
        <source>A chunk is longer than its stated size</source>
        <translation>分块长于其声明的大小</translation>
    </message>
    <message>
        <source>A chunk&apos;s size is not a number</source>
        <translation>分块大小不是数字</translation>
    </message>
    <message>
        <source>a key needs its certificate; set tls.cert_file</source>
        <translation>私钥需要配套的证书；请设置 tls.cert_file</translation>
    </message>
    <message>
        <source>cannot read a PEM certificate from %1: %2</source>
        <translation>无法从 %1 读取 PEM 证书：%2</translation>
    </message>
    <message>
        <source>%1 holds no PEM key that fits the certificate, or tls.key_password is wrong: %2</source>
        <translation>%1 中没有与证书匹配的 PEM 私钥，或 tls.key_password 有误：%2</translation>
    </message>
    <message>
        <source>OpenSSL error %1</source>
        <translation>OpenSSL 错误 %1</translation>
    </message>
    <message>
        <source>The server did not answer in TLS; the port may speak plain HTTP</source>
        <translation>服务器未以 TLS 应答；该端口可能使用明文 HTTP</translation>
    </message>
    <message>
        <source>The server offers no TLS version that tls.min_version allows</source>
        <translation>服务器未提供 tls.min_version 允许的 TLS 版本</translation>
    </message>
    <message>
        <source>The server requires a client certificate</source>
        <translation>服务器要求提供客户端证书</translation>
    </message>
    <message>
        <source>The server refused our client certificate (%1)</source>
        <translation>服务器拒绝了本端的客户端证书（%1）</translation>
    </message>
    <message>
        <source>TLS broke down (%1)</source>
        <translation>TLS 通信中断（%1）</translation>
    </message>
    <message>
        <source>The TLS handshake failed (%1)</source>
        <translation>TLS 握手失败（%1）</translation>
    </message>
    <message>
        <source>The certificate expired on %1 (%2)</source>
        <translation>证书已于 %1 过期（%2）</translation>
    </message>
    <message>
        <source>The certificate is not valid before %1 (%2)</source>
        <translation>证书在 %1 之前尚未生效（%2）</translation>
    </message>
    <message>
        <source>The certificate has the wrong name: it is for %1, not for %2</source>
        <translation>证书名称不匹配：它适用于 %1，而非 %2</translation>
    </message>
    <message>
        <source>The certificate has an unknown issuer: it is self-signed (%1)</source>
        <translation>证书的颁发者未知：这是自签名证书（%1）</translation>
    </message>
    <message>
        <source>The certificate has an unknown issuer (%1)</source>
        <translation>证书的颁发者未知（%1）</translation>
    </message>
    <message>
        <source>The certificate failed a check (%1)</source>
        <translation>证书未通过检查（%1）</translation>
    </message>
    <message>
        <source>the body holds a credential, and the Location is another origin</source>
        <translation>请求体含有凭据，而 Location 指向其他源</translation>
    </message>
    <message>
        <source>this must be a single value, not a list or a table</source>
        <translation>此项必须是单个值，不能是列表或表</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false</source>
        <translation>“%1”既不是 true 也不是 false</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>a number, %1 to %2</source>
        <translation>数字，%1 到 %2</translation>
    </message>
    <message>
        <source>%1 is outside the range %2</source>
        <translation>%1 超出范围 %2</translation>
    </message>
    <message>
        <source>a size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>a path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that HTTP allows: use letters, digits and hyphens</source>
        <translation>“%1”不是 HTTP 允许的名称：请使用字母、数字和连字符</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>%1 (or %2)</source>
        <translation>%1（或 %2）</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1，或 %2</translation>
    </message>
    <message>
        <source>this must be a list in square brackets</source>
        <translation>此项必须是用方括号括起的列表</translation>
    </message>
    <message>
        <source>the list may not be empty</source>
        <translation>列表不能为空</translation>
    </message>
    <message>
        <source>a list: %1</source>
        <translation>列表：%1</translation>
    </message>
    <message>
        <source>there is no URL</source>
        <translation>缺少 URL</translation>
    </message>
    <message>
        <source>the URL holds a line break or another control character</source>
        <translation>URL 含有换行符或其他控制字符</translation>
    </message>
    <message>
        <source>the URL must start with http:// or https://</source>
        <translation>URL 必须以 http:// 或 https:// 开头</translation>
    </message>
    <message>
        <source>the URL is not valid: %1</source>
        <translation>URL 无效：%1</translation>
    </message>
    <message>
        <source>the URL has no host</source>
        <translation>URL 缺少主机</translation>
    </message>
    <message>
        <source>the URL&apos;s port must be from 1 to 65535</source>
        <translation>URL 的端口必须在 1 到 65535 之间</translation>
    </message>
    <message>
        <source>the range %1 ends before it starts</source>
        <translation>范围 %1 的终点小于起点</translation>
    </message>
    <message>
        <source>the lab writes %1 itself; use size=</source>
        <translation>%1 由实验室自行写入；请使用 size=</translation>
    </message>
    <message>
        <source>effect= is yes or no</source>
        <translation>effect= 只能是 yes 或 no</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a status nor one of: %2</source>
        <translation>“%1”既不是状态码，也不是以下值之一：%2</translation>
    </message>
    <message>
        <source>there is no preset &quot;%1&quot;; did you mean %2?</source>
        <translation>没有名为“%1”的预设；是否想输入 %2？</translation>
    </message>
    <message>
        <source>CONNECT opens a tunnel; to use a proxy, set network.proxy</source>
        <translation>CONNECT 用于建立隧道；要使用代理，请设置 network.proxy</translation>
    </message>
    <message>
        <source>the request has its own %1 header; remove that, or set this to none</source>
        <translation>请求已自带 %1 标头；请删除该标头，或将此项设为 none</translation>
    </message>
    <message>
        <source>set either body or body_file, not both</source>
        <translation>body 和 body_file 只能设置其一</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read</source>
        <translation>%1 不是可读取的文件</translation>
    </message>
    <message>
        <source>HEAD cannot have a body</source>
        <translation>HEAD 不能带请求体</translation>
    </message>
    <message>
        <source>a fixed key needs a value</source>
        <translation>固定键需要一个值</translation>
    </message>
    <message>
        <source>a proxy is written like http://host:3128, socks5://host:1080 or socks5h://host:1080</source>
        <translation>代理的写法如 http://host:3128、socks5://host:1080 或 socks5h://host:1080</translation>
    </message>
    <message>
        <source>SOCKS5 allows at most 255 bytes for a user name or a password</source>
        <translation>SOCKS5 的用户名和密码各自最多 255 字节</translation>
    </message>
    <message>
        <source>the environment variable %1 cannot be used: %2</source>
        <translation>无法使用环境变量 %1：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not HOST:PORT:ADDRESS, such as api.example.com:443:192.0.2.7</source>
        <translation>“%1”不符合 HOST:PORT:ADDRESS 格式，如 api.example.com:443:192.0.2.7</translation>
    </message>
    <message>
        <source>this file has format %1 and needs a newer Stallscope</source>
        <translation>此文件的格式版本为 %1，需要更新版本的 Stallscope</translation>
    </message>
    <message>
        <source>it must be %1</source>
        <translation>必须为 %1</translation>
    </message>
    <message>
        <source>it is set twice</source>
        <translation>重复设置</translation>
    </message>
    <message>
        <source>there is no such setting; did you mean %1?</source>
        <translation>没有此设置项；是否想输入 %1？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not KEY=VALUE</source>
        <translation>“%1”不符合 KEY=VALUE 格式</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What this experiment is called.</source>
        <translation>此实验的名称。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>What to look at, and what to change.</source>
        <translation>要观察什么，以及要改动什么。</translation>
    </message>
    <message>
        <source>Start from the timeouts, retries and pool of a well-known client.</source>
        <translation>以某个常见客户端的超时、重试和连接池设置为起点。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>The HTTP method.</source>
        <translation>HTTP 方法。</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>An http or https URL; {{lab}} stands for the built-in server.</source>
        <translation>http 或 https URL；{{lab}} 代表内置服务器。</translation>
    </message>
    <message>
        <source>The request body, sent whole on every attempt.</source>
        <translation>请求体，每次尝试都完整发送。</translation>
    </message>
    <message>
        <source>Body file</source>
        <translation>请求体文件</translation>
    </message>
    <message>
        <source>A file to stream as the body, read anew on every attempt.</source>
        <translation>作为请求体流式发送的文件，每次尝试都重新读取。</translation>
    </message>
    <message>
        <source>Request id header</source>
        <translation>请求 ID 标头</translation>
    </message>
    <message>
        <source>The header that carries one id for all attempts of a call; empty for none.</source>
        <translation>携带请求 ID 的标头，一次调用的所有尝试共用同一个 ID；留空则不发送。</translation>
    </message>
    <message>
        <source>Follow redirects</source>
        <translation>跟随重定向</translation>
    </message>
    <message>
        <source>Follow redirects; each hop is an attempt, outside retry.max_attempts.</source>
        <translation>跟随重定向；每一跳都是一次尝试，但不计入 retry.max_attempts。</translation>
    </message>
    <message>
        <source>Max redirects</source>
        <translation>重定向上限</translation>
    </message>
    <message>
        <source>The most redirects that one call follows.</source>
        <translation>一次调用最多跟随的重定向次数。</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>Wait for 100 Continue</source>
        <translation>等待 100 Continue</translation>
    </message>
    <message>
        <source>Send Expect: 100-continue, and hold the body back this long for the server&apos;s go-ahead.</source>
        <translation>发送 Expect: 100-continue，并在此时长内暂缓发送请求体，等待服务器许可。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>The user name for basic.</source>
        <translation>basic 认证的用户名。</translation>
    </message>
    <message>
        <source>Credential</source>
        <translation>凭据</translation>
    </message>
    <message>
        <source>The token, password or key, best given as {{secret.NAME}}.</source>
        <translation>令牌、密码或密钥，最好写成 {{secret.NAME}}。</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>标头</translation>
    </message>
    <message>
        <source>The header that carries an API key.</source>
        <translation>携带 API 密钥的标头。</translation>
    </message>
    <message>
        <source>The longest wait for a free connection or HTTP/2 stream.</source>
        <translation>等待可用连接或 HTTP/2 流的最长时间。</translation>
    </message>
    <message>
        <source>The longest time to look up the host&apos;s addresses.</source>
        <translation>解析主机地址的最长时间。</translation>
    </message>
    <message>
        <source>The longest time to open a TCP connection, a proxy&apos;s tunnel included.</source>
        <translation>建立 TCP 连接的最长时间，包括代理隧道。</translation>
    </message>
    <message>
        <source>The longest time for the TLS handshake.</source>
        <translation>TLS 握手的最长时间。</translation>
    </message>
    <message>
        <source>The longest time for which sending the request may make no progress.</source>
        <translation>发送请求时允许没有进展的最长时间。</translation>
    </message>
    <message>
        <source>The longest time from the end of the request to the end of the final headers.</source>
        <translation>从请求发完到最终响应头收完的最长时间。</translation>
    </message>
    <message>
        <source>The longest silence in the response body.</source>
        <translation>响应体传输中允许的最长静默时间。</translation>
    </message>
    <message>
        <source>One attempt</source>
        <translation>单次尝试</translation>
    </message>
    <message>
        <source>The longest time for one attempt, all phases together.</source>
        <translation>一次尝试的最长时间，包括所有阶段。</translation>
    </message>
    <message>
        <source>Whole call</source>
        <translation>整次调用</translation>
    </message>
    <message>
        <source>The deadline of a call, with all its attempts and waits.</source>
        <translation>一次调用的截止时间，包括所有尝试和等待。</translation>
    </message>
    <message>
        <source>Count DNS and the TLS handshake against the connect limit too, as curl does.</source>
        <translation>像 curl 一样，将 DNS 和 TLS 握手也计入建连时限。</translation>
    </message>
    <message>
        <source>The most attempts in one call; 1 never retries.</source>
        <translation>一次调用的最大尝试次数；1 表示从不重试。</translation>
    </message>
    <message>
        <source>First wait</source>
        <translation>首次等待</translation>
    </message>
    <message>
        <source>The wait before the first retry, before jitter.</source>
        <translation>首次重试前的等待时间，不含抖动。</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>倍数</translation>
    </message>
    <message>
        <source>Each wait is this many times the one before.</source>
        <translation>每次等待时间相对于上一次的倍数。</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>最长等待</translation>
    </message>
    <message>
        <source>The wait stops growing here, before jitter.</source>
        <translation>等待时间增长的上限，不含抖动。</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>How waits are randomised, so that callers do not retry together.</source>
        <translation>等待时间的随机化方式，避免调用方同时重试。</translation>
    </message>
    <message>
        <source>Jitter factor</source>
        <translation>抖动系数</translation>
    </message>
    <message>
        <source>The spread of centered and added jitter, as a share of the wait.</source>
        <translation>centered 和 added 抖动的幅度，以占等待时间的比例表示。</translation>
    </message>
    <message>
        <source>Shortest wait</source>
        <translation>最短等待</translation>
    </message>
    <message>
        <source>Jitter never makes a wait shorter than this.</source>
        <translation>抖动不会使等待时间短于此值。</translation>
    </message>
    <message>
        <source>First retry at once</source>
        <translation>首次立即重试</translation>
    </message>
    <message>
        <source>Skip the wait before the first retry, as urllib3 does.</source>
        <translation>像 urllib3 一样，跳过首次重试前的等待。</translation>
    </message>
    <message>
        <source>The statuses that count as transient.</source>
        <translation>视为暂时性错误的状态码。</translation>
    </message>
    <message>
        <source>The statuses that count as transient only when they come with Retry-After.</source>
        <translation>仅在带有 Retry-After 时才视为暂时性错误的状态码。</translation>
    </message>
    <message>
        <source>Retry 409 with a key</source>
        <translation>带键时重试 409</translation>
    </message>
    <message>
        <source>Count 409 as transient when a key was sent: its first request may still be running.</source>
        <translation>发送了键时将 409 视为暂时性错误：该键的第一个请求可能仍在处理。</translation>
    </message>
    <message>
        <source>The failures that count as transient.</source>
        <translation>视为暂时性错误的失败类型。</translation>
    </message>
    <message>
        <source>Retry-After</source>
        <translation>Retry-After</translation>
    </message>
    <message>
        <source>How to treat the server&apos;s Retry-After. floor: wait at least that long. replace: wait exactly that long. ignore: use only the backoff.</source>
        <translation>如何处理服务器的 Retry-After。floor：至少等待这么久。replace：恰好等待这么久。ignore：只使用退避。</translation>
    </message>
    <message>
        <source>Retry-After only on</source>
        <translation>Retry-After 仅限</translation>
    </message>
    <message>
        <source>The only statuses whose Retry-After is heeded; empty for all.</source>
        <translation>只对这些状态码遵从 Retry-After；留空表示全部。</translation>
    </message>
    <message>
        <source>Longest Retry-After</source>
        <translation>最长 Retry-After</translation>
    </message>
    <message>
        <source>The longest Retry-After that is waited for.</source>
        <translation>愿意等待的最长 Retry-After。</translation>
    </message>
    <message>
        <source>If it is longer</source>
        <translation>超出时</translation>
    </message>
    <message>
        <source>Whether a longer Retry-After ends the call at once, or is cut to the longest.</source>
        <translation>Retry-After 超出上限时，是立即结束调用，还是缩短到上限。</translation>
    </message>
    <message>
        <source>Safe to repeat when</source>
        <translation>可安全重复的条件</translation>
    </message>
    <message>
        <source>Retry unsafe writes</source>
        <translation>重试不安全的写操作</translation>
    </message>
    <message>
        <source>Retry a write without a key even if it may have been processed; this is how people get charged twice.</source>
        <translation>即使不带键的写操作可能已被处理，也照样重试；重复扣款就是这样发生的。</translation>
    </message>
    <message>
        <source>When a reused connection closes with no response, resend at once without counting against max_attempts. &quot;safe&quot; resends only requests that are safe to repeat, as Go does; &quot;any&quot; resends all, as curl does.</source>
        <translation>复用的连接未获响应即关闭时，立即重发且不计入 max_attempts。&quot;safe&quot; 只重发可安全重复的请求，如同 Go；&quot;any&quot; 全部重发，如同 curl。</translation>
    </message>
    <message>
        <source>A pool of tokens shared by all calls (gRPC uses 10). Each failure takes one token, and retries stop while half or fewer are left.</source>
        <translation>所有调用共用的令牌数，gRPC 中为 10：每次失败消耗一个，剩余一半或更少时一律不再重试。</translation>
    </message>
    <message>
        <source>Budget refill</source>
        <translation>预算补充</translation>
    </message>
    <message>
        <source>The tokens that a success gives back.</source>
        <translation>每次成功返还的令牌数。</translation>
    </message>
    <message>
        <source>Use a breaker</source>
        <translation>使用熔断器</translation>
    </message>
    <message>
        <source>Fail calls without sending them while the server is failing.</source>
        <translation>服务器持续出错期间，不发送请求，直接让调用失败。</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>The share of failed calls that opens the breaker.</source>
        <translation>使熔断器打开的失败调用比例。</translation>
    </message>
    <message>
        <source>Minimum calls</source>
        <translation>最少调用数</translation>
    </message>
    <message>
        <source>It stays closed with fewer calls than this in the window.</source>
        <translation>窗口内的调用少于此数时，熔断器保持关闭。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>统计窗口</translation>
    </message>
    <message>
        <source>How far back calls are counted.</source>
        <translation>统计最近多长时间内的调用。</translation>
    </message>
    <message>
        <source>Open for</source>
        <translation>打开时长</translation>
    </message>
    <message>
        <source>How long it stays open before it lets one call try.</source>
        <translation>熔断器保持打开多久后放行一次试探调用。</translation>
    </message>
    <message>
        <source>Send an idempotency key, which lets writes be retried; that is safe only if the server honours it.</source>
        <translation>发送幂等键，使写操作可以重试；只有服务器遵守幂等键时才安全。</translation>
    </message>
    <message>
        <source>Fixed value</source>
        <translation>固定值</translation>
    </message>
    <message>
        <source>The key when it is fixed; {{call}} is the call&apos;s number.</source>
        <translation>使用固定键时的键值；{{call}} 是调用的编号。</translation>
    </message>
    <message>
        <source>The header that carries the key.</source>
        <translation>携带键的标头。</translation>
    </message>
    <message>
        <source>Quoted</source>
        <translation>加引号</translation>
    </message>
    <message>
        <source>Put the key in double quotes, as the IETF draft does; Stripe takes it bare.</source>
        <translation>按 IETF 草案用双引号括起键；Stripe 则不加引号。</translation>
    </message>
    <message>
        <source>Reserve (claim) each idempotency key in a store before sending it, so that no other run sends the same key: off, local, or redis://HOST:PORT.</source>
        <translation>发送前先在存储中占用每个幂等键，以免其他运行发送同一个键：off、local 或 redis://HOST:PORT。</translation>
    </message>
    <message>
        <source>Claims expire after</source>
        <translation>占用有效期</translation>
    </message>
    <message>
        <source>How long the store remembers a key.</source>
        <translation>存储保留一个键的时长。</translation>
    </message>
    <message>
        <source>The most open connections to one host; further attempts wait.</source>
        <translation>到单个主机的最大连接数；超出的尝试需等待。</translation>
    </message>
    <message>
        <source>Idle per host</source>
        <translation>每主机空闲数</translation>
    </message>
    <message>
        <source>The most idle connections kept for one host; 0 keeps none.</source>
        <translation>为单个主机保留的最大空闲连接数；0 表示不保留。</translation>
    </message>
    <message>
        <source>Idle in total</source>
        <translation>空闲总数</translation>
    </message>
    <message>
        <source>The most idle connections kept for all hosts; the longest idle goes first.</source>
        <translation>为所有主机保留的最大空闲连接数；空闲最久的先关闭。</translation>
    </message>
    <message>
        <source>Idle timeout</source>
        <translation>空闲超时</translation>
    </message>
    <message>
        <source>Close a connection that has been idle this long.</source>
        <translation>连接空闲达到此时长后将其关闭。</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>存活期</translation>
    </message>
    <message>
        <source>Start no request on a connection older than this.</source>
        <translation>不在存活超过此时长的连接上发起请求。</translation>
    </message>
    <message>
        <source>TCP keepalive</source>
        <translation>TCP 保活</translation>
    </message>
    <message>
        <source>Probe a silent connection this often, rounded up to whole seconds.</source>
        <translation>探测静默连接的间隔，向上取整到秒。</translation>
    </message>
    <message>
        <source>Drain limit</source>
        <translation>排空上限</translation>
    </message>
    <message>
        <source>Read up to this much of an error response&apos;s body, so that the connection can be reused. If the body is larger, close the connection.</source>
        <translation>最多读取这么多错误响应体，以便复用连接。响应体更大时则关闭连接。</translation>
    </message>
    <message>
        <source>HTTP/2</source>
        <translation>HTTP/2</translation>
    </message>
    <message>
        <source>auto: use HTTP/2 if the TLS handshake offers it. off: never use it. prior-knowledge: always use it, without negotiating.</source>
        <translation>auto：TLS 握手提供 HTTP/2 时使用。off：从不使用。prior-knowledge：不经协商始终使用。</translation>
    </message>
    <message>
        <source>Imitate a common client bug. client-per-call: a new pool for each call. close-unread: close responses without reading them. leak-body: neither read nor close them.</source>
        <translation>模拟常见的客户端缺陷。client-per-call：每次调用新建连接池。close-unread：未读响应就关闭。leak-body：既不读取也不关闭。</translation>
    </message>
    <message>
        <source>Verify the server</source>
        <translation>验证服务器</translation>
    </message>
    <message>
        <source>Check the server&apos;s certificate and name.</source>
        <translation>检查服务器的证书和名称。</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>CA 文件</translation>
    </message>
    <message>
        <source>Trust the PEM certificates in this file instead of the system&apos;s.</source>
        <translation>信任此文件中的 PEM 证书，而非系统证书。</translation>
    </message>
    <message>
        <source>Oldest version</source>
        <translation>最低版本</translation>
    </message>
    <message>
        <source>The oldest TLS version to accept.</source>
        <translation>可接受的最低 TLS 版本。</translation>
    </message>
    <message>
        <source>Client key</source>
        <translation>客户端私钥</translation>
    </message>
    <message>
        <source>The certificate&apos;s PEM private key, if it is in a file of its own.</source>
        <translation>证书的 PEM 私钥（如果它在单独的文件中）。</translation>
    </message>
    <message>
        <source>Key password</source>
        <translation>私钥密码</translation>
    </message>
    <message>
        <source>An http, socks5 or socks5h URL; env follows http_proxy, https_proxy, all_proxy and no_proxy; off uses none.</source>
        <translation>http、socks5 或 socks5h URL；env 表示遵循 http_proxy、https_proxy、all_proxy 和 no_proxy；off 表示不用代理。</translation>
    </message>
    <message>
        <source>No proxy for</source>
        <translation>不经代理</translation>
    </message>
    <message>
        <source>Hosts, domains and subnets to reach directly.</source>
        <translation>直接访问的主机、域名和子网。</translation>
    </message>
    <message>
        <source>Tunnel plain HTTP</source>
        <translation>明文 HTTP 走隧道</translation>
    </message>
    <message>
        <source>Use CONNECT for http URLs too, so that the proxy&apos;s time shows apart from the server&apos;s.</source>
        <translation>对 http URL 也使用 CONNECT，以便分开显示代理和服务器的耗时。</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Entries HOST:PORT:ADDRESS that replace DNS; repeat a host to give it several addresses.</source>
        <translation>用于替代 DNS 的 HOST:PORT:ADDRESS 条目；重复同一主机可为其指定多个地址。</translation>
    </message>
    <message>
        <source>Concurrency</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>How many callers run in parallel. Each starts its next call when its previous one has ended.</source>
        <translation>并行运行的调用方数量。每个调用方在上一次调用结束后发起下一次。</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>突发</translation>
    </message>
    <message>
        <source>Start this many calls together, wait for all, pause, and again.</source>
        <translation>同时发起这么多调用，等待全部结束，暂停后再重复。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>The pause between bursts, or between one caller&apos;s calls.</source>
        <translation>两次突发之间，或同一调用方两次调用之间的间隔。</translation>
    </message>
    <message>
        <source>Calls per second</source>
        <translation>每秒调用数</translation>
    </message>
    <message>
        <source>Start calls at this rate, whatever the server does.</source>
        <translation>按此速率发起调用，不论服务器表现如何。</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Injected faults</source>
        <translation>注入的故障</translation>
    </message>
    <message>
        <source>Faults that Stallscope injects on the client side, so they work against any server. Each attempt of a call takes the next step, and the last step repeats.</source>
        <translation>Stallscope 在客户端注入的故障，因此适用于任何服务器。调用的每次尝试执行下一个步骤，最后一步会重复。</translation>
    </message>
    <message>
        <source>Cure</source>
        <translation>修复方案</translation>
    </message>
    <message>
        <source>The name of this scenario&apos;s suggested fix (its cure).</source>
        <translation>此场景建议的修复方案的名称。</translation>
    </message>
    <message>
        <source>Cure&apos;s settings</source>
        <translation>修复方案的设置</translation>
    </message>
    <message>
        <source>KEY=VALUE entries that --cure, or the window&apos;s button, applies.</source>
        <translation>由 --cure 或窗口中的按钮应用的 KEY=VALUE 条目。</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>How the lab (the built-in test server) answers. Each request takes the next step, and the last step repeats.</source>
        <translation>实验室（内置测试服务器）如何响应。每个请求执行下一个步骤，最后一步会重复。</translation>
    </message>
    <message>
        <source>Script scope</source>
        <translation>脚本作用范围</translation>
    </message>
    <message>
        <source>Whether each call starts the script anew, or all share one.</source>
        <translation>每次调用各自从头执行脚本，还是所有调用共用一份。</translation>
    </message>
    <message>
        <source>Listener</source>
        <translation>监听器</translation>
    </message>
    <message>
        <source>What happens to a new connection.</source>
        <translation>如何处理新连接。</translation>
    </message>
    <message>
        <source>Serve HTTPS, with a certificate made at start.</source>
        <translation>提供 HTTPS 服务，使用启动时生成的证书。</translation>
    </message>
    <message>
        <source>How long the lab keeps a connection between requests.</source>
        <translation>实验室在两次请求之间保留连接的时长。</translation>
    </message>
    <message>
        <source>When idle too long</source>
        <translation>空闲过久时</translation>
    </message>
    <message>
        <source>What the lab does with a connection that is idle too long. close: closes it. 408: sends 408, then closes. race: closes just as the next request arrives. drop: silently ignores it from then on.</source>
        <translation>实验室如何处理空闲过久的连接。close：关闭。408：返回 408 后关闭。race：恰在下一个请求到达时关闭。drop：从此静默忽略该连接。</translation>
    </message>
    <message>
        <source>Requests per connection</source>
        <translation>每连接请求数</translation>
    </message>
    <message>
        <source>Close a connection after this many requests.</source>
        <translation>处理这么多请求后关闭连接。</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>How many requests the lab works on at once.</source>
        <translation>实验室同时处理的请求数。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>How many more may wait for capacity; the rest get 503.</source>
        <translation>满载时还可排队等待的请求数；其余返回 503。</translation>
    </message>
    <message>
        <source>Keep a ledger</source>
        <translation>记录账本</translation>
    </message>
    <message>
        <source>Have the lab record an effect for each write: a charge, an order, a new version or a deletion.</source>
        <translation>让实验室为每个写操作记录一个副作用：扣款、订单、新版本或删除。</translation>
    </message>
    <message>
        <source>Idempotency keys</source>
        <translation>幂等键</translation>
    </message>
    <message>
        <source>Whether the lab honours idempotency keys, honours and requires them, or ignores them.</source>
        <translation>实验室是遵守幂等键、遵守且强制要求幂等键，还是将其忽略。</translation>
    </message>
    <message>
        <source>Keys expire after</source>
        <translation>键有效期</translation>
    </message>
    <message>
        <source>How long after its first request the lab remembers a key.</source>
        <translation>自键的第一个请求起，实验室保留该键的时长。</translation>
    </message>
    <message>
        <source>Soft delete</source>
        <translation>软删除</translation>
    </message>
    <message>
        <source>Answer a repeated DELETE with success, not 404.</source>
        <translation>对重复的 DELETE 返回成功，而非 404。</translation>
    </message>
    <message>
        <source>Slow clients</source>
        <translation>慢客户端</translation>
    </message>
    <message>
        <source>Disconnect a client that takes this long to send its headers, pauses this long in its body, or reads none of the reply for this long.</source>
        <translation>客户端发送请求头、在请求体中静默或不读取响应达到此时长时，断开其连接。</translation>
    </message>
    <message>
        <source>Largest body</source>
        <translation>请求体上限</translation>
    </message>
    <message>
        <source>Answer a larger request with 413.</source>
        <translation>对更大的请求返回 413。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IP address</source>
        <translation>“%1”不是 IP 地址</translation>
    </message>
    <message>
        <source>an IP address</source>
        <translation>IP 地址</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Where the lab listens; any but a loopback address lets other machines in.</source>
        <translation>实验室监听的地址；使用非环回地址会允许其他机器访问。</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>The lab&apos;s port; 0 picks a free one.</source>
        <translation>实验室的端口；0 表示自动选择空闲端口。</translation>
    </message>
    <message>
        <source>in step &quot;%1&quot;: %2</source>
        <translation>步骤“%1”中：%2</translation>
    </message>
    <message>
        <source>a step is empty</source>
        <translation>有一个步骤为空</translation>
    </message>
    <message>
        <source>%1 takes no options</source>
        <translation>%1 不接受选项</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an option here; use %2=</source>
        <translation>“%1”不是此处可用的选项；请使用 %2=</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3</source>
        <translation>“%1”不是 %2 到 %3 之间的整数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3</source>
        <translation>“%1”不是 %2 到 %3 之间的数字</translation>
    </message>
    <message>
        <source>the variables expand to too much text, or are nested too deeply</source>
        <translation>变量展开后的文本过多，或嵌套过深</translation>
    </message>
    <message>
        <source>a {{ is never closed; write {{{{ for literal braces</source>
        <translation>有一个 {{ 未闭合；要表示花括号本身，请写 {{{{</translation>
    </message>
    <message>
        <source>the environment variable %1 is not set</source>
        <translation>未设置环境变量 %1</translation>
    </message>
    <message>
        <source>{{%1}} is not defined; add it to the variables, or write {{{{ for literal braces</source>
        <translation>{{%1}} 未定义；请将其添加到变量中，或写 {{{{ 表示花括号本身</translation>
    </message>
    <message>
        <source>{{%1}} is defined in terms of itself</source>
        <translation>{{%1}} 的定义引用了自身</translation>
    </message>
    <message>
        <source>a secret&apos;s name may hold only letters, digits, _ and -</source>
        <translation>机密名称只能包含字母、数字、_ 和 -</translation>
    </message>
    <message>
        <source>a variable&apos;s name may hold only letters, digits, _ and -</source>
        <translation>变量名称只能包含字母、数字、_ 和 -</translation>
    </message>
    <message>
        <source>{{%1}} is built in; choose another name</source>
        <translation>{{%1}} 是内置变量；请换一个名称</translation>
    </message>
    <message>
        <source>cannot make the folder %1</source>
        <translation>无法创建文件夹 %1</translation>
    </message>
    <message>
        <source>cannot open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>%1 has format %2 and needs a newer Stallscope</source>
        <translation>%1 的格式版本为 %2，需要更新版本的 Stallscope</translation>
    </message>
    <message>
        <source>cannot use %1: %2</source>
        <translation>无法使用 %1：%2</translation>
    </message>
    <message>
        <source>the history has no run @%1</source>
        <translation>历史记录中没有运行 @%1</translation>
    </message>
    <message>
        <source>the history is empty</source>
        <translation>历史记录为空</translation>
    </message>
    <message>
        <source>the key store %1 gave no answer within %2</source>
        <translation>键存储 %1 在 %2 内未应答</translation>
    </message>
    <message>
        <source>a claim has format %1 and needs a newer Stallscope</source>
        <translation>某条占用记录的格式版本为 %1，需要更新版本的 Stallscope</translation>
    </message>
    <message>
        <source>a claim in the key store is damaged</source>
        <translation>键存储中有一条占用记录已损坏</translation>
    </message>
    <message>
        <source>a store is off, local, or like redis://:{{secret.NAME}}@host:6379/0</source>
        <translation>存储应为 off、local，或形如 redis://:{{secret.NAME}}@host:6379/0</translation>
    </message>
    <message>
        <source>%1 does not answer like Redis</source>
        <translation>%1 的应答不像 Redis</translation>
    </message>
    <message>
        <source>%1 refused: %2</source>
        <translation>%1 已拒绝：%2</translation>
    </message>
    <message>
        <source>no answer within %1</source>
        <translation>%1 内无应答</translation>
    </message>
    <message>
        <source>cannot reach %1: %2</source>
        <translation>无法访问 %1：%2</translation>
    </message>
    <message>
        <source>no unlocked keyring answered (such as GNOME Keyring or KWallet)</source>
        <translation>没有已解锁的钥匙串应答（如 GNOME Keyring 或 KWallet）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a host name nor an origin such as https://example.com:8443</source>
        <translation>“%1”既不是主机名，也不是 https://example.com:8443 这样的源</translation>
    </message>
    <message>
        <source>this is not a run file: its JSON is damaged or cut short (%1)</source>
        <translation>这不是运行文件：其 JSON 已损坏或不完整（%1）</translation>
    </message>
    <message>
        <source>this run has format %1 and needs a newer Stallscope</source>
        <translation>此运行的格式版本为 %1，需要更新版本的 Stallscope</translation>
    </message>
    <message>
        <source>this is not a run file: it lacks &quot;format&quot; or &quot;calls&quot;</source>
        <translation>这不是运行文件：缺少 &quot;format&quot; 或 &quot;calls&quot;</translation>
    </message>
    <message>
        <source>the run file is damaged: %1 is missing or wrong</source>
        <translation>运行文件已损坏：%1 缺失或有误</translation>
    </message>
    <message>
        <source>Stopped by the user</source>
        <translation>已被用户停止</translation>
    </message>
    <message>
        <source>%1, after %2 of %3 bytes</source>
        <translation>%1，已收到 %3 字节中的 %2 字节</translation>
    </message>
    <message>
        <source>The body is not valid %1</source>
        <translation>响应体不是有效的 %1</translation>
    </message>
    <message>
        <source>Stopped decoding: %1 of %2 had grown to %3</source>
        <translation>已停止解码：%1 的 %2 数据已膨胀到 %3</translation>
    </message>
    <message>
        <source>The body&apos;s %1 stream stops short</source>
        <translation>响应体的 %1 流不完整</translation>
    </message>
    <message>
        <source>The server closed the connection in the middle of the body</source>
        <translation>服务器在响应体中途关闭了连接</translation>
    </message>
    <message>
        <source>The server closed the connection</source>
        <translation>服务器关闭了连接</translation>
    </message>
    <message>
        <source>The server reset the connection</source>
        <translation>服务器重置了连接</translation>
    </message>
    <message>
        <source>The connection was lost (%1)</source>
        <translation>连接已丢失（%1）</translation>
    </message>
    <message>
        <source>This machine, not the server, failed: %1</source>
        <translation>出错的是本机，而非服务器：%1</translation>
    </message>
    <message>
        <source>%1 refused the connection</source>
        <translation>%1 拒绝了连接</translation>
    </message>
    <message>
        <source>%1 cannot be reached (%2)</source>
        <translation>无法访问 %1（%2）</translation>
    </message>
    <message>
        <source>Cannot find %1 (%2)</source>
        <translation>找不到 %1（%2）</translation>
    </message>
    <message>
        <source>Cannot connect to the proxy: %1</source>
        <translation>无法连接到代理：%1</translation>
    </message>
    <message>
        <source>The proxy dropped the connection</source>
        <translation>代理断开了连接</translation>
    </message>
    <message>
        <source>The connection was reset</source>
        <translation>连接被重置</translation>
    </message>
    <message>
        <source>HTTP/2 broke down (%1)</source>
        <translation>HTTP/2 通信中断（%1）</translation>
    </message>
    <message>
        <source>The server does not speak HTTP/2</source>
        <translation>服务器不支持 HTTP/2</translation>
    </message>
    <message>
        <source>The server ended the connection before it took this request (GOAWAY, %1)</source>
        <translation>服务器在接受此请求前结束了连接（GOAWAY，%1）</translation>
    </message>
    <message>
        <source>%1 (after GOAWAY, %2)</source>
        <translation>%1（在 GOAWAY 之后，%2）</translation>
    </message>
    <message>
        <source>The server refused the stream</source>
        <translation>服务器拒绝了该流</translation>
    </message>
    <message>
        <source>The server reset the stream (%1)</source>
        <translation>服务器重置了该流（%1）</translation>
    </message>
    <message>
        <source>The stream ended without a final status</source>
        <translation>流已结束，但没有最终状态码</translation>
    </message>
    <message>
        <source>The server ended the stream in the middle of the body</source>
        <translation>服务器在响应体中途结束了流</translation>
    </message>
    <message>
        <source>The body is longer than its Content-Length</source>
        <translation>响应体长于其 Content-Length</translation>
    </message>
    <message>
        <source>waiting for a free connection</source>
        <translation>等待可用连接</translation>
    </message>
    <message>
        <source>looking up the host</source>
        <translation>解析主机</translation>
    </message>
    <message>
        <source>connecting</source>
        <translation>建立连接</translation>
    </message>
    <message>
        <source>waiting for the proxy&apos;s tunnel</source>
        <translation>等待代理隧道</translation>
    </message>
    <message>
        <source>in the TLS handshake</source>
        <translation>进行 TLS 握手</translation>
    </message>
    <message>
        <source>sending the request</source>
        <translation>发送请求</translation>
    </message>
    <message>
        <source>waiting for response headers</source>
        <translation>等待响应头</translation>
    </message>
    <message>
        <source>reading the body</source>
        <translation>读取响应体</translation>
    </message>
    <message>
        <source>No free connection within %1</source>
        <translation>%1 内没有可用连接</translation>
    </message>
    <message>
        <source>No answer from DNS within %1</source>
        <translation>%1 内 DNS 无应答</translation>
    </message>
    <message>
        <source>No tunnel from the proxy within %1</source>
        <translation>%1 内代理未建立隧道</translation>
    </message>
    <message>
        <source>No connection within %1</source>
        <translation>%1 内未建立连接</translation>
    </message>
    <message>
        <source>No TLS handshake within %1</source>
        <translation>%1 内未完成 TLS 握手</translation>
    </message>
    <message>
        <source>The server took no byte of the request for %1</source>
        <translation>服务器已有 %1 未接收任何请求字节</translation>
    </message>
    <message>
        <source>No response headers within %1</source>
        <translation>%1 内未收到响应头</translation>
    </message>
    <message>
        <source>The body was silent for %1</source>
        <translation>响应体静默了 %1</translation>
    </message>
    <message>
        <source>The attempt&apos;s %1 ran out while %2</source>
        <translation>%2时，本次尝试的 %1 时限已到</translation>
    </message>
    <message>
        <source>The call&apos;s deadline of %1 passed while %2</source>
        <translation>%2时，已超过调用的截止时间 %1</translation>
    </message>
    <message>
        <source>The proxy does not speak SOCKS5</source>
        <translation>代理不支持 SOCKS5</translation>
    </message>
    <message>
        <source>The proxy wants credentials</source>
        <translation>代理要求提供凭据</translation>
    </message>
    <message>
        <source>The proxy refused our credentials</source>
        <translation>代理拒绝了本端的凭据</translation>
    </message>
    <message>
        <source>The proxy&apos;s answer cannot be read: %1</source>
        <translation>无法解析代理的应答：%1</translation>
    </message>
    <message>
        <source>The proxy wants credentials (%1)</source>
        <translation>代理要求提供凭据（%1）</translation>
    </message>
    <message>
        <source>The proxy refused our credentials (%1)</source>
        <translation>代理拒绝了本端的凭据（%1）</translation>
    </message>
    <message>
        <source>The proxy could not reach the server (%1)</source>
        <translation>代理无法访问服务器（%1）</translation>
    </message>
    <message>
        <source>The proxy would not open a tunnel (%1)</source>
        <translation>代理拒绝建立隧道（%1）</translation>
    </message>
    <message>
        <source>The server refused the proxy&apos;s connection</source>
        <translation>服务器拒绝了代理的连接</translation>
    </message>
    <message>
        <source>The proxy could not reach the server (SOCKS code %1)</source>
        <translation>代理无法访问服务器（SOCKS 代码 %1）</translation>
    </message>
    <message>
        <source>The proxy would not open a tunnel (SOCKS code %1)</source>
        <translation>代理拒绝建立隧道（SOCKS 代码 %1）</translation>
    </message>
    <message>
        <source>Limit: %1. Phase: %2.</source>
        <translation>时限：%1。阶段：%2。</translation>
    </message>
    <message>
        <source>In the lab</source>
        <translation>在实验室中</translation>
    </message>
    <message>
        <source>Step: %1.</source>
        <translation>步骤：%1。</translation>
    </message>
    <message>
        <source>Not sent: %1</source>
        <translation>未发送：%1</translation>
    </message>
    <message>
        <source>Over the whole call, %1.</source>
        <translation>就整次调用而言，%1。</translation>
    </message>
    <message>
        <source>Connection #%1</source>
        <translation>连接 #%1</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>follow redirects</source>
        <translation>跟随重定向</translation>
    </message>
    <message>
        <source>no redirects</source>
        <translation>不跟随重定向</translation>
    </message>
    <message>
        <source>headers %1, call %2</source>
        <translation>响应头 %1，调用 %2</translation>
    </message>
    <message>
        <source>%1 attempts, jitter %2</source>
        <translation>%1 次尝试，抖动 %2</translation>
    </message>
    <message>
        <source>own header</source>
        <translation>自带标头</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>无键</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>键 %1</translation>
    </message>
    <message>
        <source>%1 idle, %2</source>
        <translation>空闲 %1 个，%2</translation>
    </message>
    <message>
        <source>%1 open, %2</source>
        <translation>连接 %1 个，%2</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n 次调用</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 a second</source>
        <translation>%1，每秒 %2 次</translation>
    </message>
    <message>
        <source>%1, bursts of %2</source>
        <translation>%1，每批 %2 次</translation>
    </message>
    <message>
        <source>%1, %2 at once</source>
        <translation>%1，并发 %2</translation>
    </message>
    <message>
        <source>not verified</source>
        <translation>不验证</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>client certificate</source>
        <translation>客户端证书</translation>
    </message>
    <message>
        <source>chosen addresses</source>
        <translation>指定地址</translation>
    </message>
    <message>
        <source>proxy as in env</source>
        <translation>代理取自环境变量</translation>
    </message>
    <message>
        <source>direct</source>
        <translation>直连</translation>
    </message>
    <message>
        <source>own proxy</source>
        <translation>自定义代理</translation>
    </message>
    <message>
        <source>not in use</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>opens at %1</source>
        <translation>达到 %1 时打开</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Send this?</source>
        <translation>确定发送？</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>始终允许</translation>
    </message>
    <message>
        <source>Secret %1</source>
        <translation>机密 %1</translation>
    </message>
    <message>
        <source>Its value, to be kept in memory until you quit:</source>
        <translation>它的值（保存在内存中，直到退出）：</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>the window needs a display and a build with STALLSCOPE_WINDOW; see --help</source>
        <translation>窗口需要显示器，并且构建时须启用 STALLSCOPE_WINDOW；参见 --help</translation>
    </message>
    <message>
        <source>The count did not move for the first write, so it proves nothing.</source>
        <translation>第一次写入后计数没有变化，因此它不能说明任何问题。</translation>
    </message>
    <message>
        <source>The runs share an idempotency key, so a later one may have been answered from the first. Use a key per call.</source>
        <translation>这些运行使用了同一个幂等键，后面的运行可能得到的是第一次的结果。请为每次调用使用单独的键。</translation>
    </message>
    <message>
        <source>To send it again all the same, clear its claim.</source>
        <translation>如果仍要再次发送，请清除它的占用记录。</translation>
    </message>
    <message>
        <source>The key store had not answered by then.</source>
        <translation>键存储到那时仍未应答。</translation>
    </message>
    <message>
        <source>The headers in the file %1 were left out.</source>
        <translation>已略去文件 %1 中的请求头。</translation>
    </message>
    <message>
        <source>The method is sent in capitals.</source>
        <translation>方法将以大写发送。</translation>
    </message>
    <message>
        <source>With --request, curl keeps the method after a redirect; here a 303 makes it GET, and so do a 301 and a 302 after POST.</source>
        <translation>使用 --request 时，curl 在重定向后保留方法；这里遇到 303 会改为 GET，POST 遇到 301 和 302 也是如此。</translation>
    </message>
    <message>
        <source>The credentials were left out: of the HTTP password schemes Stallscope supports only Basic, which would send the password itself.</source>
        <translation>已略去凭据：在 HTTP 密码认证方式中，Stallscope 只支持 Basic，而它会发送密码本身。</translation>
    </message>
    <message>
        <source>With --fail, curl retries every status from 400; here only those in retry.statuses.</source>
        <translation>使用 --fail 时，curl 会重试 400 及以上的所有状态；这里只重试 retry.statuses 中的状态。</translation>
    </message>
    <message>
        <source>The file lacks the credentials; replace each %1 before you run it.</source>
        <translation>文件中缺少凭据；运行前请替换每一处 %1。</translation>
    </message>
    <message>
        <source>no reply</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>Each CREDENTIAL_n is an environment variable to set, in place of a credential that was not recorded.</source>
        <translation>每个 CREDENTIAL_n 都是需要设置的环境变量，用来代替未被记录的凭据。</translation>
    </message>
    <message>
        <source>What comes before the command is not run: %1 …</source>
        <translation>命令之前的内容不会执行：%1 …</translation>
    </message>
    <message>
        <source>Curly quotes do not quote; replace them with straight ones, and paste again.</source>
        <translation>弯引号不起引号作用；请换成直引号后重新粘贴。</translation>
    </message>
    <message>
        <source>the other body must differ from the request&apos;s</source>
        <translation>另一个正文必须与请求的正文不同</translation>
    </message>
    <message>
        <source>The last, with the key %1, was under way and may have been processed.</source>
        <translation>最后一次（键为 %1）正在进行，可能已被处理。</translation>
    </message>
    <message numerus="yes">
        <source>It was stopped after %n write(s).</source>
        <translation>
            <numerusform>已在 %n 次写入后停止。</numerusform>
        </translation>
    </message>
    <message>
        <source>Write %1 of %2</source>
        <translation>第 %1 次写入，共 %2 次</translation>
    </message>
    <message>
        <source>The reply was %1, and many servers close after an error. Probe a URL that succeeds.</source>
        <translation>响应是 %1，而许多服务器在出错后会关闭连接。请探测一个能成功的 URL。</translation>
    </message>
    <message>
        <source>its local ports are used up, or it has no address for that network</source>
        <translation>本地端口已用尽，或者本机没有该网络的地址</translation>
    </message>
    <message>
        <source>By then, the first of them had received %1 of its response body.</source>
        <translation>到那时，其中第一次尝试已收到 %1 响应体。</translation>
    </message>
    <message>
        <source>Call %1 had been in the %2 phase for %3.</source>
        <translation>调用 %1 已在 %2 阶段停留 %3。</translation>
    </message>
    <message>
        <source>this key is nested too deeply</source>
        <translation>此键嵌套过深</translation>
    </message>
    <message>
        <source>Delay in Stallscope</source>
        <translation>Stallscope 内部延迟</translation>
    </message>
    <message>
        <source>%1 of the send phase was spent inside Stallscope</source>
        <translation>send 阶段中有 %1 花在 Stallscope 内部</translation>
    </message>
    <message>
        <source>Sent as %1</source>
        <translation>实际发送为 %1</translation>
    </message>
    <message>
        <source>The server treated the different body as a repeat and reported success, so a key reused by mistake goes unnoticed.</source>
        <translation>服务器把不同的请求体当作重复请求并报告成功，因此误用同一个键时不会被发现。</translation>
    </message>
    <message>
        <source>The request is redirected to %1. An audit follows no redirect, so audit that URL.</source>
        <translation>请求被重定向到 %1。审计不跟随重定向，请直接审计该 URL。</translation>
    </message>
    <message>
        <source>The request went through the proxy %1, so this may be its doing and not the server&apos;s.</source>
        <translation>请求经过了代理 %1，因此这可能是代理而非服务器造成的。</translation>
    </message>
    <message>
        <source>the idempotency key counts as a credential, and the Location is another origin</source>
        <translation>幂等键被视为凭据，而 Location 指向其他源</translation>
    </message>
    <message>
        <source>%1 is the input, and would be overwritten</source>
        <translation>%1 是输入文件，会被覆盖</translation>
    </message>
    <message>
        <source>A variable in a path is not filled in; correct %1.</source>
        <translation>路径中的变量不会被替换；请修正 %1。</translation>
    </message>
    <message>
        <source>it must be above 0; for none, freeze the connection</source>
        <translation>该值必须大于 0；要完全停止传输请冻结连接</translation>
    </message>
    <message>
        <source>give a number of times or a length of time, not both</source>
        <translation>次数和时长只能指定其一</translation>
    </message>
    <message>
        <source>it must be less than the size</source>
        <translation>该值必须小于大小</translation>
    </message>
    <message>
        <source>it must be at least 1ms</source>
        <translation>该值至少为 1ms</translation>
    </message>
    <message>
        <source>Request headers</source>
        <translation>请求头</translation>
    </message>
    <message>
        <source>attempt %1, call %2</source>
        <translation>尝试 %1，调用 %2</translation>
    </message>
    <message>
        <source>Recommends timeout, retry and pool settings from a saved run, with the reason for each.</source>
        <translation>根据已保存的运行推荐超时、重试和连接池设置，并给出每项的理由。</translation>
    </message>
    <message>
        <source>Run the scenario without the advice and with it, and compare.</source>
        <translation>分别在不采用和采用建议时运行场景，并作比较。</translation>
    </message>
    <message>
        <source>Save the scenario with the advice.</source>
        <translation>保存采用建议后的场景。</translation>
    </message>
    <message>
        <source>this run watched someone else&apos;s client, which cannot be run again from here</source>
        <translation>此运行观察的是其他客户端，无法从这里再次运行</translation>
    </message>
    <message>
        <source>saved runs are compared as they are, and take only --json and --report</source>
        <translation>已保存的运行按原样比较，只接受 --json 和 --report</translation>
    </message>
    <message>
        <source>Save a before-and-after report: Markdown for FILE.md, else HTML.</source>
        <translation>保存前后对比报告：FILE.md 为 Markdown，否则为 HTML。</translation>
    </message>
    <message>
        <source>give a whole number from 20 to 50000</source>
        <translation>请给出 20 到 50000 之间的整数</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>…另有 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, which fails a check</source>
        <translation>%1，未通过某项检查</translation>
    </message>
    <message>
        <source>%1 UTC  call %2, attempt %3: %4</source>
        <translation>%1 UTC  调用 %2，尝试 %3：%4</translation>
    </message>
    <message>
        <source>Save a JUnit report, with a test case for each check.</source>
        <translation>保存 JUnit 报告，每项检查对应一个测试用例。</translation>
    </message>
    <message>
        <source>the run was cut short: %1</source>
        <translation>运行被提前终止：%1</translation>
    </message>
    <message>
        <source>Connect to this Unix socket.</source>
        <translation>连接到此 Unix 套接字。</translation>
    </message>
    <message>
        <source>Require this, such as &quot;p99 &lt; 300ms&quot; or &quot;status == 201&quot;. Checks decide the exit status.</source>
        <translation>要求满足此条件，如 &quot;p99 &lt; 300ms&quot; 或 &quot;status == 201&quot;。退出码由检查决定。</translation>
    </message>
    <message>
        <source>seen: %1</source>
        <translation>实际：%1</translation>
    </message>
    <message>
        <source>The server asked for HTTP/1.1.</source>
        <translation>服务器要求使用 HTTP/1.1。</translation>
    </message>
    <message>
        <source>a store needs one key for each call, not one per attempt</source>
        <translation>键存储要求每次调用一个键，而非每次尝试一个</translation>
    </message>
    <message>
        <source>an FTP proxy, or a proxy with headers of its own, is not supported</source>
        <translation>不支持 FTP 代理或自带头部的代理</translation>
    </message>
    <message>
        <source>its TLS configuration asks for a version below 1.2, chosen ciphers or curves, OCSP or backend options, which are not supported</source>
        <translation>其 TLS 配置要求低于 1.2 的版本、指定的密码套件或曲线、OCSP 或后端选项，这些均不受支持</translation>
    </message>
    <message>
        <source>a client&apos;s calls cannot share a key; give each request its own</source>
        <translation>同一客户端的调用不能共用一个键；请为每个请求单独指定</translation>
    </message>
    <message>
        <source>no call has ended yet</source>
        <translation>尚无调用结束</translation>
    </message>
    <message>
        <source>The server asked for a login.</source>
        <translation>服务器要求登录。</translation>
    </message>
    <message>
        <source>The proxy asked for a login.</source>
        <translation>代理要求登录。</translation>
    </message>
    <message>
        <source>The program chose to ignore what is wrong with the certificate.</source>
        <translation>程序选择忽略证书的问题。</translation>
    </message>
    <message>
        <source>the redirect policy does not allow it</source>
        <translation>重定向策略不允许</translation>
    </message>
    <message>
        <source>the body&apos;s device is not open for reading</source>
        <translation>正文的设备未以读取方式打开</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a method that can be sent</source>
        <translation>“%1”不是可发送的方法</translation>
    </message>
    <message>
        <source>a synchronous request is not supported</source>
        <translation>不支持同步请求</translation>
    </message>
    <message>
        <source>the idempotency key is empty, holds a control character, or is given twice</source>
        <translation>幂等键为空、含控制字符或重复给出</translation>
    </message>
    <message>
        <source>No byte moved within the transfer timeout</source>
        <translation>传输超时内没有任何字节传输</translation>
    </message>
    <message>
        <source>This manager uses no cache</source>
        <translation>此管理器不使用缓存</translation>
    </message>
    <message>
        <source>Operation canceled</source>
        <translation>操作已取消</translation>
    </message>
    <message>
        <source>advice needs at least 5 successful attempts, and is good from 300; this run has %1</source>
        <translation>给出建议至少需要 5 次成功的尝试，300 次以上才可靠；此运行只有 %1 次</translation>
    </message>
    <message>
        <source>The slow calls share a cause (queueing, a server pause or a rate limit), so timing them out sooner would only add load. The advised timeouts let them finish.</source>
        <translation>慢调用有共同的原因（排队、服务器暂停或限流），让它们更早超时只会增加负载。建议的超时允许它们完成。</translation>
    </message>
    <message>
        <source>The server is overloaded, and more retries would keep it so.</source>
        <translation>服务器已过载，更多重试只会让它持续过载。</translation>
    </message>
    <message>
        <source>Retries happen only when the request was never sent, or the server declined it without processing it.</source>
        <translation>仅在请求从未发出，或服务器未处理就拒收时才重试。</translation>
    </message>
    <message>
        <source>%1 of attempts would fail or time out. If attempts fail independently, %2 calls in a million still fail after all retries.</source>
        <translation>%1 的尝试会失败或超时。若各次尝试的失败彼此独立，每百万次调用中仍有 %2 次在用尽重试后失败。</translation>
    </message>
    <message>
        <source>A server that fails needs a moment to recover.</source>
        <translation>出错的服务器需要片刻才能恢复。</translation>
    </message>
    <message>
        <source>A stalled attempt has waited already, so the pause can be short.</source>
        <translation>停滞的尝试已经等过了，因此间隔可以很短。</translation>
    </message>
    <message>
        <source>Each further failure doubles the pause.</source>
        <translation>每多失败一次，间隔加倍。</translation>
    </message>
    <message>
        <source>No pause needs to be longer.</source>
        <translation>间隔无需更长。</translation>
    </message>
    <message>
        <source>Random waits keep callers that failed together from retrying together.</source>
        <translation>随机等待可避免同时失败的调用方同时重试。</translation>
    </message>
    <message>
        <source>Successes must refill the retry budget faster than this server&apos;s usual failures drain it.</source>
        <translation>成功调用补充重试预算的速度，必须快于此服务器日常失败消耗它的速度。</translation>
    </message>
    <message>
        <source>It leaves room for one lost SYN, which is sent again after a second.</source>
        <translation>容得下丢失一个 SYN，它会在一秒后重发。</translation>
    </message>
    <message>
        <source>Three times the slowest time measured, and at least one second.</source>
        <translation>所见最慢值的三倍，且至少一秒。</translation>
    </message>
    <message>
        <source>No healthy upload or download paused for nearly this long.</source>
        <translation>正常上传或下载的停顿都远短于此。</translation>
    </message>
    <message>
        <source>This covers opening a new connection, waiting for the response and reading its body.</source>
        <translation>足以涵盖新建连接、等待响应和读取响应体。</translation>
    </message>
    <message>
        <source>This covers all attempts and the waits between them.</source>
        <translation>足以涵盖所有尝试及其间的等待。</translation>
    </message>
    <message>
        <source>Up to %1 attempts ran at once. The pool must be able to keep a connection for each of them.</source>
        <translation>最多有 %1 次尝试同时进行。连接池必须能为每次尝试保留一个连接。</translation>
    </message>
    <message>
        <source>pool.max_idle must not be smaller than pool.max_idle_per_host.</source>
        <translation>pool.max_idle 不得小于 pool.max_idle_per_host。</translation>
    </message>
    <message>
        <source>%1 attempts are too few to estimate even p95, so the timeout may cut off healthy calls. Run 300 or more.</source>
        <translation>%1 次尝试太少，连 p95 都无法估计，因此超时可能截断正常调用。请运行 300 次或更多。</translation>
    </message>
    <message>
        <source>%1 attempts are enough for an upper bound on %2 with 95% confidence, but not on higher percentiles.</source>
        <translation>%1 次尝试足以按 95% 的置信度给出 %2 的上界，但不足以用于更高的百分位。</translation>
    </message>
    <message>
        <source>An attempt that timed out says only that it would have taken longer.</source>
        <translation>超时的尝试只说明它本会耗时更久。</translation>
    </message>
    <message>
        <source>The advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Expected: p99 %1 → %2, success rate %3 → %4, requests per call %5 → %6.</source>
        <translation>预期：p99 %1 → %2，成功率 %3 → %4，每次调用的请求数 %5 → %6。</translation>
    </message>
    <message>
        <source>too few calls to judge: %1 ended, and %2 are needed; the slowest took %3</source>
        <translation>调用太少，无法判断：已结束 %1 次，需要 %2 次；最慢的耗时 %3</translation>
    </message>
    <message>
        <source>no call came to its end</source>
        <translation>没有调用完成</translation>
    </message>
    <message>
        <source>%1% (%2 of %3)</source>
        <translation>%1%（%3 中的 %2）</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>未发现</translation>
    </message>
    <message>
        <source>all %1 responses passed</source>
        <translation>全部 %1 个响应均通过</translation>
    </message>
    <message>
        <source>%1 of %2 calls did not pass; call %3: %4</source>
        <translation>%2 次调用中 %1 次未通过；调用 %3：%4</translation>
    </message>
    <message>
        <source>the call failed: %1</source>
        <translation>调用失败：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no finding&apos;s code; did you mean %2?</source>
        <translation>“%1”不是诊断代码；是否想用 %2？</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>小于 %1</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>大于 %1</translation>
    </message>
    <message>
        <source>The count is estimated from a sample of the run.</source>
        <translation>该数目根据运行的抽样估算。</translation>
    </message>
    <message>
        <source>Fix the server: a response needs a correct Content-Length, or chunked encoding.</source>
        <translation>请修复服务器：响应须带有正确的 Content-Length，或使用分块编码。</translation>
    </message>
    <message>
        <source>The server&apos;s Content-Length of %1 is too short, so the body was cut off.</source>
        <translation>服务器给出的 Content-Length %1 过短，正文因此被截断。</translation>
    </message>
    <message>
        <source>These extra bytes followed the response: %1.</source>
        <translation>响应之后还有这些多余的字节：%1。</translation>
    </message>
    <message>
        <source>The server announces or sends a body with status %1, where no body is allowed.</source>
        <translation>状态 %1 不允许带正文，服务器却声明或发送了正文。</translation>
    </message>
    <message>
        <source>The response has Transfer-Encoding.</source>
        <translation>响应带有 Transfer-Encoding。</translation>
    </message>
    <message>
        <source>A client that reuses the connection takes those bytes for the next response. Mend the server.</source>
        <translation>复用该连接的客户端会把这些字节当作下一个响应。请修复服务器。</translation>
    </message>
    <message>
        <source>The response has no length and no chunks, and the server leaves the connection open.</source>
        <translation>响应既无长度也未分块，而服务器又不关闭连接。</translation>
    </message>
    <message>
        <source>Only a close could end it; %1 had arrived, ending in %2.</source>
        <translation>只有关闭连接才能结束它；已收到 %1，结尾为 %2。</translation>
    </message>
    <message>
        <source>The server began its headers and never finished them.</source>
        <translation>服务器开始发送头部，却始终没有发完。</translation>
    </message>
    <message>
        <source>The empty line is missing after %1.</source>
        <translation>%1 之后缺少空行。</translation>
    </message>
    <message>
        <source>Mend the server: headers end with an empty line, and must be flushed.</source>
        <translation>请修复服务器：头部须以空行结束，并刷新输出。</translation>
    </message>
    <message>
        <source>The server&apos;s Content-Length of %1 is too long, so the client waits for bytes that never come.</source>
        <translation>服务器给出的 Content-Length %1 过长，客户端在等待永远不会到来的字节。</translation>
    </message>
    <message>
        <source>The %1 bytes that came are whole JSON, ending in %2.</source>
        <translation>已收到的 %1 字节是完整的 JSON，结尾为 %2。</translation>
    </message>
    <message>
        <source>The server sends extra bytes after a complete response.</source>
        <translation>服务器在完整的响应之后还发送了多余的字节。</translation>
    </message>
    <message>
        <source>The slow replies have %1 in common.</source>
        <translation>慢响应的共同点是 %1。</translation>
    </message>
    <message>
        <source>The failures have %1 in common.</source>
        <translation>失败的共同点是 %1。</translation>
    </message>
    <message>
        <source>Look at what is different there; if it names a backend, take that out of rotation.</source>
        <translation>请查看那里有何不同；若它指向某个后端，请将其摘除。</translation>
    </message>
    <message>
        <source>One of the host&apos;s addresses, %1, accepts connections and never answers.</source>
        <translation>该主机的地址之一 %1 接受连接，却从不应答。</translation>
    </message>
    <message>
        <source>One of the host&apos;s addresses, %1, does not connect.</source>
        <translation>该主机的地址之一 %1 无法连接。</translation>
    </message>
    <message>
        <source>Take that address out of DNS, or mend the machine behind it.</source>
        <translation>请从 DNS 中移除该地址，或修复其背后的机器。</translation>
    </message>
    <message>
        <source>Use only %1</source>
        <translation>只使用 %1</translation>
    </message>
    <message>
        <source>The server&apos;s HTTP/2 flow-control window never opened, so the body could not be sent.</source>
        <translation>服务器的 HTTP/2 流量控制窗口始终未打开，正文无法发送。</translation>
    </message>
    <message>
        <source>Its handler is not reading the body, or its HTTP/2 is at fault; try pool.http2=off.</source>
        <translation>其处理程序没有读取正文，或其 HTTP/2 有问题；可试试 pool.http2=off。</translation>
    </message>
    <message>
        <source>The server has stopped reading the request: its TCP window is closed.</source>
        <translation>服务器已停止读取请求：其 TCP 窗口已关闭。</translation>
    </message>
    <message>
        <source>The server sent only interim responses (%1), and never a final one.</source>
        <translation>服务器只发送了临时响应（%1），始终没有最终响应。</translation>
    </message>
    <message>
        <source>It has the request, and says that it is still working. Look at what that work waits for.</source>
        <translation>它已收到请求，并表示仍在处理。请查看该处理在等待什么。</translation>
    </message>
    <message>
        <source>Compression (%1) is holding the stream back.</source>
        <translation>压缩（%1）使数据流被滞留。</translation>
    </message>
    <message>
        <source>The compressor waits for more before it sends anything. Ask for no compression, or have the server flush.</source>
        <translation>压缩器要攒够数据才发送。请不要请求压缩，或让服务器刷新输出。</translation>
    </message>
    <message>
        <source>The stream may also have nothing to say.</source>
        <translation>也可能该数据流本就没有内容。</translation>
    </message>
    <message>
        <source>Ask for no compression</source>
        <translation>不请求压缩</translation>
    </message>
    <message>
        <source>The peer&apos;s machine acknowledged the request, and was still answering at the TCP level.</source>
        <translation>对端机器已确认收到请求，且在 TCP 层仍有应答。</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) hung in the %1 phase, and were given up after %2.</source>
        <translation>
            <numerusform>%n 次尝试卡在 %1 阶段，%2 后被放弃。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the path and its firewalls, not at the server&apos;s logs.</source>
        <translation>请检查网络路径及其防火墙，而不是服务器日志。</translation>
    </message>
    <message numerus="yes">
        <source>The kernel retransmitted %1 TCP segments, in %n attempt(s).</source>
        <translation>
            <numerusform>内核在 %n 次尝试中重传了 %1 个 TCP 报文段。</numerusform>
        </translation>
    </message>
    <message>
        <source>Packets that open a connection go unanswered.</source>
        <translation>建立连接的数据包得不到应答。</translation>
    </message>
    <message>
        <source>A firewall that drops them and a server whose backlog is full look the same.</source>
        <translation>防火墙丢包与服务器 backlog 已满的表现相同。</translation>
    </message>
    <message>
        <source>Check the firewall, and the server&apos;s listen queue.</source>
        <translation>请检查防火墙和服务器的监听队列。</translation>
    </message>
    <message>
        <source>The path died after the request had been acknowledged.</source>
        <translation>请求得到确认之后，网络路径中断了。</translation>
    </message>
    <message numerus="yes">
        <source>Keepalive probes went unanswered, in %n attempt(s).</source>
        <translation>
            <numerusform>%n 次尝试中的保活探测没有应答。</numerusform>
        </translation>
    </message>
    <message>
        <source>The peer&apos;s machine may be down, rather than the network.</source>
        <translation>也可能是对端机器宕机，而非网络问题。</translation>
    </message>
    <message>
        <source>Packets are being lost on the way.</source>
        <translation>数据包在途中丢失。</translation>
    </message>
    <message>
        <source>A missing acknowledgement does not prove that the request was missed.</source>
        <translation>没有收到确认，并不能证明请求未送达。</translation>
    </message>
    <message>
        <source>Try a small request: if only large ones are lost, suspect the path&apos;s MTU.</source>
        <translation>请试试小请求：若只有大请求丢失，应怀疑路径 MTU。</translation>
    </message>
    <message>
        <source>Requests queue: the server works on about %1 at once, or %2 a second.</source>
        <translation>请求在排队：服务器约同时处理 %1 个，即每秒 %2 个。</translation>
    </message>
    <message>
        <source>Requests queue: the server takes about %1 a second.</source>
        <translation>请求在排队：服务器每秒约处理 %1 个。</translation>
    </message>
    <message>
        <source>Latency is %1 when few requests are ahead in the queue, and %2 when %3 are ahead.</source>
        <translation>队列中排在前面的请求很少时延迟为 %1，有 %3 个时为 %2。</translation>
    </message>
    <message>
        <source>The queue may be a rate limiter&apos;s, a pool&apos;s or a lock&apos;s.</source>
        <translation>该队列可能属于限流器、资源池或某个锁。</translation>
    </message>
    <message>
        <source>Send fewer requests, or add server capacity. Shorter timeouts and retries would only lengthen the queue.</source>
        <translation>请减少发送，或为服务器扩容。缩短时限和重试只会让队列更长。</translation>
    </message>
    <message>
        <source>Send %1 a second</source>
        <translation>每秒发送 %1 个</translation>
    </message>
    <message numerus="yes">
        <source>Make %n call(s) at once</source>
        <translation>
            <numerusform>同时发起 %n 次调用</numerusform>
        </translation>
    </message>
    <message>
        <source>Latency climbs steadily, from %1 to %2.</source>
        <translation>延迟持续上升，从 %1 升至 %2。</translation>
    </message>
    <message>
        <source>Look at the server&apos;s load and memory over these minutes.</source>
        <translation>请查看这几分钟内服务器的负载和内存。</translation>
    </message>
    <message>
        <source>The server refuses requests beyond %1 at once.</source>
        <translation>同时超过 %1 个的请求会被服务器拒绝。</translation>
    </message>
    <message>
        <source>The server refuses requests above about %1 a second.</source>
        <translation>超过每秒约 %1 个的请求会被服务器拒绝。</translation>
    </message>
    <message>
        <source>The server says that it gets too many requests.</source>
        <translation>服务器表示请求过多。</translation>
    </message>
    <message>
        <source>It let %1 through, which shows no steady rate; other clients may share the quota.</source>
        <translation>它放行了 %1 个，看不出稳定的速率；可能有其他客户端共用配额。</translation>
    </message>
    <message>
        <source>A fault that comes at even intervals would look the same.</source>
        <translation>按固定间隔出现的故障表现也会如此。</translation>
    </message>
    <message>
        <source>The redirects go round in a loop.</source>
        <translation>重定向形成了循环。</translation>
    </message>
    <message>
        <source>%1 was asked for %2 times.</source>
        <translation>%1 被请求了 %2 次。</translation>
    </message>
    <message>
        <source>Suspect a proxy that hides the scheme or the host from the server.</source>
        <translation>应怀疑有代理对服务器隐藏了协议或主机名。</translation>
    </message>
    <message>
        <source>The redirects go round in a loop, because the server wants its cookie back.</source>
        <translation>重定向形成了循环，因为服务器要求带回它的 Cookie。</translation>
    </message>
    <message>
        <source>It might loop with the cookie too.</source>
        <translation>即使带上 Cookie 也可能循环。</translation>
    </message>
    <message>
        <source>Keep cookies across redirects, and check the cookie&apos;s Domain, Path and Secure against the URL.</source>
        <translation>请在重定向间保留 Cookie，并对照 URL 检查其 Domain、Path 和 Secure。</translation>
    </message>
    <message>
        <source>Keep cookies</source>
        <translation>保留 Cookie</translation>
    </message>
    <message>
        <source>The server redirects back to the same URL, and wants its cookie.</source>
        <translation>服务器重定向回同一 URL，并要求带上它的 Cookie。</translation>
    </message>
    <message>
        <source>A client that keeps no cookies would go round in a loop here.</source>
        <translation>不保留 Cookie 的客户端会在此陷入循环。</translation>
    </message>
    <message>
        <source>%1 calls carried one idempotency key, %2.</source>
        <translation>%1 次调用带有同一个幂等键 %2。</translation>
    </message>
    <message>
        <source>If they are meant as separate operations, remove the fixed key and send a key per call.</source>
        <translation>若它们本是不同的操作，请去掉固定的键，改为每次调用一个键。</translation>
    </message>
    <message>
        <source>A server that honours it takes them for one operation, and answers the rest with a replay.</source>
        <translation>遵守该键的服务器会把它们视为同一操作，并对其余调用重放响应。</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) failed on our side.</source>
        <translation>
            <numerusform>%n 次尝试在我们这一侧失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stallscope could not keep up with the rate, and missed %1 scheduled call starts.</source>
        <translation>Stallscope 跟不上该速率，有 %1 次计划中的调用未能按时发起。</translation>
    </message>
    <message>
        <source>Stallscope itself fell behind: one of its timers fired %1 late.</source>
        <translation>Stallscope 自身出现滞后：它的一个定时器晚了 %1 才触发。</translation>
    </message>
    <message>
        <source>Durations measured at that moment may be too long, and it is not known which ones.</source>
        <translation>当时测得的时间可能偏长，但无法确定是哪些。</translation>
    </message>
    <message>
        <source>The server paused for %1, and then answered everything at once.</source>
        <translation>服务器暂停了 %1，随后一次性应答了所有请求。</translation>
    </message>
    <message>
        <source>The server pauses for %1, about every %2.</source>
        <translation>服务器约每 %2 暂停 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) stalled and were released together, first at %1 UTC.</source>
        <translation>
            <numerusform>%n 次尝试停滞后被同时放行，首次发生在 %1 UTC。</numerusform>
        </translation>
    </message>
    <message>
        <source>A proxy on the way, or a lock that every request needs, would look the same.</source>
        <translation>途中的代理，或每个请求都需要的锁，表现也会如此。</translation>
    </message>
    <message>
        <source>Look at that moment for garbage collection, a blocked event loop, a reload or a throttled container.</source>
        <translation>请查看那一刻是否有垃圾回收、事件循环阻塞、重新加载或容器被限速。</translation>
    </message>
    <message>
        <source>The request&apos;s Transfer-Encoding does not end in chunked, or stands beside a Content-Length.</source>
        <translation>请求的 Transfer-Encoding 未以 chunked 结尾，或与 Content-Length 并存。</translation>
    </message>
    <message>
        <source>The request says Content-Length: %1, but its body has %2 bytes.</source>
        <translation>请求声明 Content-Length: %1，但正文有 %2 字节。</translation>
    </message>
    <message>
        <source>The request has a body and no Content-Length.</source>
        <translation>请求有正文却没有 Content-Length。</translation>
    </message>
    <message>
        <source>It is sent as typed, and its connection is never used again. A server waits for bytes that are missing, and takes any surplus for another request. Remove the header to have it worked out.</source>
        <translation>它按原样发送，其连接不再复用。服务器会等待缺少的字节，并把多出的字节当作另一个请求。删除该头部即可自动计算。</translation>
    </message>
    <message>
        <source>It is sent as typed. Correct it, unless that is what you are testing.</source>
        <translation>它按原样发送。除非这正是您要测试的，否则请更正。</translation>
    </message>
    <message>
        <source>The event stream is open, but sends only pings and no event.</source>
        <translation>事件流已打开，但只有心跳，没有事件。</translation>
    </message>
    <message numerus="yes">
        <source>%n ping(s) came in %1.</source>
        <translation>
            <numerusform>%1 内收到 %n 次心跳。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a live event stream, not a hang.</source>
        <translation>这是一个活跃的事件流，并非卡住。</translation>
    </message>
    <message>
        <source>The body was still arriving, at %1 a second: it is slow, not hung.</source>
        <translation>正文仍在以每秒 %1 的速度到达：只是慢，并未卡住。</translation>
    </message>
    <message>
        <source>Give it longer, and let timeouts.body_idle catch a real stall.</source>
        <translation>请给它更多时间，让 timeouts.body_idle 去捕捉真正的停滞。</translation>
    </message>
    <message>
        <source>%1 had come in %2. It states no length, and may be a stream with no end.</source>
        <translation>%2 内已收到 %1。它未声明长度，可能是没有终点的数据流。</translation>
    </message>
    <message>
        <source>%1 of %2 had come; at that rate it takes %3.</source>
        <translation>已收到 %2 中的 %1；照此速度需要 %3。</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>允许 %1</translation>
    </message>
    <message>
        <source>%1 of %2 attempts took far longer than the rest: up to %3, where %4 is usual.</source>
        <translation>%2 次尝试中有 %1 次远慢于其余：最长 %3，而通常为 %4。</translation>
    </message>
    <message>
        <source>The slowest spent %1 in the %2 phase.</source>
        <translation>最慢的一次在 %2 阶段耗时 %1。</translation>
    </message>
    <message>
        <source>The server&apos;s own timing puts %1 in &quot;%2&quot;.</source>
        <translation>服务器自己的计时显示“%2”耗时 %1。</translation>
    </message>
    <message>
        <source>The request had not left yet, so look at DNS and the network, not at the server&apos;s code.</source>
        <translation>请求尚未发出，因此应检查 DNS 和网络，而不是服务器代码。</translation>
    </message>
    <message>
        <source>Look these calls up in the server&apos;s logs, by their request ids and times.</source>
        <translation>请按请求 ID 和时间在服务器日志中查找这些调用。</translation>
    </message>
    <message>
        <source>They were the first, so the server may only have been cold.</source>
        <translation>它们是最早的几次，服务器可能只是尚未预热。</translation>
    </message>
    <message>
        <source>They all fall in one stretch, from %1 UTC.</source>
        <translation>它们都集中在从 %1 UTC 起的一段时间内。</translation>
    </message>
    <message>
        <source>With one caller, a pause of the whole server looks the same.</source>
        <translation>只有一个调用方时，整个服务器暂停的表现也是如此。</translation>
    </message>
    <message>
        <source>The server, or something in between, forgets idle connections. Keep the idle timeout below its own.</source>
        <translation>服务器或中间设备会遗忘空闲连接。请让空闲超时短于对方。</translation>
    </message>
    <message>
        <source>The server answered %1 before the upload had left.</source>
        <translation>上传尚未发完，服务器就返回了 %1。</translation>
    </message>
    <message numerus="yes">
        <source>At least %1 of its %2 were never sent, in %n attempt(s).</source>
        <translation>
            <numerusform>在 %n 次尝试中，%2 里至少有 %1 从未发出。</numerusform>
        </translation>
    </message>
    <message>
        <source>Do not trust that success: check what the server stored. Its handler does not read the whole body.</source>
        <translation>不要相信这次成功：请核对服务器实际存储的内容。其处理程序没有读完正文。</translation>
    </message>
    <message>
        <source>The server never said 100 Continue, so the body was held back for %1.</source>
        <translation>服务器始终未返回 100 Continue，正文因此被推迟了 %1。</translation>
    </message>
    <message numerus="yes">
        <source>That delayed %n attempt(s).</source>
        <translation>
            <numerusform>这延误了 %n 次尝试。</numerusform>
        </translation>
    </message>
    <message>
        <source>Send no Expect header to this server.</source>
        <translation>请不要向此服务器发送 Expect 头部。</translation>
    </message>
    <message>
        <source>Send no Expect</source>
        <translation>不发送 Expect</translation>
    </message>
    <message>
        <source>Something upstream gives up after %1: that is its timeout, not ours.</source>
        <translation>上游某处在 %1 后放弃：那是它的超时，不是我们的。</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) ended in &quot;%1&quot; after %2 to %3.</source>
        <translation>
            <numerusform>%n 次尝试在 %2 至 %3 后以“%1”结束。</numerusform>
        </translation>
    </message>
    <message>
        <source>The server may simply take that long to fail.</source>
        <translation>也可能服务器本就要这么久才失败。</translation>
    </message>
    <message>
        <source>Look for that value in the load balancer&apos;s queue and connect timeouts; the backends are full or away.</source>
        <translation>请在负载均衡器的排队和连接超时中查找该值；后端已满或不在线。</translation>
    </message>
    <message numerus="yes">
        <source>Running: %n call(s) done, %1 failed.</source>
        <translation>
            <numerusform>运行中：已完成 %n 次调用，%1 次失败。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed attempt(s).</source>
        <translation>
            <numerusform>%n 次尝试失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 waiting, the oldest for %2.</source>
        <translation>%1 个在等待，最久的已等 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) had not ended.</source>
        <translation>
            <numerusform>%n 次调用尚未结束。</numerusform>
        </translation>
    </message>
    <message>
        <source>Interrupted. %1</source>
        <translation>已中断。%1</translation>
    </message>
    <message>
        <source>Cut short. %1</source>
        <translation>提前终止。%1</translation>
    </message>
    <message>
        <source>The program was killed or crashed. This is what it had stored, with every write that it sent.</source>
        <translation>程序被终止或崩溃。以下是它已存储的内容，包含它发出的每个写请求。</translation>
    </message>
    <message>
        <source>The run was ended because it could not be recorded: %1.</source>
        <translation>因无法记录，运行已终止：%1。</translation>
    </message>
    <message numerus="yes">
        <source>From %1 on, %n healthy call(s) were counted but not stored, to stay within load.disk_budget. Counts are exact.</source>
        <translation>
            <numerusform>自 %1 起，为不超出 load.disk_budget，%n 次正常调用只保留了统计数据。计数是精确的。</numerusform>
        </translation>
    </message>
    <message>
        <source>Gap: at %1 UTC this machine or program was suspended for %2. No time shown includes that.</source>
        <translation>空档：%1 UTC 时本机或本程序被挂起了 %2。所示时间均不含这一段。</translation>
    </message>
    <message>
        <source>There were %1 gaps in all.</source>
        <translation>共有 %1 处空档。</translation>
    </message>
    <message numerus="yes">
        <source>%n start(s) missed the schedule. Latency counts from the scheduled start.</source>
        <translation>
            <numerusform>%n 次启动未赶上计划。延迟从计划的启动时间算起。</numerusform>
        </translation>
    </message>
    <message>
        <source>The body was still arriving, so fetching it again would end the same way.</source>
        <translation>正文仍在到达，重新获取的结果也会一样。</translation>
    </message>
    <message>
        <source>needs your consent</source>
        <translation>需要您的同意</translation>
    </message>
    <message>
        <source>already streamed</source>
        <translation>已流式交付</translation>
    </message>
    <message>
        <source>store failed</source>
        <translation>存储失败</translation>
    </message>
    <message>
        <source>we closed it: the request&apos;s declared length did not match its body</source>
        <translation>由我们关闭：请求声明的长度与正文不符</translation>
    </message>
    <message>
        <source>we closed it: this machine had been suspended</source>
        <translation>由我们关闭：本机曾被挂起</translation>
    </message>
    <message>
        <source>The response had already been passed to the caller, or the request body cannot be read again.</source>
        <translation>响应已交给调用方，或请求体无法再次读取。</translation>
    </message>
    <message>
        <source>Not followed</source>
        <translation>未跟随</translation>
    </message>
    <message>
        <source>The redirect leads to another machine, %1, and you have not agreed to send this there. Pass --yes, or in the window run again to be asked.</source>
        <translation>重定向指向另一台机器 %1，而您尚未同意把请求发往那里。请加上 --yes，或在窗口中再次运行以便确认。</translation>
    </message>
    <message>
        <source>%1 requests, to the program behind %2</source>
        <translation>%1 请求，发往 %2 背后的程序</translation>
    </message>
    <message>
        <source>%1 calls a second</source>
        <translation>每秒 %1 次调用</translation>
    </message>
    <message>
        <source>up to %1 calls a second</source>
        <translation>每秒最多 %1 次调用</translation>
    </message>
    <message>
        <source>calls as fast as the server answers, %1 at once</source>
        <translation>服务器能应答多快就多快的调用，同时 %1 个</translation>
    </message>
    <message>
        <source>It makes %1.</source>
        <translation>它将发起%1。</translation>
    </message>
    <message>
        <source>It makes %1, until it is stopped.</source>
        <translation>它将发起%1，直到被停止。</translation>
    </message>
    <message>
        <source>It makes %1, for %2.</source>
        <translation>它将发起%1，持续 %2。</translation>
    </message>
    <message>
        <source>A call may take %1 requests.</source>
        <translation>一次调用可能需要 %1 个请求。</translation>
    </message>
    <message>
        <source>This may send any number of %1 requests to %2.</source>
        <translation>这可能向 %2 发送任意数量的 %1 请求。</translation>
    </message>
    <message>
        <source>%1, and wherever it redirects them</source>
        <translation>%1 及其重定向到的任何地方</translation>
    </message>
    <message>
        <source>%1, or wherever else they are redirected</source>
        <translation>%1 或它们被重定向到的其他地方</translation>
    </message>
    <message>
        <source>They carry the file %1.</source>
        <translation>它们携带文件 %1。</translation>
    </message>
    <message>
        <source>the disk may be full</source>
        <translation>磁盘可能已满</translation>
    </message>
    <message>
        <source>%1 is damaged, or needs a newer Stallscope</source>
        <translation>%1 已损坏，或需要更新版本的 Stallscope</translation>
    </message>
    <message>
        <source>This is judged from the replies alone. A URL that counts effects would also reveal duplicate work that the replies hide.</source>
        <translation>这仅依据响应判断。统计副作用的 URL 还能揭示响应中看不到的重复操作。</translation>
    </message>
    <message>
        <source>Safe, judging by the replies: the server remembers keys, and no repeated request was answered as a new operation.</source>
        <translation>从响应看是安全的：服务器记得键，且没有把任何重复请求当作新操作。</translation>
    </message>
    <message>
        <source>%1 %2 → %3, which rests on very few calls</source>
        <translation>%1 %2 → %3，依据的调用很少</translation>
    </message>
    <message>
        <source>This sends up to %1 requests, in about a minute: %2.</source>
        <translation>这将在约一分钟内发送最多 %1 个请求：%2。</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>As it is, 4 at once</source>
        <translation>保持原样，同时 4 个</translation>
    </message>
    <message>
        <source>24 at once</source>
        <translation>同时 24 个</translation>
    </message>
    <message>
        <source>Trial %1: %2</source>
        <translation>试验 %1：%2</translation>
    </message>
    <message numerus="yes">
        <source>The trouble could not be reproduced: none of %n request(s) went wrong.</source>
        <translation>
            <numerusform>未能复现问题：%n 个请求均无异常。</numerusform>
        </translation>
    </message>
    <message>
        <source>If it is rare, wait for it with load.duration=forever and load.stop_after_failures=1.</source>
        <translation>若它很少出现，可用 load.duration=forever 和 load.stop_after_failures=1 等待它。</translation>
    </message>
    <message>
        <source>With the change, %1 of %2 calls went wrong. Without it, %3 of %4 did.</source>
        <translation>采用改动后 %2 次调用中 %1 次异常，不采用则 %4 次中 %3 次异常。</translation>
    </message>
    <message>
        <source>Only the address %1</source>
        <translation>只用地址 %1</translation>
    </message>
    <message>
        <source>No Expect</source>
        <translation>不用 Expect</translation>
    </message>
    <message>
        <source>No compression</source>
        <translation>不压缩</translation>
    </message>
    <message>
        <source>A new connection for each call</source>
        <translation>每次调用使用新连接</translation>
    </message>
    <message>
        <source>One caller</source>
        <translation>单个调用方</translation>
    </message>
    <message>
        <source>a run that never ends cannot be compared with the next</source>
        <translation>永不结束的运行无法与下一个比较</translation>
    </message>
    <message numerus="yes">
        <source>Run %1 of %2: %n call(s) done</source>
        <translation>
            <numerusform>第 %1 次运行，共 %2 次：已完成 %n 次调用</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2, %3): %4</source>
        <translation>%1（%2，%3）：%4</translation>
    </message>
    <message>
        <source>Check passed</source>
        <translation>检查通过</translation>
    </message>
    <message>
        <source>Check failed</source>
        <translation>检查未通过</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Transfer-Encoding does not end in chunked</source>
        <translation>Transfer-Encoding 未以 chunked 结尾</translation>
    </message>
    <message>
        <source>A trailer is malformed</source>
        <translation>尾部字段格式有误</translation>
    </message>
    <message>
        <source>HTTP/2 does not allow the header %1 as it came</source>
        <translation>HTTP/2 不允许这种形式的头部 %1</translation>
    </message>
    <message>
        <source>The response has no valid status</source>
        <translation>响应没有有效的状态码</translation>
    </message>
    <message>
        <source>the body&apos;s device was closed before the request had left</source>
        <translation>请求尚未发完，正文的设备就被关闭了</translation>
    </message>
    <message>
        <source>the body ended after %1 of its %2 bytes</source>
        <translation>正文应有 %2 字节，却在 %1 字节后结束</translation>
    </message>
    <message>
        <source>the body cannot be read again</source>
        <translation>正文无法再次读取</translation>
    </message>
    <message>
        <source>The command&apos;s standard input was left out.</source>
        <translation>已略去该命令的标准输入。</translation>
    </message>
    <message>
        <source>The form&apos;s fields look percent-encoded already, and were not encoded again.</source>
        <translation>表单字段看起来已经过百分号编码，未再次编码。</translation>
    </message>
    <message>
        <source>The recorded %1 was left out; each call makes its own.</source>
        <translation>已略去录制的 %1；每次调用会自行生成。</translation>
    </message>
    <message>
        <source>The assertion &quot;%1&quot; was left out.</source>
        <translation>已略去断言“%1”。</translation>
    </message>
    <message>
        <source>Text after a script or an assertion was left out.</source>
        <translation>已略去脚本或断言之后的文本。</translation>
    </message>
    <message>
        <source>The %1 authentication was left out: Stallscope does not support it, and the header as written would send the password itself.</source>
        <translation>已略去 %1 认证：Stallscope 不支持该方式，而照原样发送该头部会泄露密码本身。</translation>
    </message>
    <message>
        <source>Content-Length was left out: the body is sent with its own length.</source>
        <translation>已略去 Content-Length：正文按其实际长度发送。</translation>
    </message>
    <message>
        <source>The command was read as Windows&apos; cmd reads it, with &quot;&quot; for a quote. Bash would drop those quotes.</source>
        <translation>该命令按 Windows cmd 的规则读取，&quot;&quot; 表示一个引号。Bash 会去掉这些引号。</translation>
    </message>
    <message>
        <source>set either network.unix_socket or network.proxy, not both</source>
        <translation>network.unix_socket 与 network.proxy 只能设置其一</translation>
    </message>
    <message>
        <source>its backlog is full</source>
        <translation>其 backlog 已满</translation>
    </message>
    <message>
        <source>its path is too long</source>
        <translation>其路径过长</translation>
    </message>
    <message>
        <source>the client certificate has no key that fits it and can be read: %1</source>
        <translation>客户端证书没有与之匹配且可读取的私钥：%1</translation>
    </message>
    <message>
        <source>Handshake</source>
        <translation>握手</translation>
    </message>
    <message>
        <source>resumed</source>
        <translation>会话恢复</translation>
    </message>
    <message>
        <source>full</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>; the peer answers</source>
        <translation>；对端有应答</translation>
    </message>
    <message>
        <source>; the peer does not answer</source>
        <translation>；对端无应答</translation>
    </message>
    <message>
        <source>%1, %2 segments unacknowledged, %3 retransmitted, send window %4, round trip %5</source>
        <translation>%1，%2 个报文段未确认，%3 个已重传，发送窗口 %4，往返 %5</translation>
    </message>
    <message>
        <source>Server: %1</source>
        <translation>服务器：%1</translation>
    </message>
    <message>
        <source>Stray bytes</source>
        <translation>多余的字节</translation>
    </message>
    <message>
        <source>it needs one of %1 in place of &quot;%2&quot;</source>
        <translation>“%2”处应为以下之一：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from 0 to %2</source>
        <translation>“%1”不是 0 到 %2 之间的数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a run metric that can be checked; did you mean %2?</source>
        <translation>“%1”不是可检查的运行指标；是否想用 %2？</translation>
    </message>
    <message>
        <source>write a share with %, such as 99%, or a whole number of calls</source>
        <translation>请用 % 写比例，如 99%，或写整数个调用</translation>
    </message>
    <message>
        <source>a check takes no variables</source>
        <translation>检查中不能使用变量</translation>
    </message>
    <message>
        <source>the value is missing</source>
        <translation>缺少值</translation>
    </message>
    <message>
        <source>nothing may follow &quot;exists&quot;</source>
        <translation>“exists”之后不能再有内容</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>in the check &quot;%1&quot;: %2</source>
        <translation>检查“%1”中：%2</translation>
    </message>
    <message>
        <source>%1, of which only the start was kept</source>
        <translation>%1，只保留了开头</translation>
    </message>
    <message>
        <source>a comma that nothing follows</source>
        <translation>逗号之后没有内容</translation>
    </message>
    <message>
        <source>The body goes as JSON, but line %1 is not valid: %2.</source>
        <translation>正文将作为 JSON 发送，但第 %1 行无效：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no part of a response; did you mean %2?</source>
        <translation>“%1”不是响应的组成部分；是否想用 %2？</translation>
    </message>
    <message>
        <source>name the header, as in header.Content-Type</source>
        <translation>请写出头部名称，如 header.Content-Type</translation>
    </message>
    <message>
        <source>there is no header %1</source>
        <translation>没有头部 %1</translation>
    </message>
    <message>
        <source>only the start of the body was kept</source>
        <translation>只保留了正文的开头</translation>
    </message>
    <message>
        <source>the body is not JSON</source>
        <translation>正文不是 JSON</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>没有 %1</translation>
    </message>
    <message>
        <source>it is a number; drop the quotes, and write format = %1</source>
        <translation>它是数字；请去掉引号，写作 format = %1</translation>
    </message>
    <message>
        <source>Headers as &quot;Name: value&quot;, in order; &quot;Name:&quot; leaves a usual one out, and &quot;Name;&quot; sends it empty.</source>
        <translation>按顺序写作 &quot;Name: value&quot; 的头部；&quot;Name:&quot; 表示省略某个默认头部，&quot;Name;&quot; 表示发送空值。</translation>
    </message>
    <message>
        <source>Ask for gzip, deflate, Brotli or Zstandard.</source>
        <translation>请求 gzip、deflate、Brotli 或 Zstandard 压缩。</translation>
    </message>
    <message>
        <source>Send back the cookies that were set along a call&apos;s redirects, or by the scenarios that it needs.</source>
        <translation>带回调用的重定向过程中或其依赖场景所设置的 Cookie。</translation>
    </message>
    <message>
        <source>Retry at another address</source>
        <translation>换地址重试</translation>
    </message>
    <message>
        <source>After an address of the host gave no answer, dial its other addresses first.</source>
        <translation>主机的某个地址无应答后，优先连接它的其他地址。</translation>
    </message>
    <message>
        <source>Resume sessions</source>
        <translation>恢复会话</translation>
    </message>
    <message>
        <source>Let a new connection resume an earlier one&apos;s session, and skip most of the handshake.</source>
        <translation>让新连接恢复先前连接的会话，省去大部分握手。</translation>
    </message>
    <message>
        <source>Unix socket</source>
        <translation>Unix 套接字</translation>
    </message>
    <message>
        <source>Connect to this socket, whatever the URL&apos;s host.</source>
        <translation>无论 URL 的主机是什么，都连接到此套接字。</translation>
    </message>
    <message>
        <source>this must be at least 1MiB</source>
        <translation>至少须为 1MiB</translation>
    </message>
    <message>
        <source>checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Of the whole run</source>
        <translation>针对整个运行</translation>
    </message>
    <message>
        <source>Such as p99 &lt; 300ms, succeeded &gt;= 99%, attempts_per_call &lt;= 1.2, or no duplicate_effect.</source>
        <translation>如 p99 &lt; 300ms、succeeded &gt;= 99%、attempts_per_call &lt;= 1.2 或 no duplicate_effect。</translation>
    </message>
    <message>
        <source>Of every response</source>
        <translation>针对每个响应</translation>
    </message>
    <message>
        <source>Such as status == 201, json.items[0].id == 7, header.Content-Type contains json, or body contains ok.</source>
        <translation>如 status == 201、json.items[0].id == 7、header.Content-Type contains json 或 body contains ok。</translation>
    </message>
    <message>
        <source>How many calls to make. With auto, calls start for the whole duration if one is set; otherwise the count is the concurrency, the burst size, or one second&apos;s worth of the rate.</source>
        <translation>发起多少次调用。设为 auto 时，若设置了持续时间，则在整段时间内持续发起调用；否则次数等于并发数、突发大小，或按速率一秒内的调用数。</translation>
    </message>
    <message>
        <source>Run for</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>Start calls for this long. Those under way then go on to their end.</source>
        <translation>在此时长内发起调用。进行中的调用随后会继续到结束。</translation>
    </message>
    <message>
        <source>Stop after failures</source>
        <translation>失败多少次后停止</translation>
    </message>
    <message>
        <source>Start no more calls once so many attempts have failed.</source>
        <translation>失败的尝试达到此数后不再发起调用。</translation>
    </message>
    <message>
        <source>Disk budget</source>
        <translation>磁盘预算</translation>
    </message>
    <message>
        <source>The most disk space that a run&apos;s recording may use. Once half is used, most successful calls are counted but not stored.</source>
        <translation>一次运行的记录最多可占用的磁盘空间。用到一半后，多数成功的调用只计数、不保存。</translation>
    </message>
    <message>
        <source>Still under way where the record ends</source>
        <translation>记录结束时仍在进行</translation>
    </message>
    <message>
        <source>a temporary file</source>
        <translation>临时文件</translation>
    </message>
    <message>
        <source>%1 is damaged at byte %2</source>
        <translation>%1 在第 %2 字节处损坏</translation>
    </message>
    <message>
        <source>it has too few file descriptors for both ends of another connection</source>
        <translation>文件描述符不足以再建立一条连接的两端</translation>
    </message>
    <message>
        <source>The server sent data before any request was sent</source>
        <translation>服务器在收到请求前就发送了数据</translation>
    </message>
    <message>
        <source>The body has no length and TLS ended with no close_notify, so it may have been cut</source>
        <translation>正文没有长度，且 TLS 结束时没有 close_notify，可能已被截断</translation>
    </message>
    <message>
        <source>The server wants this request over HTTP/1.1 (HTTP_1_1_REQUIRED)</source>
        <translation>服务器要求此请求使用 HTTP/1.1（HTTP_1_1_REQUIRED）</translation>
    </message>
    <message>
        <source>A body came before the response&apos;s headers</source>
        <translation>正文先于响应头部到达</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>文件已被修改</translation>
    </message>
    <message>
        <source>Another program has changed %1: %2.

You have unsaved edits: %3.

If you keep both, yours win where they meet.</source>
        <translation>其他程序修改了 %1：%2。

您有未保存的修改：%3。

若两者都保留，冲突之处以您的为准。</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>两者都保留</translation>
    </message>
    <message>
        <source>Drop my edits</source>
        <translation>放弃我的修改</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>凭据</translation>
    </message>
    <message numerus="yes">
        <source>The request holds %n credential(s) in plain text, which anyone with the file could read.</source>
        <translation>
            <numerusform>请求中有 %n 项明文凭据，任何拿到文件的人都能读到。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to the keychain</source>
        <translation>移入钥匙串</translation>
    </message>
    <message>
        <source>Save as plain text</source>
        <translation>以明文保存</translation>
    </message>
    <message>
        <source>until stopped</source>
        <translation>直到停止</translation>
    </message>
    <message>
        <source>Runs a command against one fault after another, and reports its timeouts and retries. {{url}} in its arguments, and STALLSCOPE_URL, are our URL.</source>
        <translation>让命令依次遭遇各种故障，并报告其超时与重试。其参数中的 {{url}} 和 STALLSCOPE_URL 即我们的 URL。</translation>
    </message>
    <message>
        <source>How long to wait for it to give up or come back; %1 unless given.</source>
        <translation>等待它放弃或重来的时长；默认 %1。</translation>
    </message>
    <message>
        <source>Save the policy, for --preset.</source>
        <translation>保存该策略，供 --preset 使用。</translation>
    </message>
    <message>
        <source>The header that carries its idempotency key.</source>
        <translation>携带其幂等键的头部。</translation>
    </message>
    <message>
        <source>it must be at least 100ms</source>
        <translation>至少须为 100ms</translation>
    </message>
    <message>
        <source>Prints a scenario made of a curl command, an .http or .rest file, a HAR file or a Postman collection. It sends nothing.</source>
        <translation>根据 curl 命令、.http 或 .rest 文件、HAR 文件或 Postman 集合输出场景。不发送任何请求。</translation>
    </message>
    <message>
        <source>Write all its requests as a workspace, and move credentials to the keychain. Further files are environments.</source>
        <translation>将其所有请求写成工作区，并把凭据移入钥匙串。其余文件视为环境。</translation>
    </message>
    <message>
        <source>With --into, a file of environments.</source>
        <translation>配合 --into 使用的环境文件。</translation>
    </message>
    <message>
        <source>it takes every request of a file, and so no --list, --pick or -</source>
        <translation>它会导入文件中的所有请求，因此不能与 --list、--pick 或 - 同用</translation>
    </message>
    <message>
        <source>only a workspace has environments; add --into FOLDER</source>
        <translation>只有工作区才有环境；请加上 --into FOLDER</translation>
    </message>
    <message>
        <source>Lists the examples. Each runs offline with &quot;stallscope run NAME&quot;, a fleet-… one with &quot;stallscope simulate NAME&quot;. With a name it prints that file; oauth is a template for a login.</source>
        <translation>列出示例。每个都可用 &quot;stallscope run NAME&quot; 离线运行，fleet-… 示例则用 &quot;stallscope simulate NAME&quot;。给出名称则输出该文件；oauth 是登录模板。</translation>
    </message>
    <message>
        <source>there is no example &quot;%1&quot;; did you mean %2?</source>
        <translation>没有示例“%1”；是否想用 %2？</translation>
    </message>
    <message>
        <source>argument %1 is not UTF-8; send other bytes from a file, with -d @FILE</source>
        <translation>参数 %1 不是 UTF-8；其他字节请用 -d @FILE 从文件发送</translation>
    </message>
    <message>
        <source>it runs to its end</source>
        <translation>它会运行到结束</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n scenario(s) passed.</source>
        <translation>
            <numerusform>%n 个场景中 %1 个通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a field, or NAME=@FILE, to a multipart form. The method becomes POST unless it is set.</source>
        <translation>向多部分表单添加字段或 NAME=@FILE。未指定方法时改用 POST。</translation>
    </message>
    <message>
        <source>Behave as this client does: one that &quot;stallscope presets&quot; lists, or a file from drill.</source>
        <translation>模仿此客户端：&quot;stallscope presets&quot; 列出的某一个，或 drill 生成的文件。</translation>
    </message>
    <message>
        <source>Take the variables of this environment of the workspace.</source>
        <translation>使用工作区中此环境的变量。</translation>
    </message>
    <message>
        <source>only a scenario file in a folder with a %1 has environments</source>
        <translation>只有位于含 %1 的文件夹中的场景文件才有环境</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>Offered load</source>
        <translation>施加的负载</translation>
    </message>
    <message>
        <source>Useful work</source>
        <translation>有效工作</translation>
    </message>
    <message>
        <source>Latency, p99</source>
        <translation>延迟，p99</translation>
    </message>
    <message>
        <source>Simulates what a fleet of clients with the scenario&apos;s policy does to a server; see the fleet.* settings. It sends nothing.</source>
        <translation>模拟采用该场景策略的客户端集群对服务器的影响；参见 fleet.* 设置。不发送任何请求。</translation>
    </message>
    <message>
        <source>Be a base URL for this server, instead of a proxy for any.</source>
        <translation>充当此服务器的基础 URL，而不是通用代理。</translation>
    </message>
    <message>
        <source>Faults for the attempts of each call, such as &quot;drop-response,pass&quot;.</source>
        <translation>对每次调用的各次尝试施加的故障，如 &quot;drop-response,pass&quot;。</translation>
    </message>
    <message>
        <source>Only for these requests, such as &quot;POST /charges&quot;.</source>
        <translation>仅针对这些请求，如 &quot;POST /charges&quot;。</translation>
    </message>
    <message>
        <source>Save this run&apos;s CA certificate, for a program that is already running.</source>
        <translation>保存本次运行的 CA 证书，供已在运行的程序使用。</translation>
    </message>
    <message>
        <source>Stands between a program and its servers, and shows its calls. The command keeps its streams and its exit status; the report goes to standard error.</source>
        <translation>位于程序与其服务器之间，并显示其调用。命令保留自己的输入输出和退出码；报告写到标准错误。</translation>
    </message>
    <message>
        <source>The server refuses this much load. No policy mends that, and fewer retries lose more calls; send less.</source>
        <translation>服务器拒绝这么大的负载。任何策略都解决不了，减少重试还会损失更多调用；请减少发送。</translation>
    </message>
    <message>
        <source>The client stopped in the middle of its request, although the server was taking all that came.</source>
        <translation>客户端在请求发到一半时停了下来，而服务器一直在接收。</translation>
    </message>
    <message>
        <source>Look at what produces the request&apos;s body.</source>
        <translation>请检查生成请求正文的一方。</translation>
    </message>
    <message>
        <source>The server may be slightly overloaded, by this run or by other clients, or something in it may keep growing, such as a leak.</source>
        <translation>服务器可能因本次运行或其他客户端而略微过载，或其内部有东西在不断增长，例如泄漏。</translation>
    </message>
    <message>
        <source>The server accepted one %1 twice.</source>
        <translation>服务器两次接受了同一个 %1。</translation>
    </message>
    <message>
        <source>It returned success twice: for the attempt whose reply was lost, and for the retry.</source>
        <translation>响应丢失的那次尝试及其重发，它都返回了成功。</translation>
    </message>
    <message>
        <source>Both had the same key, so the server seems to ignore keys; audit it.</source>
        <translation>两者的键相同，服务器似乎忽略了键；请对其审计。</translation>
    </message>
    <message>
        <source>The replies differ, but perhaps only in a timestamp.</source>
        <translation>两个响应不同，但也许只是时间戳不同。</translation>
    </message>
    <message>
        <source>The replies are identical, so the server may have recognised the retry by its content.</source>
        <translation>两个响应相同，服务器可能根据内容识别出了重复。</translation>
    </message>
    <message>
        <source>No request reached us.</source>
        <translation>没有请求到达我们这里。</translation>
    </message>
    <message>
        <source>The client made %1 calls, of which %2 failed. The call with the most attempts: %3.</source>
        <translation>客户端发起了 %1 次调用，其中 %2 次失败；重试最多的：%3。</translation>
    </message>
    <message>
        <source>It failed: %1.</source>
        <translation>它失败了：%1。</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <translation>观察 %1</translation>
    </message>
    <message>
        <source>No later request could be shown to be a retry of it.</source>
        <translation>无法证明之后有请求是它的重试。</translation>
    </message>
    <message>
        <source>the captured value %1, to %2</source>
        <translation>捕获的值 %1，发往 %2</translation>
    </message>
    <message>
        <source>The login was renewed.</source>
        <translation>已重新登录。</translation>
    </message>
    <message>
        <source>the new login leads to another server</source>
        <translation>新的登录指向另一台服务器</translation>
    </message>
    <message>
        <source>%1 is null</source>
        <translation>%1 为 null</translation>
    </message>
    <message>
        <source>the login could not be renewed: %1</source>
        <translation>无法重新登录：%1</translation>
    </message>
    <message>
        <source>it is needed first, and did not run</source>
        <translation>它须先运行，但没有运行</translation>
    </message>
    <message>
        <source>it is needed first, and failed: %1</source>
        <translation>它须先运行，但失败了：%1</translation>
    </message>
    <message>
        <source>watching changes nothing of the client&apos;s; it takes tls.*, network.*, checks.*, load.disk_budget and the names of the two headers</source>
        <translation>观察不会改变客户端的任何行为；它只接受 tls.*、network.*、checks.*、load.disk_budget 和两个头部的名称</translation>
    </message>
    <message>
        <source>it chooses the requests for --script, which is missing</source>
        <translation>它为 --script 选择请求，但缺少 --script</translation>
    </message>
    <message>
        <source>a base URL has no login and no query</source>
        <translation>基础 URL 不能带登录信息或查询参数</translation>
    </message>
    <message>
        <source>{{url}} stands in for a server; say which</source>
        <translation>{{url}} 代表某个服务器；请指明是哪一个</translation>
    </message>
    <message>
        <source>These faults may make the program repeat its writes to %1. Each repeat may change data there.</source>
        <translation>这些故障可能使程序向 %1 重发写请求。每次重发都可能改动那里的数据。</translation>
    </message>
    <message>
        <source>other machines</source>
        <translation>其他机器</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>Nothing arrived. Set the program&apos;s http_proxy and https_proxy to our URL, clear its no_proxy, and have it trust the file from --save-ca.</source>
        <translation>没有收到任何请求。请把程序的 http_proxy 和 https_proxy 设为我们的 URL，清空 no_proxy，并让它信任 --save-ca 保存的文件。</translation>
    </message>
    <message>
        <source>Nothing arrived. Give the program our URL as its base URL.</source>
        <translation>没有收到任何请求。请把我们的 URL 作为程序的基础 URL。</translation>
    </message>
    <message>
        <source>Nothing arrived. The program must use our base URL: put {{url}} in its arguments, or have it read STALLSCOPE_URL.</source>
        <translation>没有收到任何请求。程序必须使用我们的基础 URL：请在其参数中写 {{url}}，或让它读取 STALLSCOPE_URL。</translation>
    </message>
    <message>
        <source>Nothing arrived, so the program probably ignores the proxy variables. Go and Ruby do for localhost, Node&apos;s fetch before 22.21, and bare urllib3 and aiohttp always. Name the server with --upstream, and give the program {{url}} as its base URL.</source>
        <translation>没有收到任何请求，程序很可能忽略了代理变量。Go 和 Ruby 对 localhost 如此，22.21 之前的 Node fetch 如此，直接使用的 urllib3 和 aiohttp 则总是如此。请用 --upstream 指定服务器，并把 {{url}} 作为程序的基础 URL。</translation>
    </message>
    <message>
        <source>A resend this soon after a dead connection comes from the HTTP library itself. The program never sees it.</source>
        <translation>连接失效后如此迅速的重发来自 HTTP 库自身，程序并不知情。</translation>
    </message>
    <message>
        <source>No request met a fault, so nothing was tested. Check --match.</source>
        <translation>没有请求遇到故障，因此什么也没测到。请检查 --match。</translation>
    </message>
    <message>
        <source>Identical requests with no id are grouped into calls by their timing alone. If several threads send them, an attempt may be listed under the wrong call.</source>
        <translation>没有 ID 的相同请求仅按时间归入各次调用。若由多个线程发送，某次尝试可能被列在错误的调用下。</translation>
    </message>
    <message>
        <source>Slowest call</source>
        <translation>最慢的调用</translation>
    </message>
    <message>
        <source>It waits %1 for a response.</source>
        <translation>它等待响应 %1。</translation>
    </message>
    <message>
        <source>It never retries.</source>
        <translation>它从不重试。</translation>
    </message>
    <message>
        <source>It makes up to %1 attempts.</source>
        <translation>它最多尝试 %1 次。</translation>
    </message>
    <message>
        <source>%1: the client&apos;s random wait cannot be told apart from its timeout, so the timeout is only known to be under %2.</source>
        <translation>%1：无法区分客户端的随机等待与其超时，因此只能确定超时小于 %2。</translation>
    </message>
    <message numerus="yes">
        <source>It was still going after %n attempt(s), so its limit, and what else it retries, are not known. Raise --patience.</source>
        <translation>
            <numerusform>%n 次尝试后它仍在继续，因此其上限及还会重试哪些情况均未知。请增大 --patience。</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot tell</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>none within %1</source>
        <translation>%1 内没有</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>No fault</source>
        <translation>无故障</translation>
    </message>
    <message>
        <source>No response</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>A stalled body</source>
        <translation>正文停滞</translation>
    </message>
    <message>
        <source>A stalled TLS handshake</source>
        <translation>TLS 握手停滞</translation>
    </message>
    <message>
        <source>503 again</source>
        <translation>再次 503</translation>
    </message>
    <message>
        <source>429 with Retry-After</source>
        <translation>带 Retry-After 的 429</translation>
    </message>
    <message>
        <source>A reset</source>
        <translation>连接重置</translation>
    </message>
    <message>
        <source>A lost reply</source>
        <translation>响应丢失</translation>
    </message>
    <message>
        <source>It began no TLS handshake, so that timeout is not known.</source>
        <translation>它没有发起 TLS 握手，因此该超时未知。</translation>
    </message>
    <message>
        <source>It sent no POST or PATCH, so how it treats writes is not known.</source>
        <translation>它没有发送 POST 或 PATCH，因此不知道它如何处理写请求。</translation>
    </message>
    <message>
        <source>Its idempotency key changes with each attempt, and so protects nothing.</source>
        <translation>它的幂等键每次尝试都在变，起不到保护作用。</translation>
    </message>
    <message>
        <source>It showed no timeout within %1 for: %2.</source>
        <translation>在 %1 内，它对以下情况没有超时：%2。</translation>
    </message>
    <message>
        <source>Set one, or a silent server holds the program for ever.</source>
        <translation>请设置超时，否则不应答的服务器会让程序永远等下去。</translation>
    </message>
    <message>
        <source>It may have a longer one; raise --patience to see.</source>
        <translation>它可能有更长的超时；可增大 --patience 查看。</translation>
    </message>
    <message>
        <source>Wait at least as long as the server says.</source>
        <translation>至少应等待服务器要求的时长。</translation>
    </message>
    <message>
        <source>It retries with no wait.</source>
        <translation>它不等待就重试。</translation>
    </message>
    <message>
        <source>Wait between attempts, and longer each time.</source>
        <translation>应在尝试之间等待，且逐次延长。</translation>
    </message>
    <message>
        <source>Its waits do not grow.</source>
        <translation>它的等待时间不会增长。</translation>
    </message>
    <message>
        <source>Its retry waits have no jitter, so clients that fail together also retry together.</source>
        <translation>它的重试等待没有抖动，因此同时失败的客户端也会同时重试。</translation>
    </message>
    <message>
        <source>Draw each wait at random.</source>
        <translation>应随机选取每次的等待时间。</translation>
    </message>
    <message>
        <source>Wait for the response</source>
        <translation>等待响应</translation>
    </message>
    <message>
        <source>Silence in the body</source>
        <translation>正文静默</translation>
    </message>
    <message>
        <source>TLS handshake</source>
        <translation>TLS 握手</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待时间</translation>
    </message>
    <message>
        <source>Retries on</source>
        <translation>重试的情形</translation>
    </message>
    <message>
        <source>Honours Retry-After</source>
        <translation>遵守 Retry-After</translation>
    </message>
    <message>
        <source>Repeats a write with no key</source>
        <translation>不带键重发写请求</translation>
    </message>
    <message>
        <source>%1, as drilled</source>
        <translation>%1（演练所得）</translation>
    </message>
    <message>
        <source>Timeouts that the drill did not observe are set to off. A drill cannot tell a timeout on the whole attempt from a timeout on each phase.</source>
        <translation>演练未观察到的超时设为 off。演练无法区分针对整次尝试的超时与针对各阶段的超时。</translation>
    </message>
    <message>
        <source>the folder holds no scenario</source>
        <translation>文件夹中没有场景</translation>
    </message>
    <message numerus="yes">
        <source>%n of these scenarios may change data on other machines:</source>
        <translation>
            <numerusform>这些场景中有 %n 个可能改动其他机器上的数据：</numerusform>
        </translation>
    </message>
    <message>
        <source>a form with files can be written only as a curl command</source>
        <translation>带文件的表单只能导出为 curl 命令</translation>
    </message>
    <message>
        <source>no request was found; this takes a curl command, an .http file, a HAR file or a Postman collection</source>
        <translation>未找到请求；这里接受 curl 命令、.http 文件、HAR 文件或 Postman 集合</translation>
    </message>
    <message>
        <source>The %1 login was left out.</source>
        <translation>已略去 %1 登录。</translation>
    </message>
    <message>
        <source>The form field %1 names no file, and was left out.</source>
        <translation>表单字段 %1 未指明文件，已略去。</translation>
    </message>
    <message>
        <source>this is not a Postman environment, nor an http-client.env.json</source>
        <translation>这既不是 Postman 环境，也不是 http-client.env.json</translation>
    </message>
    <message>
        <source>this file exists already; choose an empty folder</source>
        <translation>此文件已存在；请选择空文件夹</translation>
    </message>
    <message>
        <source>cannot make a certificate: %1</source>
        <translation>无法生成证书：%1</translation>
    </message>
    <message>
        <source>write it like 50ms, exp(50ms) or RUN.json</source>
        <translation>请写成 50ms、exp(50ms) 或 RUN.json 的形式</translation>
    </message>
    <message>
        <source>it must be more than zero</source>
        <translation>必须大于零</translation>
    </message>
    <message>
        <source>write such as %1</source>
        <translation>请写成 %1 的形式</translation>
    </message>
    <message>
        <source>it must end after it begins</source>
        <translation>结束须晚于开始</translation>
    </message>
    <message>
        <source>a form is the whole body; remove body and body_file</source>
        <translation>表单即整个正文；请删除 body 和 body_file</translation>
    </message>
    <message>
        <source>unexpected &quot;%1&quot; after the field; write it like json.access_token or header.Location</source>
        <translation>字段后出现多余的“%1”；请写成 json.access_token 或 header.Location 的形式</translation>
    </message>
    <message>
        <source>a field is NAME=VALUE, or NAME=@FILE</source>
        <translation>字段应为 NAME=VALUE 或 NAME=@FILE</translation>
    </message>
    <message>
        <source>Behave like</source>
        <translation>模仿</translation>
    </message>
    <message>
        <source>Multipart form</source>
        <translation>多部分表单</translation>
    </message>
    <message>
        <source>Fields as NAME=VALUE or NAME=@FILE, each perhaps with ;type=TYPE, and a file with ;filename=NAME.</source>
        <translation>写作 NAME=VALUE 或 NAME=@FILE 的字段，可加 ;type=TYPE，文件还可加 ;filename=NAME。</translation>
    </message>
    <message>
        <source>Disabled query parameters</source>
        <translation>已停用的查询参数</translation>
    </message>
    <message>
        <source>Query parameters that stay in the scenario but are not sent. To disable a header or a form field, put &quot;# &quot; in front of it.</source>
        <translation>保留在场景中但不发送的查询参数。在头部或表单字段前加 &quot;# &quot; 即可将其停用。</translation>
    </message>
    <message>
        <source>Repeat a POST after 301 and 302</source>
        <translation>301 和 302 后仍用 POST</translation>
    </message>
    <message>
        <source>As urllib3 does. Most clients go on with GET.</source>
        <translation>与 urllib3 相同。多数客户端会改用 GET。</translation>
    </message>
    <message>
        <source>Wait for a free connection</source>
        <translation>等待空闲连接</translation>
    </message>
    <message>
        <source>Look up the name</source>
        <translation>解析域名</translation>
    </message>
    <message>
        <source>Stall while sending</source>
        <translation>发送停滞</translation>
    </message>
    <message>
        <source>Connect includes DNS and TLS</source>
        <translation>连接时限含 DNS 和 TLS</translation>
    </message>
    <message>
        <source>Retry these statuses</source>
        <translation>重试这些状态码</translation>
    </message>
    <message>
        <source>And these, with Retry-After</source>
        <translation>带 Retry-After 时还有</translation>
    </message>
    <message>
        <source>Retry these failures</source>
        <translation>重试这些失败</translation>
    </message>
    <message>
        <source>Resend on a dead connection</source>
        <translation>连接失效时重发</translation>
    </message>
    <message>
        <source>Retry budget</source>
        <translation>重试预算</translation>
    </message>
    <message>
        <source>Max open per host</source>
        <translation>每主机连接上限</translation>
    </message>
    <message>
        <source>Close when idle for</source>
        <translation>空闲多久后关闭</translation>
    </message>
    <message>
        <source>Imitate a mistake</source>
        <translation>模仿某种错误</translation>
    </message>
    <message>
        <source>50ms, exp(50ms), or a run</source>
        <translation>50ms、exp(50ms) 或一次运行</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端数</translation>
    </message>
    <message>
        <source>The simulated clients, each with its own retry budget and breaker.</source>
        <translation>模拟的客户端，各有自己的重试预算和熔断器。</translation>
    </message>
    <message>
        <source>Total calls per second</source>
        <translation>每秒调用总数</translation>
    </message>
    <message>
        <source>Calls start at random, at this mean rate, whatever the server does.</source>
        <translation>无论服务器如何，调用都按此平均速率随机发起。</translation>
    </message>
    <message>
        <source>Simulate for</source>
        <translation>模拟时长</translation>
    </message>
    <message>
        <source>Calls start for this long, in virtual time.</source>
        <translation>在虚拟时间中持续发起调用的时长。</translation>
    </message>
    <message>
        <source>Server&apos;s workers</source>
        <translation>服务器工作线程</translation>
    </message>
    <message>
        <source>How many requests the server processes at once. It keeps working on requests whose callers have given up.</source>
        <translation>服务器同时处理的请求数。调用方已放弃的请求，它仍会继续处理。</translation>
    </message>
    <message>
        <source>Server&apos;s queue</source>
        <translation>服务器队列</translation>
    </message>
    <message>
        <source>How many more may wait; the rest get 503 at once.</source>
        <translation>还允许多少个等待；其余立即得到 503。</translation>
    </message>
    <message>
        <source>Time for a request</source>
        <translation>每个请求的耗时</translation>
    </message>
    <message>
        <source>How long the server takes for a request: a fixed time (50ms), an exponential distribution with that mean (exp(50ms)), or times sampled from a saved run&apos;s successful attempts.</source>
        <translation>服务器处理一个请求的耗时：固定时间（50ms）、以此为均值的指数分布（exp(50ms)），或从已保存运行的成功尝试中抽样。</translation>
    </message>
    <message>
        <source>Share that fails</source>
        <translation>失败比例</translation>
    </message>
    <message>
        <source>The share of requests that are answered 503, after their work.</source>
        <translation>处理完后返回 503 的请求比例。</translation>
    </message>
    <message>
        <source>Outage</source>
        <translation>服务中断</translation>
    </message>
    <message>
        <source>A period in which the server accepts requests but processes none.</source>
        <translation>服务器接收请求却不处理的一段时间。</translation>
    </message>
    <message>
        <source>Spike</source>
        <translation>流量尖峰</translation>
    </message>
    <message>
        <source>A period of extra load. 10s..20s x3 triples the rate from second 10 to second 20.</source>
        <translation>负载增加的时段。10s..20s x3 表示从第 10 秒到第 20 秒速率增至三倍。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>How many callers form a chain in front of the server, each with this policy. 1 means that the clients call the server directly.</source>
        <translation>服务器前的调用链有几层调用方，每层均采用此策略。1 表示客户端直接调用服务器。</translation>
    </message>
    <message>
        <source>no scenario in needs captures %1</source>
        <translation>needs 中没有场景捕获 %1</translation>
    </message>
    <message>
        <source>an environment is a table of variables, such as [environments.staging]</source>
        <translation>环境是一张变量表，如 [environments.staging]</translation>
    </message>
    <message>
        <source>this belongs in a scenario, and cannot be shared</source>
        <translation>此项属于场景，不能共享</translation>
    </message>
    <message>
        <source>the folder holds more than %1 scenarios, or too many other files</source>
        <translation>文件夹中的场景超过 %1 个，或其他文件过多</translation>
    </message>
    <message>
        <source>these form a cycle: %1</source>
        <translation>它们形成了循环：%1</translation>
    </message>
    <message>
        <source>more than %1 scenarios would have to run first</source>
        <translation>须先运行的场景超过 %1 个</translation>
    </message>
    <message>
        <source>there is no environment &quot;%1&quot;, nor any other</source>
        <translation>没有环境“%1”，也没有其他环境</translation>
    </message>
    <message>
        <source>there is no environment &quot;%1&quot;; there are: %2</source>
        <translation>没有环境“%1”；现有：%2</translation>
    </message>
    <message>
        <source>this file is a scenario, and is left as it is</source>
        <translation>此文件是场景，保持原样</translation>
    </message>
    <message>
        <source>this change cannot be made in place; edit the file itself</source>
        <translation>无法就地完成此改动；请直接编辑文件</translation>
    </message>
    <message>
        <source>this is a workspace&apos;s settings; name its folder, or a scenario in it</source>
        <translation>这是工作区的设置；请指定其文件夹或其中的场景</translation>
    </message>
    <message>
        <source>The client&apos;s HTTP/2 is not valid</source>
        <translation>客户端的 HTTP/2 无效</translation>
    </message>
    <message>
        <source>The server&apos;s HTTP/2 is not valid</source>
        <translation>服务器的 HTTP/2 无效</translation>
    </message>
    <message>
        <source>No fault was injected into writes to %1, since a retry could change data there. To allow it, pass --yes.</source>
        <translation>未对发往 %1 的写请求施加故障，因为重发可能改动那里的数据。可用 --yes 表示同意。</translation>
    </message>
    <message>
        <source>The connection was closed</source>
        <translation>连接已关闭</translation>
    </message>
    <message>
        <source>The connection was closed in the middle of the body</source>
        <translation>连接在正文中途被关闭</translation>
    </message>
    <message>
        <source>What followed was not HTTP, and was passed through</source>
        <translation>后续内容不是 HTTP，已原样透传</translation>
    </message>
    <message>
        <source>The client rejected our certificate for %1. It may pin certificates or ignore the variables that name our CA; have it trust the file from --save-ca, or give it our base URL with --upstream.</source>
        <translation>客户端拒绝了我们为 %1 签发的证书。它可能固定了证书，或忽略了指向我们 CA 的变量；请让它信任 --save-ca 保存的文件，或用 --upstream 给它我们的基础 URL。</translation>
    </message>
    <message>
        <source>The client rejected our certificate</source>
        <translation>客户端拒绝了我们的证书</translation>
    </message>
    <message>
        <source>Watching was stopped</source>
        <translation>观察已停止</translation>
    </message>
    <message>
        <source>A client spoke HTTP/2 with no TLS, which needs a real server behind --upstream.</source>
        <translation>有客户端使用了不带 TLS 的 HTTP/2，这需要 --upstream 指向真实的服务器。</translation>
    </message>
    <message>
        <source>A request came to us as if we were the server. Say which server it is for, with --upstream.</source>
        <translation>有请求把我们当成了服务器。请用 --upstream 指明它要发往哪个服务器。</translation>
    </message>
    <message>
        <source>A client spoke TLS to our own port, which is plain. Give it our URL with http://.</source>
        <translation>有客户端对我们的明文端口使用了 TLS。请给它以 http:// 开头的 URL。</translation>
    </message>
    <message>
        <source>give a method, a host, a path or several, such as &quot;POST /charges&quot;</source>
        <translation>请给出方法、主机、路径或其组合，如 &quot;POST /charges&quot;</translation>
    </message>
    <message>
        <source>Some connections had to wait, since this machine failed: %1.</source>
        <translation>由于本机出错，部分连接不得不等待：%1。</translation>
    </message>
    <message>
        <source>cannot listen on %1: %2</source>
        <translation>无法监听 %1：%2</translation>
    </message>
    <message>
        <source>full jitter</source>
        <translation>完全抖动</translation>
    </message>
    <message>
        <source>a retry budget</source>
        <translation>重试预算</translation>
    </message>
    <message>
        <source>one retry only</source>
        <translation>只重试一次</translation>
    </message>
    <message>
        <source>a circuit breaker</source>
        <translation>熔断器</translation>
    </message>
    <message>
        <source>no retries</source>
        <translation>不重试</translation>
    </message>
    <message>
        <source>a server that queues at most %1 requests</source>
        <translation>服务器最多排队 %1 个请求</translation>
    </message>
    <message>
        <source>a server that queues at most %1 requests, and no retries</source>
        <translation>服务器最多排队 %1 个请求，且不重试</translation>
    </message>
    <message>
        <source>%1 times the workers</source>
        <translation>%1 倍的工作线程</translation>
    </message>
    <message>
        <source>%1 has no successful attempt to take a time from</source>
        <translation>%1 中没有可取耗时的成功尝试</translation>
    </message>
    <message>
        <source>it must end before fleet.duration, %1, or no recovery can be seen</source>
        <translation>它须在 fleet.duration（%1）之前结束，否则看不到恢复</translation>
    </message>
    <message>
        <source>this would simulate %L1 calls and up to %L2 requests, but the limits are %L3 calls and %L4 requests; lower the rate and the workers in proportion, or shorten the duration</source>
        <translation>这将模拟 %L1 次调用和最多 %L2 个请求，而上限为 %L3 次调用和 %L4 个请求；请按比例降低速率和工作线程数，或缩短时长</translation>
    </message>
    <message>
        <source>After the outage and the spike</source>
        <translation>在中断和尖峰之后</translation>
    </message>
    <message>
        <source>After a %1 outage</source>
        <translation>在 %1 的中断之后</translation>
    </message>
    <message>
        <source>After a %1 spike</source>
        <translation>在 %1 的尖峰之后</translation>
    </message>
    <message>
        <source>%1 this fleet recovers immediately.</source>
        <translation>%1，此集群立即恢复正常。</translation>
    </message>
    <message>
        <source>%1 this fleet recovers in %2.</source>
        <translation>%1，此集群在 %2 内恢复。</translation>
    </message>
    <message>
        <source>%1 this fleet never recovers: retries hold the load at %2 times capacity.</source>
        <translation>%1，此集群再也无法恢复：重试使负载维持在容量的 %2 倍。</translation>
    </message>
    <message>
        <source>%1 this fleet has not recovered when the simulation ends: the load is %2 times capacity.</source>
        <translation>%1，此集群到模拟结束时仍未恢复：负载为容量的 %2 倍。</translation>
    </message>
    <message>
        <source>This fleet overloads the server by itself: retries hold the load at %1 times capacity.</source>
        <translation>此集群自身就会压垮服务器：重试使负载维持在容量的 %1 倍。</translation>
    </message>
    <message>
        <source>Stopped after %1 of simulated time.</source>
        <translation>模拟到 %1 时停止。</translation>
    </message>
    <message>
        <source>After %1, %L2 calls are waiting at once, which is the most that is simulated.</source>
        <translation>%1 后有 %L2 次调用同时等待，已达模拟上限。</translation>
    </message>
    <message>
        <source>%1 of %L2 calls succeed.</source>
        <translation>%L2 次调用中 %1 成功。</translation>
    </message>
    <message>
        <source>The smallest change that lets the fleet recover is %1 (%2): it recovers in %3, and %4 of calls succeed.</source>
        <translation>能让集群恢复的最小改动是%1（%2）：集群在 %3 内恢复，%4 的调用成功。</translation>
    </message>
    <message>
        <source>No change that was tried recovers within the simulation.</source>
        <translation>尝试过的改动都未能在模拟期间恢复。</translation>
    </message>
    <message>
        <source>Calls that succeed</source>
        <translation>成功的调用</translation>
    </message>
    <message>
        <source>Server requests per call</source>
        <translation>每次调用到达服务器的请求数</translation>
    </message>
    <message>
        <source>Longest queue</source>
        <translation>最长队列</translation>
    </message>
    <message>
        <source>Mean wait in the queue</source>
        <translation>平均排队时间</translation>
    </message>
    <message>
        <source>Recovers after</source>
        <translation>恢复用时</translation>
    </message>
    <message>
        <source>not by the end</source>
        <translation>结束时仍未恢复</translation>
    </message>
    <message>
        <source>writes, and failed and slow calls, have filled the disk budget of %1</source>
        <translation>写请求以及失败和缓慢的调用已占满 %1 的磁盘预算</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询参数</translation>
    </message>
    <message>
        <source>%1: a new id for each call</source>
        <translation>%1: 每次调用一个新 ID</translation>
    </message>
    <message>
        <source>Sent by default, with Host and the body&apos;s length. Add one with no value to leave it out.</source>
        <translation>默认发送，另有 Host 和正文长度。添加同名且无值的头部即可省略。</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>其他文件…</translation>
    </message>
    <message>
        <source>a secret from the keychain</source>
        <translation>钥匙串中的机密</translation>
    </message>
    <message>
        <source>an environment variable</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>not defined</source>
        <translation>未定义</translation>
    </message>
    <message>
        <source>[Not sent. It would have been:]</source>
        <translation>[未发送。原本会是：]</translation>
    </message>
    <message>
        <source>[Not sent yet.]</source>
        <translation>[尚未发送。]</translation>
    </message>
    <message>
        <source>Running for %1</source>
        <translation>已运行 %1</translation>
    </message>
    <message>
        <source>Stopped after %1</source>
        <translation>%1 后停止</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>用时 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n connection(s)</source>
        <translation>
            <numerusform>%n 条连接</numerusform>
        </translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>Runs a scenario: a file, an example&apos;s name or a URL. For a folder it runs every scenario in it, and -o RUN.json saves RUN-1.json and so on.</source>
        <translation>运行场景：文件、示例名称或 URL。若为文件夹则运行其中每个场景，-o RUN.json 会保存为 RUN-1.json 等。</translation>
    </message>
    <message>
        <source>a field cannot be read from a file; upload it with NAME=@FILE</source>
        <translation>字段不能从文件读取；请用 NAME=@FILE 上传</translation>
    </message>
    <message>
        <source>Exit with 1 if the fleet stays down, overloads the server, or loses a tenth of its calls.</source>
        <translation>若集群无法恢复、压垮服务器或损失十分之一的调用，则以 1 退出。</translation>
    </message>
    <message>
        <source>Store it with &quot;stallscope secret set %1&quot;, or put {{env.NAME}} in place of {{secret.%1}}.</source>
        <translation>请用 &quot;stallscope secret set %1&quot; 存储，或用 {{env.NAME}} 代替 {{secret.%1}}。</translation>
    </message>
    <message>
        <source>Within this machine, the scenario sends:</source>
        <translation>在本机范围内，此场景会发送：</translation>
    </message>
    <message>
        <source>Diagnose: %1</source>
        <translation>诊断：%1</translation>
    </message>
    <message>
        <source>Of a script, only what it captures was carried over.</source>
        <translation>脚本中只有捕获部分被保留。</translation>
    </message>
    <message>
        <source>%1 this fleet has not recovered when the simulation ends: at the current pace, clearing the backlog takes another %2. Raise fleet.duration to see it.</source>
        <translation>%1，此集群到模拟结束时仍未恢复：照此速度，积压还需 %2。可增大 fleet.duration 查看。</translation>
    </message>
    <message>
        <source>%1 this fleet has not recovered when the simulation ends: breakers still refuse calls.</source>
        <translation>%1，此集群到模拟结束时仍未恢复：熔断器仍在拒绝调用。</translation>
    </message>
    <message>
        <source>No call started; raise fleet.rate or fleet.duration.</source>
        <translation>没有发起任何调用；请增大 fleet.rate 或 fleet.duration。</translation>
    </message>
    <message>
        <source>The server is too small: even without retries the load is %1 times its capacity, and with them %2 times.</source>
        <translation>服务器容量太小：即使不重试，负载也是其容量的 %1 倍，加上重试则为 %2 倍。</translation>
    </message>
    <message>
        <source>A better result comes from %1 (%2): the fleet recovers in %3, and %4 of calls succeed.</source>
        <translation>效果更好的是%1（%2）：集群在 %3 内恢复，%4 的调用成功。</translation>
    </message>
    <message>
        <source>Peak load ÷ capacity</source>
        <translation>峰值负载 ÷ 容量</translation>
    </message>
    <message>
        <source>This is a model, and nothing was sent. It leaves out the network, connections and their pool, Retry-After, caches, load balancers, and a server that slows down under load. The scenario&apos;s load, faults and checks do not apply.</source>
        <translation>这是一个模型，没有发送任何请求。它不考虑网络、连接及连接池、Retry-After、缓存、负载均衡器，以及服务器在高负载下变慢。场景的负载、故障和检查均不适用。</translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n 个部分</numerusform>
        </translation>
    </message>
    <message>
        <source>The trouble comes with the first request on a connection.</source>
        <translation>问题出现在连接上的第一个请求。</translation>
    </message>
    <message>
        <source>The trouble comes with request number %1 on a connection.</source>
        <translation>问题出现在连接上的第 %1 个请求。</translation>
    </message>
    <message>
        <source>Look at what the server does once for each connection, such as a reverse DNS lookup or a login to its database. Reusing connections hides it.</source>
        <translation>请查看服务器对每个连接只做一次的事，例如反向 DNS 查询或登录数据库。复用连接会掩盖此问题。</translation>
    </message>
    <message>
        <source>The trouble comes when a connection is %1 old.</source>
        <translation>问题出现在连接存在 %1 之时。</translation>
    </message>
    <message>
        <source>Something on the way limits a connection&apos;s age. Retire connections before it does.</source>
        <translation>途中有环节限制了连接的存活时间。请在此之前更换连接。</translation>
    </message>
    <message>
        <source>Retire connections after %1</source>
        <translation>在 %1 后更换连接</translation>
    </message>
    <message>
        <source>Everything sent from %1 to %2 UTC failed, for %3 on end.</source>
        <translation>从 %1 到 %2（UTC）发出的请求全部失败，持续 %3。</translation>
    </message>
    <message>
        <source>That is %1 attempts, from the run&apos;s start.</source>
        <translation>共 %1 次尝试，从运行开始算起。</translation>
    </message>
    <message>
        <source>That is %1 attempts, up to the run&apos;s end.</source>
        <translation>共 %1 次尝试，直到运行结束。</translation>
    </message>
    <message>
        <source>That is %1 attempts, with successes before and after.</source>
        <translation>共 %1 次尝试，此前和此后均有成功。</translation>
    </message>
    <message>
        <source>Look at that time for a deployment, a restart or a dependency that was away.</source>
        <translation>请查看该时段是否有部署、重启或依赖不可用。</translation>
    </message>
    <message>
        <source>400 to 599, or such as 502..599</source>
        <translation>400 到 599，或形如 502..599</translation>
    </message>
    <message>
        <source>That was the longest of %1 such stretches; the others began at %2.</source>
        <translation>这是 %1 段此类时段中最长的一段；其余开始于 %2。</translation>
    </message>
    <message>
        <source>No new connection was tried, so the old ones alone may have gone bad.</source>
        <translation>未尝试新连接，因此可能只是旧连接出了问题。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a status from 400 to 599 nor a rising range such as &quot;502..599&quot;</source>
        <translation>“%1”既不是 400 到 599 的状态码，也不是形如 &quot;502..599&quot; 的递增范围</translation>
    </message>
    <message>
        <source>If the body fails</source>
        <translation>响应体失败时</translation>
    </message>
    <message>
        <source>What to do when reading the response body fails. retry: treat it like any other failure. ignore: decide by the status alone. give-up: end the call, unless the failure was a timeout.</source>
        <translation>读取响应体失败时如何处理。retry：与其他失败同样对待。ignore：仅由状态码决定。give-up：结束调用，除非失败原因是超时。</translation>
    </message>
    <message>
        <source>A request could not be read, and is not recorded. %1</source>
        <translation>有一个请求无法解析，未予记录。%1</translation>
    </message>
    <message>
        <source>Disabled form fields</source>
        <translation>已停用的表单字段</translation>
    </message>
    <message>
        <source>Fields of a URL-encoded body that are kept and not sent.</source>
        <translation>保留但不发送的 URL 编码正文字段。</translation>
    </message>
    <message>
        <source>The advised settings lowered the success rate, so they are not saved. Do not use them.</source>
        <translation>建议的设置降低了成功率，因此未保存。请勿使用。</translation>
    </message>
    <message>
        <source>No call to the slow calls&apos; URLs was ever fast, so a retry may be just as slow. The advised timeouts let them finish; repeat one such call to find out.</source>
        <translation>对这些慢调用 URL 的调用从未快过，因此重试可能同样慢。建议的超时允许它们完成；可重复其中一个调用来确认。</translation>
    </message>
    <message>
        <source>Most retries failed too, so more would only add load.</source>
        <translation>大多数重试也失败了，更多重试只会增加负载。</translation>
    </message>
    <message>
        <source>If that limit is there to avoid dead connections, keep it.</source>
        <translation>如果该限制是为了避开失效连接，请保留它。</translation>
    </message>
    <message>
        <source>a run keeps no credentials; put yours in %1 in place of %2</source>
        <translation>运行记录不保存凭据；请在 %1 中用你的凭据替换 %2</translation>
    </message>
    <message>
        <source>a simulation does not use this setting; it uses fleet.*, the breaker, retries after a timeout or a 503, and timeouts.headers, timeouts.attempt and timeouts.deadline</source>
        <translation>模拟不使用此设置；它只使用 fleet.*、熔断器、超时或 503 后的重试，以及 timeouts.headers、timeouts.attempt 和 timeouts.deadline</translation>
    </message>
    <message>
        <source>too few attempts succeeded to advise on; the server may only be slower than the limit that fired, so raise that and run again</source>
        <translation>成功的尝试太少，无法给出建议；服务器可能只是比触发的时限更慢，请调高该时限后再运行</translation>
    </message>
    <message>
        <source>%1 These retries are for single failures, and pause for at most %2 in all. To outlast such an outage, raise retry.base, retry.cap and retry.budget.</source>
        <translation>%1 这些重试针对的是零星失败，总共最多等待 %2。要撑过这样的中断，请调高 retry.base、retry.cap 和 retry.budget。</translation>
    </message>
    <message>
        <source>it was killed after %1</source>
        <translation>它在 %1 后被终止</translation>
    </message>
    <message>
        <source>it was stopped after %1</source>
        <translation>它在 %1 后被停止</translation>
    </message>
    <message>
        <source>load.stop_after_failures ended the run.</source>
        <translation>load.stop_after_failures 结束了本次运行。</translation>
    </message>
    <message>
        <source>Waiting for the rate limit</source>
        <translation>正在等待限流解除</translation>
    </message>
    <message>
        <source>%1, again</source>
        <translation>%1（再试一次）</translation>
    </message>
    <message>
        <source>%1 this fleet has not recovered when the simulation ends: the backlog shrinks too slowly. Raise fleet.duration to see.</source>
        <translation>%1，此集群到模拟结束时仍未恢复：积压消退得太慢。请调高 fleet.duration 再看。</translation>
    </message>
    <message>
        <source>Apart from the outage, %1 of attempts would fail or time out.</source>
        <translation>除这次中断外，%1 的尝试会失败或超时。</translation>
    </message>
    <message>
        <source>it was not started</source>
        <translation>它未被启动</translation>
    </message>
    <message>
        <source>it was stopped while calls hung: %1</source>
        <translation>它被停止时仍有调用挂起：%1</translation>
    </message>
    <message>
        <source>%1 of %2 calls succeeded before the run was stopped.</source>
        <translation>运行停止前，%2 次调用中有 %1 次成功。</translation>
    </message>
    <message>
        <source>It let about %1 requests through. Look up its quota, and keep load.rate below that.</source>
        <translation>它放行了约 %1 个请求。请查明其配额，并让 load.rate 低于该配额。</translation>
    </message>
    <message>
        <source>It was failing before that too.</source>
        <translation>在那之前它就已经在失败。</translation>
    </message>
    <message>
        <source>No call succeeded with the advice, so it is not verified, and is not saved.</source>
        <translation>采用建议后没有调用成功，因此建议未经验证，也未保存。</translation>
    </message>
    <message>
        <source>The server did the work of a call twice, so the advice is not saved. Do not use it.</source>
        <translation>服务器将某次调用执行了两遍，因此建议未保存。请勿使用。</translation>
    </message>
    <message>
        <source>The runs did not end, so the advice is not verified, and is not saved.</source>
        <translation>运行未结束，因此建议未经验证，也未保存。</translation>
    </message>
    <message>
        <source>Neither run sent a write again after it may have been processed.</source>
        <translation>两次运行都没有重发可能已被处理的写请求。</translation>
    </message>
    <message numerus="yes">
        <source>%n credential(s) went to the keychain: %1</source>
        <translation>
            <numerusform>%n 项凭据已存入钥匙串：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n credential(s) were left out, because %1: %2. Give each with &quot;stallscope secret set NAME&quot;, or put {{env.NAME}} in place of {{secret.NAME}}.</source>
        <translation>
            <numerusform>已略去 %n 项凭据，因为%1：%2。请用 &quot;stallscope secret set NAME&quot; 逐一提供，或用 {{env.NAME}} 代替 {{secret.NAME}}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n scenario(s) to %1</source>
        <translation>
            <numerusform>已将 %n 个场景写入 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing more was sent; pass --yes to go ahead.</source>
        <translation>未再发送任何内容；加上 --yes 以继续。</translation>
    </message>
    <message>
        <source>nothing more was sent</source>
        <translation>未再发送任何内容</translation>
    </message>
    <message numerus="yes">
        <source>%n more needed step(s); &quot;show --all&quot; prints every one.</source>
        <translation>
            <numerusform>还有 %n 个前置步骤；&quot;show --all&quot; 可全部列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>not counted in the figures</source>
        <translation>不计入数据</translation>
    </message>
    <message>
        <source>This request is a write, and nothing shows that it is safe to send twice. So the advice shortens no timeout and adds no retry. Send an idempotency key per call and run &quot;stallscope audit&quot;, or, if you know that repeating it is safe, set idempotency.honoured.</source>
        <translation>此请求是写操作，且没有迹象表明发送两次是安全的。因此建议不缩短任何超时，也不增加重试。请为每次调用发送一个幂等键并运行 &quot;stallscope audit&quot;；若您确知重复发送是安全的，也可设置 idempotency.honoured。</translation>
    </message>
    <message>
        <source>no call succeeded, so %1 is only how long it took to fail</source>
        <translation>没有调用成功，因此 %1 只是失败所用的时间</translation>
    </message>
    <message>
        <source>%1 of %2 responses were kept only in part; call %3: %4</source>
        <translation>%2 个响应中有 %1 个只保留了一部分；调用 %3：%4</translation>
    </message>
    <message>
        <source>%1 of %2 responses were not stored; pass the check when you run the scenario instead</source>
        <translation>%2 个响应中有 %1 个未保留；请在运行时就指定该检查</translation>
    </message>
    <message>
        <source>%1 of %2 calls failed; call %3: %4. To allow for failed calls, add a check such as &quot;succeeded &gt;= 99%&quot;</source>
        <translation>%2 次调用中有 %1 次失败；调用 %3：%4。若要容许失败的调用，请添加 &quot;succeeded &gt;= 99%&quot; 之类的检查</translation>
    </message>
    <message>
        <source>cannot tell: %1</source>
        <translation>无法判定：%1</translation>
    </message>
    <message>
        <source>the run did not end; until then: %1</source>
        <translation>运行未结束；截至当时：%1</translation>
    </message>
    <message>
        <source>it takes %1 successful calls to know the usual latency, and there were %2</source>
        <translation>需要 %1 次成功的调用才能得知通常的延迟，而实际只有 %2 次</translation>
    </message>
    <message>
        <source>attempts failed, but it takes %1 calls to judge this, and there were %2</source>
        <translation>有尝试失败，但需要 %1 次调用才能判断，而实际只有 %2 次</translation>
    </message>
    <message>
        <source>the server answered 429, but too seldom to show a limit</source>
        <translation>服务器返回过 429，但次数太少，看不出限额</translation>
    </message>
    <message>
        <source>a reused connection died unanswered, but too seldom to show a pattern</source>
        <translation>有复用的连接未获响应就断开，但次数太少，看不出规律</translation>
    </message>
    <message>
        <source>no request met a fault; check --match</source>
        <translation>没有请求遇到故障；请检查 --match</translation>
    </message>
    <message>
        <source>no request reached the server</source>
        <translation>没有请求到达服务器</translation>
    </message>
    <message>
        <source>only &quot;stallscope drill&quot; measures this</source>
        <translation>只有 &quot;stallscope drill&quot; 能测量此项</translation>
    </message>
    <message>
        <source>the settings and the pool of a watched program cannot be seen</source>
        <translation>无法看到被观察程序的设置和连接池</translation>
    </message>
    <message>
        <source>bytes came that belong to no response, on a connection that is not in the run&apos;s sample</source>
        <translation>收到了不属于任何响应的字节，所在连接不在本次运行的抽样中</translation>
    </message>
    <message numerus="yes">
        <source>The lab applied %n call(s) more than once.</source>
        <translation>
            <numerusform>实验室将 %n 次调用执行了不止一遍。</numerusform>
        </translation>
    </message>
    <message>
        <source>The first is call %1.</source>
        <translation>第一个是调用 %1。</translation>
    </message>
    <message>
        <source>After a 401: %1</source>
        <translation>收到 401 后：%1</translation>
    </message>
    <message>
        <source>Before the run: %1</source>
        <translation>运行前：%1</translation>
    </message>
    <message>
        <source>The request was resent with the same login, to see whether that login had really expired.</source>
        <translation>已用同一登录信息重发，以确认其是否真的过期。</translation>
    </message>
    <message numerus="yes">
        <source>This scenario needs %n write(s) to be sent first, which may change data on other machines:</source>
        <translation>
            <numerusform>此场景需要先发送 %n 个写请求，这可能改动其他机器上的数据：</numerusform>
        </translation>
    </message>
    <message>
        <source>Already sent:</source>
        <translation>已发送：</translation>
    </message>
    <message>
        <source>The server accepted a login that it had just refused, so its 401s do not mean that the login had expired. Those 401s were kept as the calls&apos; results.</source>
        <translation>服务器接受了刚刚拒绝过的登录信息，因此它的 401 并不表示登录已过期。这些 401 保留为相应调用的结果。</translation>
    </message>
    <message>
        <source>%1 gave this request a credential, but is a write, so it was not sent again after the 401. If it is a login, set request.login = &quot;yes&quot; in it.</source>
        <translation>%1 为此请求提供了凭据，但它是写操作，因此在 401 之后未重发。如果它是登录请求，请在其中设置 request.login = &quot;yes&quot;。</translation>
    </message>
    <message>
        <source>Check cannot tell</source>
        <translation>检查无法判定</translation>
    </message>
    <message>
        <source>Needed step</source>
        <translation>前置步骤</translation>
    </message>
    <message>
        <source>The environment in %1 is called %2, since another has its name.</source>
        <translation>%1 中的环境被命名为 %2，因为其名称已被另一个环境占用。</translation>
    </message>
    <message>
        <source>SSLConfiguration was left out; set tls.cert_file, tls.key_file or tls.verify in its place.</source>
        <translation>已略去 SSLConfiguration；请改为设置 tls.cert_file、tls.key_file 或 tls.verify。</translation>
    </message>
    <message>
        <source>%1 was left out of an environment: it is not a plain value.</source>
        <translation>已从某个环境中略去 %1：它不是简单值。</translation>
    </message>
    <message>
        <source>Content-Encoding was left out: the file has the body decoded, and it is sent so.</source>
        <translation>已略去 Content-Encoding：文件中的请求体已解码，将照此发送。</translation>
    </message>
    <message>
        <source>this JSON is not a HAR file, which has log.entries, nor a Postman collection, which has item</source>
        <translation>此 JSON 既不是 HAR 文件（应有 log.entries），也不是 Postman 集合（应有 item）</translation>
    </message>
    <message>
        <source>this is %1, which Stallscope does not read. %2</source>
        <translation>这是 %1，Stallscope 无法读取。%2</translation>
    </message>
    <message>
        <source>Copy each request as a curl command, and import that.</source>
        <translation>请将每个请求复制为 curl 命令后再导入。</translation>
    </message>
    <message>
        <source>an Insomnia export</source>
        <translation>Insomnia 导出文件</translation>
    </message>
    <message>
        <source>In Insomnia, export the collection as HAR, and import that.</source>
        <translation>请在 Insomnia 中将集合导出为 HAR 后再导入。</translation>
    </message>
    <message>
        <source>an OpenAPI description</source>
        <translation>OpenAPI 描述文件</translation>
    </message>
    <message>
        <source>Convert it to a Postman collection, as openapi-to-postmanv2 does, and import that.</source>
        <translation>请将其转换为 Postman 集合（如用 openapi-to-postmanv2）后再导入。</translation>
    </message>
    <message>
        <source>a Bruno collection, or a part of one</source>
        <translation>Bruno 集合或其一部分</translation>
    </message>
    <message>
        <source>In Bruno, export it as a Postman collection, and import that.</source>
        <translation>请在 Bruno 中将其导出为 Postman 集合后再导入。</translation>
    </message>
    <message>
        <source>a Yaak export</source>
        <translation>Yaak 导出文件</translation>
    </message>
    <message>
        <source>a Hoppscotch collection</source>
        <translation>Hoppscotch 集合</translation>
    </message>
    <message>
        <source>a Thunder Client collection</source>
        <translation>Thunder Client 集合</translation>
    </message>
    <message>
        <source>a Postman collection of version 1</source>
        <translation>Postman 第 1 版集合</translation>
    </message>
    <message>
        <source>Export it from Postman as Collection v2.1, and import that.</source>
        <translation>请从 Postman 将其导出为 Collection v2.1 后再导入。</translation>
    </message>
    <message>
        <source>a Hurl file</source>
        <translation>Hurl 文件</translation>
    </message>
    <message>
        <source>&quot;hurl --curl FILE&quot; writes its requests as curl commands; import those.</source>
        <translation>&quot;hurl --curl FILE&quot; 可将其中的请求写成 curl 命令；请导入这些命令。</translation>
    </message>
    <message>
        <source>this is a Postman environment; name the collection first, then this file, and add --into FOLDER</source>
        <translation>这是 Postman 环境；请先指定集合，再指定此文件，并加上 --into FOLDER</translation>
    </message>
    <message>
        <source>this is a folder; name a file in it</source>
        <translation>这是文件夹；请指定其中的一个文件</translation>
    </message>
    <message>
        <source>The Authorization header does not follow a redirect to another origin.</source>
        <translation>Authorization 头部不会随重定向发往其他源。</translation>
    </message>
    <message>
        <source>In some environments the URL has no scheme; put http:// in front of the host there.</source>
        <translation>在某些环境中 URL 缺少协议；请在那些环境的主机名前加上 http://。</translation>
    </message>
    <message>
        <source>A variable comes from the response to an earlier request, which is not sent first by itself. Run the whole folder, or give the value with --var.</source>
        <translation>有变量来自先前某个请求的响应，而该请求不会自动先行发送。请运行整个文件夹，或用 --var 提供该值。</translation>
    </message>
    <message numerus="yes">
        <source>%n variable(s) have no value: %1</source>
        <translation>
            <numerusform>%n 个变量没有值：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 In %n request(s): %2</source>
        <translation>
            <numerusform>%1 涉及 %n 个请求：%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n less common note(s) not shown. Each scenario file lists its own in comments at the top.</source>
        <translation>
            <numerusform>另有 %n 条较少见的说明未显示。每个场景文件都在开头的注释中列出了各自的说明。</numerusform>
        </translation>
    </message>
    <message>
        <source>the client certificate&apos;s chain cannot be used: %1</source>
        <translation>客户端证书的证书链无法使用：%1</translation>
    </message>
    <message>
        <source>this file sets no timeouts, retries or pool, so it is not a preset</source>
        <translation>此文件未设置超时、重试或连接池，因此不是预设</translation>
    </message>
    <message>
        <source>these values were not saved, and %1 stands in their place: %2. Put the real ones back, best as {{secret.NAME}} or {{env.NAME}}</source>
        <translation>这些值未保存，已用 %1 代替：%2。请填回真实的值，最好写成 {{secret.NAME}} 或 {{env.NAME}}</translation>
    </message>
    <message>
        <source>Scenario files, such as a login, whose captured values and cookies this one uses. Each runs once; a login runs again after a 401.</source>
        <translation>此场景要用到其捕获值和 Cookie 的场景文件，如登录。每个只运行一次；登录会在 401 之后再次运行。</translation>
    </message>
    <message>
        <source>This is a login</source>
        <translation>这是登录请求</translation>
    </message>
    <message>
        <source>Whether this write may be sent again to renew a token or a cookie; auto goes by its URL and body.</source>
        <translation>是否可以重发此写请求以更新令牌或 Cookie；auto 根据其 URL 和请求体判断。</translation>
    </message>
    <message>
        <source>Cookies from earlier requests</source>
        <translation>来自先前请求的 Cookie</translation>
    </message>
    <message>
        <source>When a whole folder runs, also send the cookies that earlier scenarios were given, as Postman does.</source>
        <translation>运行整个文件夹时，像 Postman 那样一并发送先前场景收到的 Cookie。</translation>
    </message>
    <message>
        <source>Always GET after 301 and 302</source>
        <translation>301 和 302 之后总是用 GET</translation>
    </message>
    <message>
        <source>Also for PUT, PATCH and DELETE, as Postman does. Most clients send those again.</source>
        <translation>像 Postman 那样，对 PUT、PATCH 和 DELETE 也如此。多数客户端会按原方法重发。</translation>
    </message>
    <message>
        <source>When a request counts as safe to repeat. not_sent: none of it was sent. declined: the reply was 408 or 429. idempotent: its method is idempotent. key: it has an idempotency key. get_or_head: it is a GET or HEAD.</source>
        <translation>请求何时算作可安全重复。not_sent：尚未发出任何内容。declined：响应为 408 或 429。idempotent：其方法是幂等的。key：带有幂等键。get_or_head：是 GET 或 HEAD 请求。</translation>
    </message>
    <message>
        <source>The server honours keys</source>
        <translation>服务器遵守幂等键</translation>
    </message>
    <message>
        <source>You know that repeating this write is safe, so advice may shorten its timeouts without an audit.</source>
        <translation>您确知重复此写操作是安全的，因此建议无需审计即可缩短其超时。</translation>
    </message>
    <message>
        <source>Answer with the successful responses of a watch that -o has saved.</source>
        <translation>用 -o 保存的某次观察中的成功响应来应答。</translation>
    </message>
    <message>
        <source>Let it connect to a server that is not HTTP, such as its database. May be repeated.</source>
        <translation>允许它连接非 HTTP 服务器，如其数据库。可重复指定。</translation>
    </message>
    <message>
        <source>How to intercept the command&apos;s requests: &quot;connections&quot; intercepts its TCP connections, where the system allows it; &quot;proxy&quot; sets the proxy environment variables.</source>
        <translation>如何截获命令的请求：&quot;connections&quot; 在系统允许时截获其 TCP 连接；&quot;proxy&quot; 设置代理环境变量。</translation>
    </message>
    <message>
        <source>Try again to decrypt TLS to hosts for which this command once rejected Stallscope&apos;s certificate.</source>
        <translation>对此命令曾拒绝 Stallscope 证书的主机，再次尝试解密 TLS。</translation>
    </message>
    <message>
        <source>Let other users and containers use our port.</source>
        <translation>允许其他用户和容器使用本端的端口。</translation>
    </message>
    <message>
        <source>Listen on this address instead of 127.0.0.1.</source>
        <translation>监听此地址，而不是 127.0.0.1。</translation>
    </message>
    <message>
        <source>no finding is certain, so none fails --fail-on-finding. To fail on an uncertain one too, add --check &quot;no %1&quot;</source>
        <translation>没有确定的诊断，因此不会触发 --fail-on-finding。若要在诊断不确定时也判为失败，请加上 --check &quot;no %1&quot;</translation>
    </message>
    <message>
        <source>some of the program&apos;s requests passed unseen</source>
        <translation>程序的部分请求通过时未被观察到</translation>
    </message>
    <message>
        <source>call %1 may be a retry of call %2, or a new call</source>
        <translation>调用 %1 可能是调用 %2 的重试，也可能是新的调用</translation>
    </message>
    <message>
        <source>The first was still open, so the program may have given up on it, or may have meant two calls.</source>
        <translation>第一个请求当时尚未结束，因此程序可能已放弃它，也可能本就要发起两次调用。</translation>
    </message>
    <message>
        <source>Only their equal content links the requests, so they may have been meant as separate calls.</source>
        <translation>这些请求仅因内容相同而被关联，因此它们可能本就是不同的调用。</translation>
    </message>
    <message>
        <source>The server accepted two equal %1 requests, which may be one call done twice.</source>
        <translation>服务器接受了两个相同的 %1 请求，可能是同一次调用被执行了两遍。</translation>
    </message>
    <message numerus="yes">
        <source>Cannot tell whether %n write(s) after a lost reply were retries or new calls.</source>
        <translation>
            <numerusform>无法判定响应丢失后的 %n 个写请求是重试还是新的调用。</numerusform>
        </translation>
    </message>
    <message>
        <source>They differ from the lost ones only in an id, a time or a credential.</source>
        <translation>它们与丢失的请求仅在 ID、时间或凭据上不同。</translation>
    </message>
    <message>
        <source>Send one idempotency key or request id on every attempt of a call, or drill the program.</source>
        <translation>请在一次调用的每次尝试中发送同一个幂等键或请求 ID，或对程序进行演练。</translation>
    </message>
    <message>
        <source>Later requests may have been their retries.</source>
        <translation>之后的请求可能是它们的重试。</translation>
    </message>
    <message>
        <source>The program went on after a 401, and got %1 in a row.</source>
        <translation>程序在收到 401 后仍继续发送，连续收到 %1 个。</translation>
    </message>
    <message>
        <source>They came within %1.</source>
        <translation>它们出现在 %1 之内。</translation>
    </message>
    <message>
        <source>Renew the token once after a 401, and give up if the next answer is 401 too.</source>
        <translation>请在 401 之后更新一次令牌；若下一个响应仍是 401，就放弃。</translation>
    </message>
    <message>
        <source>The requests differ, so they may be separate calls.</source>
        <translation>这些请求各不相同，因此可能是不同的调用。</translation>
    </message>
    <message numerus="yes">
        <source>The program held %n connection(s) open after one response each, and opened another for every request.</source>
        <translation>
            <numerusform>程序让 %n 个连接在各收到一个响应后保持打开，并为每个请求另开新连接。</numerusform>
        </translation>
    </message>
    <message>
        <source>It may not read the bodies, or it may make a client for each call.</source>
        <translation>它可能没有读取响应体，也可能为每次调用都创建了客户端。</translation>
    </message>
    <message numerus="yes">
        <source>The program left responses unread, which held %n connection(s).</source>
        <translation>
            <numerusform>程序未读取响应，因而占用了 %n 个连接。</numerusform>
        </translation>
    </message>
    <message>
        <source>Their bytes lay waiting in the program&apos;s own socket, so the server was not the one to stall.</source>
        <translation>这些字节一直在程序自己的套接字中等待读取，因此停滞的不是服务器。</translation>
    </message>
    <message>
        <source>With only one such response, the program may just have been busy, or may already have read all that it needed.</source>
        <translation>这样的响应只有一个，程序可能只是正忙，也可能已读到所需的全部内容。</translation>
    </message>
    <message>
        <source>Waiting for the command&apos;s first request.</source>
        <translation>正在等待命令的第一个请求。</translation>
    </message>
    <message>
        <source>The program connected, but no HTTP request could be seen.</source>
        <translation>程序已连接，但未看到任何 HTTP 请求。</translation>
    </message>
    <message>
        <source>The findings come when it ends.</source>
        <translation>结束后即可查看诊断。</translation>
    </message>
    <message>
        <source>Later calls were relayed, but could not be recorded: %1.</source>
        <translation>之后的调用已转发，但无法记录：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1, not decrypted: %n connection(s), %2 sent, %3 received; the server was silent for up to %4.</source>
        <translation>
            <numerusform>%1，未解密：%n 个连接，发送 %2，接收 %3；服务器最长静默 %4。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, not HTTP: %n connection(s), %2 sent, %3 received; the server was silent for up to %4.</source>
        <translation>
            <numerusform>%1，非 HTTP：%n 个连接，发送 %2，接收 %3；服务器最长静默 %4。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reply(s) were lost.</source>
        <translation>
            <numerusform>丢失了 %n 个响应。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fault(s) were injected.</source>
        <translation>
            <numerusform>注入了 %n 次故障。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each retry kept its key.</source>
        <translation>每次重试都沿用了原来的键。</translation>
    </message>
    <message>
        <source>No write was sent again.</source>
        <translation>没有写请求被重发。</translation>
    </message>
    <message>
        <source>No call failed.</source>
        <translation>没有调用失败。</translation>
    </message>
    <message>
        <source>Recorded by intercepting the command&apos;s connections.</source>
        <translation>通过截获命令的连接记录。</translation>
    </message>
    <message>
        <source>Recorded through the proxy environment variables. Requests that ignore them are not shown.</source>
        <translation>通过代理环境变量记录。忽略这些变量的请求不会显示。</translation>
    </message>
    <message>
        <source>Recorded with Stallscope as the base URL. Requests to other servers are not shown.</source>
        <translation>以 Stallscope 作为基础 URL 记录。发往其他服务器的请求不会显示。</translation>
    </message>
    <message numerus="yes">
        <source>Cannot tell whether %n write(s) after an error were retries or new calls, since the program sends equal ones anyway.</source>
        <translation>
            <numerusform>无法判定出错后的 %n 个写请求是重试还是新的调用，因为程序本来就会发送相同的请求。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its attempts are linked by their idempotency key.</source>
        <translation>其各次尝试通过幂等键关联。</translation>
    </message>
    <message>
        <source>Its attempts are linked by a request id, or by an SDK&apos;s mark of a retry.</source>
        <translation>其各次尝试通过请求 ID 或 SDK 的重试标记关联。</translation>
    </message>
    <message>
        <source>Its attempts are linked by their equal content.</source>
        <translation>其各次尝试通过相同的内容关联。</translation>
    </message>
    <message>
        <source>They may have been meant as separate calls.</source>
        <translation>它们可能本就是不同的调用。</translation>
    </message>
    <message>
        <source>Cannot tell whether it is a retry of call %1.</source>
        <translation>无法判定它是否为调用 %1 的重试。</translation>
    </message>
    <message>
        <source>it must be &quot;connections&quot; or &quot;proxy&quot;</source>
        <translation>应为 connections 或 proxy</translation>
    </message>
    <message>
        <source>it is for a command, and not for --upstream</source>
        <translation>它用于命令，不适用于 --upstream</translation>
    </message>
    <message>
        <source>Connections cannot be caught here, since %1.</source>
        <translation>此处无法截获连接，因为%1。</translation>
    </message>
    <message>
        <source>%1 is setuid or setgid, and cannot run while its connections are caught; use --catch proxy</source>
        <translation>%1 设有 setuid 或 setgid，在连接被截获时无法运行；请使用 --catch proxy</translation>
    </message>
    <message>
        <source>anyone who can reach that address could send requests through Stallscope; to allow that, pass --any-user</source>
        <translation>任何能访问该地址的人都能通过 Stallscope 发送请求；如要允许，请使用 --any-user</translation>
    </message>
    <message>
        <source>The command made no TCP connection. It may have failed to look up its server, or handed the work to a daemon, such as Docker&apos;s, which is not watched.</source>
        <translation>命令没有建立任何 TCP 连接。它可能未能解析服务器地址，或把工作交给了未被观察的守护进程，如 Docker 的守护进程。</translation>
    </message>
    <message>
        <source>%1 is setuid or setgid</source>
        <translation>%1 设有 setuid 或 setgid</translation>
    </message>
    <message>
        <source>The command&apos;s connections cannot be caught, since %1. Any request that ignores the proxy variables will reach its real server, in each of a dozen runs or more.</source>
        <translation>无法截获命令的连接，因为%1。任何忽略代理变量的请求都会到达真实的服务器，且在十几次或更多的运行中每次都如此。</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>It ended with status %1 even with no fault, so it may not have come as far as all its requests. If it needs real responses, record them with watch -o and give them to --replies.</source>
        <translation>即使没有故障，它也以状态 %1 结束，因此可能没来得及发出全部请求。如果它需要真实的响应，请用 watch -o 记录后交给 --replies。</translation>
    </message>
    <message numerus="yes">
        <source>%n more endpoint(s) were not drilled; choose them with --match.</source>
        <translation>
            <numerusform>还有 %n 个端点未演练；请用 --match 选择。</numerusform>
        </translation>
    </message>
    <message>
        <source>No request was one that --match chooses.</source>
        <translation>没有请求符合 --match。</translation>
    </message>
    <message>
        <source>It held the stalled handshake for %1, but may have given up on it sooner.</source>
        <translation>它将停滞的握手保持了 %1，但可能更早就已放弃。</translation>
    </message>
    <message>
        <source>It repeats a %1 with no key when it may have been processed, and so can do the work twice.</source>
        <translation>它会不带键重发可能已被处理的 %1，因此可能把操作执行两遍。</translation>
    </message>
    <message>
        <source>A script skips requests or changes their order. Here a folder&apos;s run sends them all, in order.</source>
        <translation>有脚本会跳过请求或改变其顺序。在这里，运行文件夹时会按顺序发送全部请求。</translation>
    </message>
    <message>
        <source>A script stores %1 only under a condition, so that was left out. Requests use its old value.</source>
        <translation>有脚本仅在特定条件下保存 %1，因此已略去。请求将使用其旧值。</translation>
    </message>
    <message>
        <source>A script stores %1 where a narrower scope hides it, so that was left out.</source>
        <translation>有脚本将 %1 保存在会被更小作用域遮蔽的位置，因此已略去。</translation>
    </message>
    <message>
        <source>A connection to %1 was refused. To let it through, use --allow %1.</source>
        <translation>到 %1 的连接已被拒绝。若要放行，请使用 --allow %1。</translation>
    </message>
    <message>
        <source>The connections of %1 were refused, since %2.</source>
        <translation>%1 的连接已被拒绝，因为%2。</translation>
    </message>
    <message>
        <source>The connections of %1 were not seen, since %2. Try --catch proxy.</source>
        <translation>未能看到 %1 的连接，因为%2。请尝试 --catch proxy。</translation>
    </message>
    <message>
        <source>it does not let itself be inspected</source>
        <translation>它不允许被检视</translation>
    </message>
    <message>
        <source>it has a network namespace of its own</source>
        <translation>它有自己的网络命名空间</translation>
    </message>
    <message>
        <source>%1 is setuid or setgid, and gets no privileges while connections are caught. If it needs them, use --catch proxy.</source>
        <translation>%1 设有 setuid 或 setgid，在截获连接期间不会获得特权。如果它需要特权，请使用 --catch proxy。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not PORT, HOST:PORT or the path of a Unix socket</source>
        <translation>“%1”不是 PORT、HOST:PORT 或 Unix 套接字的路径</translation>
    </message>
    <message>
        <source>this processor is not supported</source>
        <translation>不支持此处理器</translation>
    </message>
    <message>
        <source>the kernel refuses a seccomp listener (%1)</source>
        <translation>内核拒绝了 seccomp 监听器（%1）</translation>
    </message>
    <message>
        <source>the kernel refuses pidfd_getfd (%1)</source>
        <translation>内核拒绝了 pidfd_getfd（%1）</translation>
    </message>
    <message>
        <source>the history keeps no body of a watched program; save the run with watch -o</source>
        <translation>历史记录不保留被观察程序的消息体；请用 watch -o 保存运行</translation>
    </message>
    <message>
        <source>the run has no successful response with its whole body</source>
        <translation>此运行中没有带完整响应体的成功响应</translation>
    </message>
    <message>
        <source>A request for %1 was refused, since we stand in only for the server of --upstream.</source>
        <translation>发往 %1 的请求已被拒绝，因为本端只代替 --upstream 指定的服务器。</translation>
    </message>
    <message>
        <source>The program&apos;s own proxy did not open a tunnel at once, so what followed on that connection is not shown.</source>
        <translation>程序自己的代理没有立即建立隧道，因此该连接上的后续内容不会显示。</translation>
    </message>
    <message>
        <source>TLS to %1 was passed through without decryption, so its requests are not shown. If that is because the program once rejected Stallscope&apos;s certificate, --forget-pins tries again.</source>
        <translation>到 %1 的 TLS 未经解密直接透传，因此其中的请求不会显示。如果原因是程序曾拒绝 Stallscope 的证书，可用 --forget-pins 再试。</translation>
    </message>
    <message>
        <source>The server asks for a client certificate; give us the program&apos;s with --cert</source>
        <translation>服务器要求客户端证书；请用 --cert 提供程序的证书</translation>
    </message>
    <message>
        <source>Our own TLS to %1 did not work. %2.</source>
        <translation>本端到 %1 的 TLS 未能成功。%2。</translation>
    </message>
    <message>
        <source>The program rejected Stallscope&apos;s certificate for %1. It may pin a certificate, use built-in root CAs, or distrust the real server&apos;s certificate too. Its later connections to that host, also in later runs, are passed through without decryption.</source>
        <translation>程序拒绝了 Stallscope 为 %1 出示的证书。它可能固定了证书、使用内置根证书，或同样不信任真实服务器的证书。它之后到该主机的连接都将不经解密直接透传，以后的运行也是如此。</translation>
    </message>
    <message>
        <source>A connection was refused, since it was not known to be this user&apos;s. To admit other users and containers, use --any-user.</source>
        <translation>有连接被拒绝，因为无法确认它属于当前用户。若要允许其他用户和容器，请使用 --any-user。</translation>
    </message>
    <message>
        <source>The response has no status</source>
        <translation>响应没有状态码</translation>
    </message>
    <message>
        <source>For a login or a query that is usually harmless.</source>
        <translation>对登录或查询来说，这通常无害。</translation>
    </message>
    <message>
        <source>The second request has another body, so it may be another call.</source>
        <translation>第二个请求的正文不同，因此可能是另一个调用。</translation>
    </message>
    <message>
        <source>The cause is unknown.</source>
        <translation>原因未知。</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Lists the causes that Stallscope can name. With an id it says how to check for that one, and how to fix it.</source>
        <translation>列出 Stallscope 能识别的原因。给出 ID 时，说明如何检查并修复该原因。</translation>
    </message>
    <message>
        <source>Print the whole catalogue as Markdown.</source>
        <translation>以 Markdown 格式输出完整目录。</translation>
    </message>
    <message>
        <source>there is no cause &quot;%1&quot;; did you mean %2?</source>
        <translation>没有名为“%1”的原因；是否想输入 %2？</translation>
    </message>
    <message>
        <source>Reproduces trouble, and finds its cause by changing one thing at a time. It takes about a minute, and exits with 1 if it found trouble.</source>
        <translation>复现问题，并通过每次只改一项来找出原因。大约需要一分钟；发现问题时退出码为 1。</translation>
    </message>
    <message>
        <source>The most requests to send in all; 1500 unless given, or 300 for a write.</source>
        <translation>总共最多发送的请求数；默认 1500，写入请求为 300。</translation>
    </message>
    <message>
        <source>Save the result as a run file, for &quot;show&quot;, &quot;export&quot; and the window.</source>
        <translation>将结果保存为运行文件，供“show”、“export”和窗口使用。</translation>
    </message>
    <message>
        <source>Confirmed by a trial</source>
        <translation>已由试验证实</translation>
    </message>
    <message>
        <source>Confirmed by direct evidence</source>
        <translation>已由直接证据证实</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>很可能</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>有可能</translation>
    </message>
    <message>
        <source>The stream&apos;s events arrive all together, at its end.</source>
        <translation>流的事件在结束时才一并到达。</translation>
    </message>
    <message>
        <source>The server may also produce them all at once.</source>
        <translation>也可能服务器本就是一次性生成的。</translation>
    </message>
    <message>
        <source>Look for a proxy or a compressor that buffers the response.</source>
        <translation>请排查是否有代理或压缩模块在缓冲响应。</translation>
    </message>
    <message>
        <source>It failed all %1 tries, while %2 connected.</source>
        <translation>它的 %1 次尝试全部失败，而 %2 可以连接。</translation>
    </message>
    <message>
        <source>The finding above says what they have in common.</source>
        <translation>上面的诊断说明了它们的共同点。</translation>
    </message>
    <message numerus="yes">
        <source>Segments arrived while an earlier one was missing, in %n attempt(s).</source>
        <translation>
            <numerusform>%n 次尝试中，后续报文段已到达而较早的报文段缺失。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 attempts were slow, and took up to %3.</source>
        <translation>%2 次尝试中有 %1 次较慢，最长耗时 %3。</translation>
    </message>
    <message>
        <source>The kernel saw packets go missing.</source>
        <translation>内核观察到丢包。</translation>
    </message>
    <message>
        <source>The kernel saw no packet go missing.</source>
        <translation>内核未观察到丢包。</translation>
    </message>
    <message>
        <source>A later part of the reply arrived, and an earlier one never did.</source>
        <translation>响应靠后的部分已到达，靠前的部分却始终未到。</translation>
    </message>
    <message>
        <source>What we sent was not acknowledged.</source>
        <translation>本端发送的数据未得到确认。</translation>
    </message>
    <message>
        <source>The server&apos;s machine acknowledged what we sent.</source>
        <translation>服务器主机已确认本端发送的数据。</translation>
    </message>
    <message>
        <source>The server&apos;s TCP window is closed, so its program is not reading.</source>
        <translation>服务器的 TCP 窗口已关闭，说明其程序没有在读取。</translation>
    </message>
    <message>
        <source>The server&apos;s TCP window is open.</source>
        <translation>服务器的 TCP 窗口未关闭。</translation>
    </message>
    <message>
        <source>The server&apos;s HTTP/2 window stayed closed.</source>
        <translation>服务器的 HTTP/2 窗口一直关闭。</translation>
    </message>
    <message>
        <source>The server&apos;s machine answered keepalive probes during the stall.</source>
        <translation>停滞期间，服务器主机应答了保活探测。</translation>
    </message>
    <message>
        <source>Keepalive probes went unanswered during the stall.</source>
        <translation>停滞期间，保活探测没有应答。</translation>
    </message>
    <message>
        <source>The connection answered an HTTP/2 PING during the stall.</source>
        <translation>停滞期间，该连接应答了 HTTP/2 PING。</translation>
    </message>
    <message>
        <source>The connection did not answer an HTTP/2 PING.</source>
        <translation>该连接未应答 HTTP/2 PING。</translation>
    </message>
    <message>
        <source>The server&apos;s listen queue holds %1 connections, and its kernel has dropped %2 packets.</source>
        <translation>服务器的监听队列可容纳 %1 个连接，其内核已丢弃 %2 个数据包。</translation>
    </message>
    <message>
        <source>The server&apos;s listen queue, of %1, did not overflow.</source>
        <translation>服务器的监听队列（长度 %1）没有溢出。</translation>
    </message>
    <message numerus="yes">
        <source>%n connection(s) waited in the server&apos;s listen queue.</source>
        <translation>
            <numerusform>%n 个连接曾在服务器的监听队列中等待。</numerusform>
        </translation>
    </message>
    <message>
        <source>The server&apos;s process, %1, was stopped.</source>
        <translation>服务器进程 %1 处于停止状态。</translation>
    </message>
    <message>
        <source>The server&apos;s process, %1, has as many open files as it may.</source>
        <translation>服务器进程 %1 打开的文件数已达上限。</translation>
    </message>
    <message>
        <source>The server&apos;s process, %1, may open more files.</source>
        <translation>服务器进程 %1 还能打开更多文件。</translation>
    </message>
    <message>
        <source>On this port something listens only at %1.</source>
        <translation>此端口仅在 %1 上有监听。</translation>
    </message>
    <message>
        <source>The replies say &quot;%1: %2&quot;.</source>
        <translation>响应中带有“%1: %2”。</translation>
    </message>
    <message>
        <source>The server&apos;s process is %1.</source>
        <translation>服务器进程是 %1。</translation>
    </message>
    <message>
        <source>Status %1 comes from a proxy.</source>
        <translation>状态码 %1 来自代理。</translation>
    </message>
    <message>
        <source>The error page says &quot;%1&quot;.</source>
        <translation>错误页面显示“%1”。</translation>
    </message>
    <message>
        <source>The status is %1.</source>
        <translation>状态码为 %1。</translation>
    </message>
    <message>
        <source>The response is compressed.</source>
        <translation>响应经过压缩。</translation>
    </message>
    <message>
        <source>The response is not compressed.</source>
        <translation>响应未压缩。</translation>
    </message>
    <message>
        <source>The response is an event stream.</source>
        <translation>响应是事件流。</translation>
    </message>
    <message>
        <source>The response&apos;s headers had arrived.</source>
        <translation>响应头已到达。</translation>
    </message>
    <message>
        <source>No response began.</source>
        <translation>未收到任何响应。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate was not the trouble.</source>
        <translation>问题不在服务器的证书。</translation>
    </message>
    <message>
        <source>The error is another one.</source>
        <translation>出现的是另一种错误。</translation>
    </message>
    <message>
        <source>The bad attempts do not differ from the good ones in %1.</source>
        <translation>异常尝试与正常尝试在%1上没有区别。</translation>
    </message>
    <message>
        <source>It shows at one of the host&apos;s addresses, and not at the first.</source>
        <translation>问题出现在该主机的某个地址上，第一个地址则没有。</translation>
    </message>
    <message>
        <source>It affected %1 of the %2 attempts that reached this phase.</source>
        <translation>进行到这一步的 %2 次尝试中有 %1 次受影响。</translation>
    </message>
    <message>
        <source>Other attempts went well.</source>
        <translation>其他尝试正常。</translation>
    </message>
    <message>
        <source>It hits only %1 of the attempts.</source>
        <translation>只有 %1 的尝试受影响。</translation>
    </message>
    <message>
        <source>It affects one request in every %1, in rotation, as one bad backend among %1 would.</source>
        <translation>每 %1 个请求轮到一个受影响，与 %1 个后端中有一个异常的表现一致。</translation>
    </message>
    <message>
        <source>It also hits connections that are new or in steady use.</source>
        <translation>新建或持续使用中的连接也受影响。</translation>
    </message>
    <message>
        <source>It hits new connections.</source>
        <translation>新连接受影响。</translation>
    </message>
    <message>
        <source>It hits reused connections too.</source>
        <translation>复用的连接也受影响。</translation>
    </message>
    <message>
        <source>It also comes when few requests are under way.</source>
        <translation>进行中的请求很少时也会出现。</translation>
    </message>
    <message>
        <source>The lowest concurrency that reproduced it was %1.</source>
        <translation>最少 %1 个调用方即可复现。</translation>
    </message>
    <message>
        <source>The request is larger than %1.</source>
        <translation>请求大于 %1。</translation>
    </message>
    <message>
        <source>The request is smaller than %1.</source>
        <translation>请求小于 %1。</translation>
    </message>
    <message>
        <source>The requests went over HTTP/2.</source>
        <translation>请求使用了 HTTP/2。</translation>
    </message>
    <message>
        <source>The requests did not go over HTTP/2.</source>
        <translation>请求未使用 HTTP/2。</translation>
    </message>
    <message>
        <source>The address that fails is IPv6.</source>
        <translation>失败的是 IPv6 地址。</translation>
    </message>
    <message>
        <source>The address that fails is IPv4.</source>
        <translation>失败的是 IPv4 地址。</translation>
    </message>
    <message>
        <source>The ClientHello had %1 bytes.</source>
        <translation>ClientHello 为 %1 字节。</translation>
    </message>
    <message>
        <source>The ClientHello was small.</source>
        <translation>ClientHello 很小。</translation>
    </message>
    <message numerus="yes">
        <source>The pool allows %n connection(s).</source>
        <translation>
            <numerusform>连接池允许 %n 个连接。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool has no limit.</source>
        <translation>连接池没有上限。</translation>
    </message>
    <message>
        <source>The error comes at once.</source>
        <translation>错误立即出现。</translation>
    </message>
    <message>
        <source>The error comes only after a wait.</source>
        <translation>错误在等待一段时间后才出现。</translation>
    </message>
    <message>
        <source>No answer came before the client gave up.</source>
        <translation>客户端放弃前未收到响应。</translation>
    </message>
    <message>
        <source>The answers did come, late.</source>
        <translation>响应最终到达，只是较晚。</translation>
    </message>
    <message>
        <source>Each took about %1.</source>
        <translation>每次耗时约 %1。</translation>
    </message>
    <message>
        <source>They took different times, so no timer ends them.</source>
        <translation>它们耗时各不相同，因此不是被定时器终止的。</translation>
    </message>
    <message>
        <source>Most ended after %1 to %2, as if a watchdog looked once a second.</source>
        <translation>大多数在 %1 到 %2 后结束，像是有看门狗每秒检查一次。</translation>
    </message>
    <message>
        <source>%1 looks like the value of a setting.</source>
        <translation>%1 像是某个配置项的值。</translation>
    </message>
    <message>
        <source>Connecting took whole seconds, which is when the kernel sends a SYN again.</source>
        <translation>建立连接耗时为整数秒，正是内核重传 SYN 的时间。</translation>
    </message>
    <message>
        <source>They lose about 200 ms, which is TCP&apos;s shortest retransmission timeout.</source>
        <translation>它们多耗时约 200 ms，正是 TCP 的最短重传超时。</translation>
    </message>
    <message>
        <source>All requests stalled together, and were answered together.</source>
        <translation>所有请求同时停滞，又同时得到响应。</translation>
    </message>
    <message>
        <source>The requests did not stall and resume together.</source>
        <translation>这些请求并非同时停滞、同时恢复。</translation>
    </message>
    <message>
        <source>Latency grows with each request.</source>
        <translation>延迟随每个请求增长。</translation>
    </message>
    <message>
        <source>The server&apos;s machine refused the connection.</source>
        <translation>服务器主机拒绝了连接。</translation>
    </message>
    <message>
        <source>No connection was refused.</source>
        <translation>没有连接被拒绝。</translation>
    </message>
    <message>
        <source>One address stayed silent, and the next connected.</source>
        <translation>一个地址无应答，下一个地址连接成功。</translation>
    </message>
    <message>
        <source>The trouble is not limited to one address.</source>
        <translation>问题不限于某一个地址。</translation>
    </message>
    <message>
        <source>The time goes to a body that keeps arriving.</source>
        <translation>时间花在持续到达的正文上。</translation>
    </message>
    <message>
        <source>The time does not go to transferring the body.</source>
        <translation>时间并非花在传输正文上。</translation>
    </message>
    <message>
        <source>Nothing more came until the limit fired.</source>
        <translation>直到触发时限都没有再收到数据。</translation>
    </message>
    <message>
        <source>Nothing succeeded for %1, from %2 UTC.</source>
        <translation>从 %2 UTC 起的 %1 内没有任何成功。</translation>
    </message>
    <message>
        <source>It never worked during the run.</source>
        <translation>运行期间从未成功过。</translation>
    </message>
    <message>
        <source>Other attempts succeeded in between.</source>
        <translation>其间有其他尝试成功。</translation>
    </message>
    <message>
        <source>It hit only the first attempts.</source>
        <translation>只有最初几次尝试受影响。</translation>
    </message>
    <message>
        <source>The trouble was not limited to the start of the run.</source>
        <translation>问题不限于运行的开始阶段。</translation>
    </message>
    <message>
        <source>It worked at first, and did not recover.</source>
        <translation>起初正常，出问题后未再恢复。</translation>
    </message>
    <message>
        <source>It recovered by itself.</source>
        <translation>已自行恢复。</translation>
    </message>
    <message>
        <source>It comes about every %1.</source>
        <translation>大约每 %1 出现一次。</translation>
    </message>
    <message>
        <source>It comes at uneven intervals.</source>
        <translation>出现的间隔不规律。</translation>
    </message>
    <message numerus="yes">
        <source>The bad attempts come together, in %n episode(s).</source>
        <translation>
            <numerusform>异常尝试集中出现，共 %n 波。</numerusform>
        </translation>
    </message>
    <message>
        <source>The bad attempts come singly.</source>
        <translation>异常尝试零星出现。</translation>
    </message>
    <message>
        <source>The bad attempts are confined to certain periods.</source>
        <translation>异常尝试集中在某些时段。</translation>
    </message>
    <message>
        <source>Nothing about their connections, sizes or headers sets the bad attempts apart.</source>
        <translation>异常尝试在连接、大小和标头上均无特别之处。</translation>
    </message>
    <message>
        <source>The server answered other requests in the meantime.</source>
        <translation>其间服务器响应了其他请求。</translation>
    </message>
    <message>
        <source>The server answered nothing else in the meantime.</source>
        <translation>其间服务器未响应任何其他请求。</translation>
    </message>
    <message numerus="yes">
        <source>The server works on about %n request(s) at once.</source>
        <translation>
            <numerusform>服务器大约同时处理 %n 个请求。</numerusform>
        </translation>
    </message>
    <message>
        <source>A request takes far less than the time between two answers, so the server is idle while requests wait.</source>
        <translation>单个请求的耗时远小于两次响应的间隔，说明请求等待时服务器是空闲的。</translation>
    </message>
    <message>
        <source>The trouble returned when the change was undone, and went away when it was applied again.</source>
        <translation>撤销改动后问题重现，再次应用后问题消失。</translation>
    </message>
    <message>
        <source>That is the time by which Linux delays an ACK. Check that the server sets TCP_NODELAY.</source>
        <translation>这正是 Linux 延迟 ACK 的时长。请检查服务器是否设置了 TCP_NODELAY。</translation>
    </message>
    <message>
        <source>Some attempts take about 200 ms longer than the rest.</source>
        <translation>部分尝试比其余的慢约 200 ms。</translation>
    </message>
    <message>
        <source>That is the time after which TCP sends a lost packet again. Check the path for loss.</source>
        <translation>这正是 TCP 重传丢失数据包前等待的时长。请检查网络路径是否丢包。</translation>
    </message>
    <message>
        <source>A step in the server that takes as long would look the same.</source>
        <translation>服务器中某个耗时相同的步骤表现也会如此。</translation>
    </message>
    <message>
        <source>The server paused %1 times, for about %2 each.</source>
        <translation>服务器暂停了 %1 次，每次约 %2。</translation>
    </message>
    <message>
        <source>Send less, or have the limit raised. Retries only add to the load.</source>
        <translation>请减少发送量或申请提高限额。重试只会加重负载。</translation>
    </message>
    <message numerus="yes">
        <source>Open at most %n connection(s)</source>
        <translation>
            <numerusform>最多打开 %n 个连接</numerusform>
        </translation>
    </message>
    <message>
        <source>Connections are dead after being idle for %1, and we still use them.</source>
        <translation>连接空闲 %1 后已失效，而本端仍在使用。</translation>
    </message>
    <message>
        <source>Most connections survived being idle that long, so it may be a race, or affect only some of the servers.</source>
        <translation>多数连接空闲这么久后仍可用，因此可能是竞态，或只涉及部分服务器。</translation>
    </message>
    <message>
        <source>Look for a limit on the requests of one connection. The server should send Connection: close with its last response.</source>
        <translation>请排查单个连接的请求数上限。服务器应在最后一个响应中发送 Connection: close。</translation>
    </message>
    <message>
        <source>A load balancer may have tied those connections to one bad backend.</source>
        <translation>负载均衡器可能把这些连接绑定到了同一个异常后端。</translation>
    </message>
    <message>
        <source>This fits as well: %1</source>
        <translation>以下原因同样符合：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n attempt(s)</source>
        <translation>
            <numerusform>%n 次尝试中有 %1 次</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 hung in the %2 phase, and were given up after %3.</source>
        <translation>%1卡在 %2 阶段，并在 %3 后被放弃。</translation>
    </message>
    <message>
        <source>%1 were slow in the %2 phase, and took about %3.</source>
        <translation>%1在 %2 阶段较慢，耗时约 %3。</translation>
    </message>
    <message>
        <source>%1 failed after about %2: %3.</source>
        <translation>%1在约 %2 后失败：%3。</translation>
    </message>
    <message>
        <source>The trouble comes when a connection has been idle for %1.</source>
        <translation>问题在连接空闲 %1 后出现。</translation>
    </message>
    <message>
        <source>The trouble comes the first time that a connection is used after being idle.</source>
        <translation>问题在连接空闲后首次使用时出现。</translation>
    </message>
    <message>
        <source>The trouble comes only on reused connections.</source>
        <translation>问题只出现在复用的连接上。</translation>
    </message>
    <message>
        <source>Some new connections fail from the start, while others work.</source>
        <translation>部分新连接一开始就失败，其他则正常。</translation>
    </message>
    <message numerus="yes">
        <source>The trouble comes with more than %n request(s) at once.</source>
        <translation>
            <numerusform>并发请求超过 %n 个时出现问题。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The server serves %n connection(s), and no more while those stay open.</source>
        <translation>
            <numerusform>服务器只服务 %n 个连接，在其关闭前不再服务更多连接。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The slow replies are confined to %n connection(s), while others are fast.</source>
        <translation>
            <numerusform>慢响应集中在 %n 个连接上，其他连接很快。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The failures are confined to %n connection(s), while others succeed.</source>
        <translation>
            <numerusform>失败集中在 %n 个连接上，其他连接正常。</numerusform>
        </translation>
    </message>
    <message>
        <source>The trouble comes about once in %1 requests, whatever their connection.</source>
        <translation>大约每 %1 个请求出现一次问题，与所用连接无关。</translation>
    </message>
    <message>
        <source>First attempts fail, and their retries do not.</source>
        <translation>首次尝试失败，重试则不会。</translation>
    </message>
    <message>
        <source>their connections&apos; idle time</source>
        <translation>连接的空闲时长</translation>
    </message>
    <message>
        <source>their request number on a connection</source>
        <translation>连接内的请求序号</translation>
    </message>
    <message>
        <source>their connections&apos; age</source>
        <translation>连接的存活时长</translation>
    </message>
    <message>
        <source>the number of requests under way</source>
        <translation>进行中的请求数</translation>
    </message>
    <message>
        <source>the number of open connections</source>
        <translation>已打开的连接数</translation>
    </message>
    <message>
        <source>the rate of requests</source>
        <translation>请求速率</translation>
    </message>
    <message>
        <source>their address, connection, size or headers</source>
        <translation>地址、连接、大小或标头</translation>
    </message>
    <message>
        <source>their place in the run</source>
        <translation>运行中所处的位置</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) were refused.</source>
        <translation>
            <numerusform>%n 次尝试被拒绝。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 such attempts went wrong, against %3 of %4 others.</source>
        <translation>%2 次此类尝试中有 %1 次异常，而其他 %4 次中有 %3 次。</translation>
    </message>
    <message>
        <source>Changed back</source>
        <translation>撤销改动</translation>
    </message>
    <message>
        <source>Trial %1: %2 (%3 of at most %4 requests sent)</source>
        <translation>试验 %1：%2（已发送 %3 个请求，最多 %4 个）</translation>
    </message>
    <message>
        <source>It is too rare for a trial.</source>
        <translation>出现得太少，无法试验。</translation>
    </message>
    <message>
        <source>To catch more of it, run with load.duration=forever and load.stop_after_failures=10.</source>
        <translation>要捕获更多样本，请使用 load.duration=forever 和 load.stop_after_failures=10 运行。</translation>
    </message>
    <message>
        <source>One change on the client removes the trouble: %1.</source>
        <translation>客户端的一项改动即可消除问题：%1。</translation>
    </message>
    <message>
        <source>Nothing hangs: the response is still arriving when one of the client&apos;s own timeouts ends it.</source>
        <translation>并未卡住：响应仍在传输，却被客户端自身的某个超时终止了。</translation>
    </message>
    <message>
        <source>The trouble then went away by itself, so no change can be credited.</source>
        <translation>随后问题自行消失，因此无法归功于任何改动。</translation>
    </message>
    <message>
        <source>The trials were stopped.</source>
        <translation>试验已停止。</translation>
    </message>
    <message>
        <source>The server asks for a pause of %1, so no more requests were sent.</source>
        <translation>服务器要求暂停 %1，因此未再发送。</translation>
    </message>
    <message>
        <source>No load level was shown to stay within the server&apos;s rate limit.</source>
        <translation>未能证实有哪个负载水平不超出服务器的速率限制。</translation>
    </message>
    <message>
        <source>The trouble goes away with one caller. That shows that load brings it on, and is no fix.</source>
        <translation>只有一个调用方时问题消失。这说明问题由负载引起，但并非修复方法。</translation>
    </message>
    <message>
        <source>No change was seen to remove the trouble, but not all could be judged.</source>
        <translation>未发现能消除问题的改动，但部分改动无法判定。</translation>
    </message>
    <message>
        <source>None of the changes that were tried on the client removes the trouble.</source>
        <translation>在客户端试过的改动均不能消除问题。</translation>
    </message>
    <message>
        <source>Every answer takes a second or more. If that is the trouble, the causes below fit it.</source>
        <translation>每个响应都耗时一秒以上。如果这就是问题所在，下列原因与之相符。</translation>
    </message>
    <message>
        <source>A response timeout of %1</source>
        <translation>响应超时设为 %1</translation>
    </message>
    <message>
        <source>A new HTTP/1.1 connection for each call, with no keepalive</source>
        <translation>每次调用新建 HTTP/1.1 连接，不启用保活</translation>
    </message>
    <message>
        <source>A ClientHello as large as a browser&apos;s</source>
        <translation>与浏览器一样大的 ClientHello</translation>
    </message>
    <message>
        <source>A request that is 2 KB larger</source>
        <translation>增大 2 KB 的请求</translation>
    </message>
    <message>
        <source>%1 callers</source>
        <translation>%1 个调用方</translation>
    </message>
    <message>
        <source>A small ClientHello</source>
        <translation>较小的 ClientHello</translation>
    </message>
    <message>
        <source>The request without padding</source>
        <translation>不带填充的请求</translation>
    </message>
    <message>
        <source>Quick ACKs</source>
        <translation>快速 ACK</translation>
    </message>
    <message>
        <source>TCP keepalive every second</source>
        <translation>每秒一次 TCP 保活</translation>
    </message>
    <message>
        <source>Probes during a stall</source>
        <translation>停滞期间探测</translation>
    </message>
    <message>
        <source>A fixed address, with no DNS</source>
        <translation>固定地址，不经 DNS</translation>
    </message>
    <message>
        <source>The evidence does not single out a cause.</source>
        <translation>现有证据无法确定唯一原因。</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>现象</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Bad calls</source>
        <translation>异常调用</translation>
    </message>
    <message>
        <source>What that shows</source>
        <translation>说明了什么</translation>
    </message>
    <message>
        <source>Nothing went wrong</source>
        <translation>未出现问题</translation>
    </message>
    <message>
        <source>This does not help</source>
        <translation>没有效果</translation>
    </message>
    <message>
        <source>This helped</source>
        <translation>有所改善</translation>
    </message>
    <message>
        <source>This removes the trouble</source>
        <translation>可消除问题</translation>
    </message>
    <message>
        <source>The trouble had gone by itself</source>
        <translation>问题已自行消失</translation>
    </message>
    <message>
        <source>Too few calls to tell</source>
        <translation>调用太少，无法判定</translation>
    </message>
    <message>
        <source>probes are answered</source>
        <translation>探测有应答</translation>
    </message>
    <message>
        <source>probes go unanswered</source>
        <translation>探测无应答</translation>
    </message>
    <message>
        <source>a PING is answered</source>
        <translation>PING 有应答</translation>
    </message>
    <message>
        <source>a PING goes unanswered</source>
        <translation>PING 无应答</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Pad the ClientHello to</source>
        <translation>将 ClientHello 填充至</translation>
    </message>
    <message>
        <source>Pad the ClientHello to at least this many bytes. With a post-quantum key it has about 1800.</source>
        <translation>将 ClientHello 至少填充到这么多字节。带后量子密钥时约为 1800 字节。</translation>
    </message>
    <message>
        <source>Probe stalls</source>
        <translation>停滞时探测</translation>
    </message>
    <message>
        <source>After 1 s of silence, send TCP keepalive probes and an HTTP/2 PING. They tell a dead path from a slow server, and can hide a NAT&apos;s timeout.</source>
        <translation>静默 1 s 后发送 TCP 保活探测和 HTTP/2 PING。它们可区分路径中断与服务器缓慢，但可能掩盖 NAT 超时。</translation>
    </message>
    <message>
        <source>Acknowledge what arrives at once, instead of up to 40 ms later (Linux).</source>
        <translation>立即确认收到的数据，而不是最多延迟 40 ms（Linux）。</translation>
    </message>
    <message>
        <source>Largest TCP segment</source>
        <translation>最大 TCP 报文段</translation>
    </message>
    <message>
        <source>Send, and ask the server to send, TCP segments of at most this many bytes.</source>
        <translation>发送的 TCP 报文段不超过这么多字节，并要求服务器也如此。</translation>
    </message>
    <message>
        <source>The first event took at most %1; the value adds a safety margin. Pings do not reset this timeout.</source>
        <translation>首个事件最长耗时 %1；此值在其上留有余量。心跳不会重置计时。</translation>
    </message>
    <message>
        <source>The longest gap in a healthy stream was %1; the value adds a safety margin.</source>
        <translation>正常流中的最长间隔为 %1；此值在其上留有余量。</translation>
    </message>
    <message>
        <source>%1 would catch a stalled stream, but use it only if the request is not retried after that timeout. %2</source>
        <translation>%1 可以发现停滞的流，但仅应在该超时后不重试请求时使用。%2</translation>
    </message>
    <message>
        <source>Retry a stream only if you can throw away what it has sent: it starts again from its beginning, and may be billed again. A model that reasons may pause for far longer than these did.</source>
        <translation>仅当可以丢弃已收到的内容时才重试流：它会从头开始，且可能再次计费。推理模型的停顿可能远长于这些流。</translation>
    </message>
    <message>
        <source>too few streams to judge: there were %1, and %2 are needed</source>
        <translation>流太少，无法判定：现有 %1 个，需要 %2 个</translation>
    </message>
    <message numerus="yes">
        <source>%n stream(s) ended before any event</source>
        <translation>
            <numerusform>%n 个流未产生任何事件就结束了</numerusform>
        </translation>
    </message>
    <message>
        <source>some streams were not kept; raise load.disk_budget</source>
        <translation>部分流未保留；请增大 load.disk_budget</translation>
    </message>
    <message>
        <source>Pings reset a read timeout. If an event should have come, limit the wait for it with timeouts.first_event.</source>
        <translation>心跳会重置读取超时。如果本应有事件到达，请用 timeouts.first_event 限制等待时间。</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) came in %1, and it was still flowing when the limit fired.</source>
        <translation>
            <numerusform>%1 内收到 %n 个事件，触发时限时流仍在传输。</numerusform>
        </translation>
    </message>
    <message>
        <source>Do not limit a stream&apos;s whole time. If its events should keep coming, limit their gaps with timeouts.event_gap.</source>
        <translation>不要限制流的总时长。如果事件应持续到达，请用 timeouts.event_gap 限制其间隔。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n stream(s)</source>
        <translation>
            <numerusform>%n 个流中有 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sent no event in %2.</source>
        <translation>%1在 %2 内未发送任何事件。</translation>
    </message>
    <message>
        <source>%1 stalled, for up to %2.</source>
        <translation>%1发生停滞，最长 %2。</translation>
    </message>
    <message numerus="yes">
        <source>The longest stall came after %n event(s).</source>
        <translation>
            <numerusform>最长的停滞出现在 %n 个事件之后。</numerusform>
        </translation>
    </message>
    <message>
        <source>Events are usually about %1 apart.</source>
        <translation>事件间隔通常约为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n ping(s) came meanwhile, and pings restart a read timeout.</source>
        <translation>
            <numerusform>其间收到 %n 次心跳，而心跳会重置读取超时。</numerusform>
        </translation>
    </message>
    <message>
        <source>Limit the wait for an event, with timeouts.first_event and timeouts.event_gap. A retry starts the stream again, and may be billed again.</source>
        <translation>请用 timeouts.first_event 和 timeouts.event_gap 限制等待事件的时间。重试会让流从头开始，且可能再次计费。</translation>
    </message>
    <message>
        <source>The server may simply have had no event to send.</source>
        <translation>服务器也可能只是没有事件可发。</translation>
    </message>
    <message>
        <source>Give up after %1 with no event</source>
        <translation>%1 内无事件则放弃</translation>
    </message>
    <message>
        <source>The stream&apos;s events arrive in a few large batches.</source>
        <translation>流的事件分成少数几大批到达。</translation>
    </message>
    <message numerus="yes">
        <source>Nothing came for %1, and then %2 events in %n batch(es).</source>
        <translation>
            <numerusform>%1 内没有任何数据，随后 %2 个事件分 %n 批到达。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n response(s) had status %1, and an error inside.</source>
        <translation>
            <numerusform>%n 个响应的状态码为 %1，但内含错误。</numerusform>
        </translation>
    </message>
    <message>
        <source>A client that looks only at the status takes this for a success, and does not retry. Look for the error in the body.</source>
        <translation>只看状态码的客户端会将其视为成功而不重试。请检查正文中的错误。</translation>
    </message>
    <message numerus="yes">
        <source>%n stream(s) ended without an error, and without the last event.</source>
        <translation>
            <numerusform>%n 个流结束时没有报错，但缺少结束事件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Most clients take that for a whole answer. After the loop, check that the last event came.</source>
        <translation>多数客户端会将其当作完整响应。请在循环结束后检查是否收到结束事件。</translation>
    </message>
    <message>
        <source>No pings came.</source>
        <translation>没有收到心跳。</translation>
    </message>
    <message>
        <source>It hits about one request in %1.</source>
        <translation>大约每 %1 个请求有一个受影响。</translation>
    </message>
    <message>
        <source>Each connection that was opened afterwards worked at once.</source>
        <translation>此后新建的每个连接都立即可用。</translation>
    </message>
    <message>
        <source>It comes only after a wait.</source>
        <translation>只在等待一段时间后才出现。</translation>
    </message>
    <message>
        <source>Many of the attempts that succeeded took nearly as long.</source>
        <translation>许多成功的尝试耗时也相差无几。</translation>
    </message>
    <message>
        <source>The attempts that succeeded were far quicker.</source>
        <translation>成功的尝试要快得多。</translation>
    </message>
    <message>
        <source>The time is lost in the %1 phase.</source>
        <translation>时间耗在 %1 阶段。</translation>
    </message>
    <message>
        <source>The delay is not a whole number of seconds, which a DNS resolver&apos;s timeout would be.</source>
        <translation>延迟不是整数秒，而解析器超时应为整数秒。</translation>
    </message>
    <message>
        <source>The round trip to the server&apos;s machine grew as well, which its program cannot cause.</source>
        <translation>到服务器主机的往返时间也增加了，这不可能由其程序引起。</translation>
    </message>
    <message>
        <source>The round trip to the server&apos;s machine did not grow.</source>
        <translation>到服务器主机的往返时间没有增加。</translation>
    </message>
    <message>
        <source>The request is a write.</source>
        <translation>该请求是写入请求。</translation>
    </message>
    <message>
        <source>Most new connections went well in a trial.</source>
        <translation>在一次试验中，多数新连接正常。</translation>
    </message>
    <message>
        <source>It came again in a later trial.</source>
        <translation>在之后的试验中再次出现。</translation>
    </message>
    <message>
        <source>error inside</source>
        <translation>内含错误</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>First event p%1</source>
        <translation>首个事件 p%1</translation>
    </message>
    <message>
        <source>Longest gap p%1</source>
        <translation>最长间隔 p%1</translation>
    </message>
    <message>
        <source>A stream that only pings</source>
        <translation>只有心跳的流</translation>
    </message>
    <message>
        <source>Half a stream</source>
        <translation>只有一半的流</translation>
    </message>
    <message>
        <source>It did not notice within %1 that a stream had stalled while pings went on.</source>
        <translation>在 %1 内，它未察觉流已停滞而只剩心跳。</translation>
    </message>
    <message>
        <source>Pings restart a read timeout. Limit the time between two events in your own loop.</source>
        <translation>心跳会重置读取超时。请在自己的循环中限制两个事件的间隔。</translation>
    </message>
    <message>
        <source>It treats an incomplete stream as complete: a stream ended without its last event, and the program exited with 0.</source>
        <translation>它把不完整的流当成了完整的：流结束时缺少最后一个事件，而程序的退出码为 0。</translation>
    </message>
    <message>
        <source>After the loop, check that the last event came: finish_reason, message_stop or the like.</source>
        <translation>请在循环结束后检查是否收到结束事件：finish_reason、message_stop 等。</translation>
    </message>
    <message>
        <source>It may have noticed, and only logged that.</source>
        <translation>它也可能已察觉，但只记了日志。</translation>
    </message>
    <message>
        <source>Accepts an incomplete stream</source>
        <translation>接受不完整的流</translation>
    </message>
    <message>
        <source>Idle for 6.5 s, with no keepalive</source>
        <translation>空闲 6.5 s，不启用保活</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s)</source>
        <translation>
            <numerusform>%n 个事件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ping(s)</source>
        <translation>
            <numerusform>%n 次心跳</numerusform>
        </translation>
    </message>
    <message>
        <source>first event after %1</source>
        <translation>%1 后收到首个事件</translation>
    </message>
    <message>
        <source>longest gap %1</source>
        <translation>最长间隔 %1</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>ended with an error</source>
        <translation>以错误结束</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>被截断</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>流</translation>
    </message>
    <message>
        <source>gRPC status</source>
        <translation>gRPC 状态</translation>
    </message>
    <message>
        <source>gRPC deadline</source>
        <translation>gRPC 截止时间</translation>
    </message>
    <message>
        <source>it must not be more than the tokens</source>
        <translation>不能大于 token 数</translation>
    </message>
    <message>
        <source>Last event</source>
        <translation>结束事件</translation>
    </message>
    <message>
        <source>The name of the event that ends a whole stream, or text in its data. It is known for the usual LLM APIs.</source>
        <translation>标志流完整结束的事件名称，或其数据中的文本。常见 LLM API 的结束事件已内置。</translation>
    </message>
    <message>
        <source>Wait for the first event</source>
        <translation>等待首个事件</translation>
    </message>
    <message>
        <source>The longest time from the end of the request to a stream&apos;s first event. Pings do not count.</source>
        <translation>从请求发完到流的首个事件的最长时间。心跳不算在内。</translation>
    </message>
    <message>
        <source>Gap between events</source>
        <translation>事件间隔</translation>
    </message>
    <message>
        <source>The longest time between two events of a stream. Pings do not restart it.</source>
        <translation>流中两个事件之间的最长时间。心跳不会重置计时。</translation>
    </message>
    <message>
        <source>Obey the SDKs&apos; headers</source>
        <translation>遵守 SDK 的标头</translation>
    </message>
    <message>
        <source>Obey retry-after-ms and x-should-retry, as the OpenAI and Anthropic SDKs do.</source>
        <translation>像 OpenAI 和 Anthropic 的 SDK 一样遵守 retry-after-ms 和 x-should-retry。</translation>
    </message>
    <message>
        <source>Retry a stream that has begun</source>
        <translation>重试已开始的流</translation>
    </message>
    <message>
        <source>Retry a stream that fails after its headers. It starts again from its beginning, and may be billed again.</source>
        <translation>重试在响应头之后失败的流。它会从头开始，且可能再次计费。</translation>
    </message>
    <message>
        <source>The gRPC response ended with no grpc-status</source>
        <translation>gRPC 响应结束时没有 grpc-status</translation>
    </message>
    <message>
        <source>The server answered gRPC status %1</source>
        <translation>服务器返回 gRPC 状态 %1</translation>
    </message>
    <message>
        <source>The body of the 200 is an error: %1</source>
        <translation>200 响应的正文是一个错误：%1</translation>
    </message>
    <message>
        <source>The GraphQL reply has errors and no data: %1</source>
        <translation>GraphQL 响应只有错误而没有数据：%1</translation>
    </message>
    <message>
        <source>The client&apos;s gRPC deadline of %1 passed</source>
        <translation>已超过客户端的 gRPC 截止时间 %1</translation>
    </message>
    <message>
        <source>The stream ended with an error event: %1</source>
        <translation>流以错误事件结束：%1</translation>
    </message>
    <message numerus="yes">
        <source>The stream ended cleanly after %n event(s), without its last</source>
        <translation>
            <numerusform>流在 %n 个事件后正常关闭，但缺少结束事件</numerusform>
        </translation>
    </message>
    <message>
        <source>No event within %1</source>
        <translation>%1 内没有事件</translation>
    </message>
    <message>
        <source>No further event within %1</source>
        <translation>%1 内没有后续事件</translation>
    </message>
    <message>
        <source>The client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>A proxy or balancer</source>
        <translation>代理或负载均衡器</translation>
    </message>
    <message>
        <source>The server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Behind the server</source>
        <translation>服务器的下游依赖</translation>
    </message>
    <message>
        <source>The name server never answers the IPv6 (AAAA) query, and the resolver waits for it.</source>
        <translation>DNS 服务器从不应答 IPv6（AAAA）查询，解析器一直在等待。</translation>
    </message>
    <message>
        <source>The A query is answered at once, and the AAAA query times out.</source>
        <translation>A 查询立即得到应答，AAAA 查询超时。</translation>
    </message>
    <message>
        <source>Have the name server or firewall answer AAAA queries. Until then, have the client ask for IPv4 only.</source>
        <translation>让 DNS 服务器或防火墙应答 AAAA 查询。在此之前，让客户端只查询 IPv4。</translation>
    </message>
    <message>
        <source>The server&apos;s listen queue overflows in bursts, so its kernel drops new connections until they try again.</source>
        <translation>服务器的监听队列在突发流量下溢出，内核因此丢弃新连接，直到它们重试。</translation>
    </message>
    <message>
        <source>Run this on the server. Send-Q is the size of the queue, and the counter rises with each burst.</source>
        <translation>请在服务器上运行。Send-Q 是队列长度，计数器随每次突发而增加。</translation>
    </message>
    <message>
        <source>On the server: raise the listen backlog and net.core.somaxconn, and accept connections faster. On the client: reuse connections.</source>
        <translation>服务器：增大监听 backlog 和 net.core.somaxconn，并加快接受连接。客户端：复用连接。</translation>
    </message>
    <message>
        <source>One backend behind the balancer is broken or slow, and still gets its share of requests.</source>
        <translation>负载均衡器后的某个后端故障或缓慢，却仍在分到请求。</translation>
    </message>
    <message>
        <source>Take that backend out of rotation, and give the balancer a health check that would have noticed.</source>
        <translation>摘除该后端，并为负载均衡器配置能发现此问题的健康检查。</translation>
    </message>
    <message>
        <source>The server, or one of several, shows a certificate that is expired, for another name, or from an unknown issuer.</source>
        <translation>服务器（或其中一台）出示的证书已过期、域名不符或签发者未知。</translation>
    </message>
    <message>
        <source>Repeat it a few times, and compare the dates, the names and the chain.</source>
        <translation>重复几次，比较有效期、域名和证书链。</translation>
    </message>
    <message>
        <source>Install the right certificate, with its full chain, on every server. For a private CA, set tls.ca_file.</source>
        <translation>在每台服务器上安装正确的证书及完整证书链。私有 CA 请设置 tls.ca_file。</translation>
    </message>
    <message>
        <source>The server frames its response wrongly, so the client cannot tell where it ends.</source>
        <translation>服务器的响应定界有误，客户端无法判断它在哪里结束。</translation>
    </message>
    <message>
        <source>Compare the bytes that come with Content-Length, or with the last chunk.</source>
        <translation>将收到的字节与 Content-Length 或最后一个分块对照。</translation>
    </message>
    <message>
        <source>On the server: count bytes and not characters, set the length after compression, or let the framework frame the response.</source>
        <translation>服务器：按字节而非字符计数，在压缩后再设置长度，或交由框架处理响应定界。</translation>
    </message>
    <message>
        <source>The response arrives slowly, because a link, a rate limit or a small socket buffer limits the bandwidth.</source>
        <translation>响应到达缓慢，因为链路、限速或过小的套接字缓冲区限制了带宽。</translation>
    </message>
    <message>
        <source>The speed is about the same on each try.</source>
        <translation>每次的速度大致相同。</translation>
    </message>
    <message>
        <source>Raise the limit, leave socket buffers to the kernel, or send less. On the client: limit the silence within a body, and not its total time.</source>
        <translation>提高限额、让内核管理套接字缓冲区，或减少发送量。客户端：限制正文传输中的静默时间，而非总时长。</translation>
    </message>
    <message>
        <source>The server does the TLS handshake in its only accepting thread, so one slow client holds up all new connections.</source>
        <translation>服务器在唯一的 accept 线程中进行 TLS 握手，一个慢客户端就会阻塞所有新连接。</translation>
    </message>
    <message>
        <source>Open a connection that sends nothing, with nc. Other new connections then stall, while open ones keep working.</source>
        <translation>用 nc 打开一个不发送数据的连接。此时其他新连接会停滞，已有连接仍正常。</translation>
    </message>
    <message>
        <source>Do the handshake in the worker, with a timeout, or put a proxy in front that ends TLS.</source>
        <translation>在工作线程中握手并设置超时，或在前面加一个终结 TLS 的代理。</translation>
    </message>
    <message>
        <source>One request&apos;s synchronous work blocks the server&apos;s event loop, and all others wait for it.</source>
        <translation>某个请求的同步操作阻塞了服务器的事件循环，其他请求都在等它。</translation>
    </message>
    <message>
        <source>Log the event loop&apos;s delay: monitorEventLoopDelay in Node.js, or the debug mode of asyncio.</source>
        <translation>记录事件循环的延迟：用 Node.js 的 monitorEventLoopDelay，或 asyncio 的调试模式。</translation>
    </message>
    <message>
        <source>Move the blocking call or the heavy computation to a thread or another process.</source>
        <translation>将阻塞调用或繁重计算移到线程或其他进程中。</translation>
    </message>
    <message>
        <source>A proxy or the server refuses a request of this size.</source>
        <translation>代理或服务器拒绝这么大的请求。</translation>
    </message>
    <message>
        <source>Look for client_max_body_size in nginx, which is 1 MB by default, or the framework&apos;s limit on bodies.</source>
        <translation>查看 nginx 的 client_max_body_size（默认 1 MB），或框架的请求体大小限制。</translation>
    </message>
    <message>
        <source>Raise the limit on every hop, or upload in parts.</source>
        <translation>提高每一跳的上限，或分片上传。</translation>
    </message>
    <message>
        <source>The handler begins its response and stops in the middle, without ending it.</source>
        <translation>处理程序开始响应后中途停止，且未结束响应。</translation>
    </message>
    <message>
        <source>The headers and part of the body come. Look in the server&apos;s log for an error at that time.</source>
        <translation>能收到响应头和部分正文。请在服务器日志中查找当时的错误。</translation>
    </message>
    <message>
        <source>On the server: end or close the response on every error path. On the client: limit the silence within a body.</source>
        <translation>服务器：在每个错误分支中结束或关闭响应。客户端：限制正文传输中的静默时间。</translation>
    </message>
    <message>
        <source>A cache entry expires, and the requests that miss it all wait while it is rebuilt.</source>
        <translation>缓存项过期，所有未命中的请求都在等待它重建。</translation>
    </message>
    <message>
        <source>Compare the interval between the stalls with the cache&apos;s time to live.</source>
        <translation>将停滞的间隔与缓存的 TTL 对照。</translation>
    </message>
    <message>
        <source>Refresh the entry in the background and serve the old one meanwhile, or let only one request rebuild it.</source>
        <translation>在后台刷新缓存项并暂时返回旧值，或只让一个请求重建它。</translation>
    </message>
    <message>
        <source>The client has reached its limit of open files.</source>
        <translation>客户端打开的文件数已达上限。</translation>
    </message>
    <message>
        <source>Run this where the client starts. Each connection takes one descriptor.</source>
        <translation>请在启动客户端的环境中运行。每个连接占用一个描述符。</translation>
    </message>
    <message>
        <source>On the client: raise the limit, or cap the pool below it.</source>
        <translation>客户端：提高上限，或将连接池限制在上限以下。</translation>
    </message>
    <message>
        <source>The server is slow after a start or a quiet time, while it loads code, fills caches or scales up from zero.</source>
        <translation>服务器在启动或闲置之后较慢，因为要加载代码、填充缓存或从零扩容。</translation>
    </message>
    <message>
        <source>Leave it alone for some minutes, and send two requests. Only the first is slow.</source>
        <translation>闲置几分钟后发送两个请求。只有第一个较慢。</translation>
    </message>
    <message>
        <source>Keep an instance warm, or warm it up before it gets traffic.</source>
        <translation>保留一个热实例，或在接入流量前预热。</translation>
    </message>
    <message>
        <source>A compressor holds the stream&apos;s events back until it has enough to fill a block.</source>
        <translation>压缩模块会积压流的事件，直到凑满一个块。</translation>
    </message>
    <message>
        <source>Without compression the events come one by one.</source>
        <translation>不压缩时事件会逐个到达。</translation>
    </message>
    <message>
        <source>On the server: do not compress event streams, or flush the compressor after each event.</source>
        <translation>服务器：不要压缩事件流，或在每个事件后刷新压缩缓冲区。</translation>
    </message>
    <message>
        <source>A proxy or the server refuses requests beyond a number at once.</source>
        <translation>代理或服务器拒绝超出并发上限的请求。</translation>
    </message>
    <message>
        <source>Look for limit_conn in nginx, a circuit breaker in Envoy, or the server&apos;s limit on concurrent requests.</source>
        <translation>查看 nginx 的 limit_conn、Envoy 的熔断器，或服务器的并发请求上限。</translation>
    </message>
    <message>
        <source>Raise that limit, or cap the client&apos;s pool below it.</source>
        <translation>提高该上限，或将客户端连接池限制在上限以下。</translation>
    </message>
    <message>
        <source>Other traffic fills a link on the path, and every packet waits in its queue.</source>
        <translation>其他流量占满了路径上的某条链路，每个数据包都要排队。</translation>
    </message>
    <message>
        <source>Leave it running. The round trip grows to hundreds of milliseconds at the times of the stalls.</source>
        <translation>让它持续运行。停滞发生时往返时间会升至数百毫秒。</translation>
    </message>
    <message>
        <source>Limit or move the bulk transfer, or give the link a fair queue such as fq_codel.</source>
        <translation>限制或迁走大流量传输，或为链路配置 fq_codel 等公平队列。</translation>
    </message>
    <message>
        <source>A proxy or firewall ends each connection at a certain age, even while it is in use.</source>
        <translation>代理或防火墙在连接存活到一定时长时将其断开，即使正在使用。</translation>
    </message>
    <message>
        <source>Look for that time among the maximum connection ages of the proxies and firewalls on the path.</source>
        <translation>在路径上各代理和防火墙的连接最长存活时间配置中查找该值。</translation>
    </message>
    <message>
        <source>On the client: retire connections before that age. Or have the proxy drain them with Connection: close or GOAWAY.</source>
        <translation>客户端：在达到该时长前淘汰连接。或让代理用 Connection: close 或 GOAWAY 优雅关闭连接。</translation>
    </message>
    <message>
        <source>The server or its proxy has a limit on open connections, and closes those beyond it.</source>
        <translation>服务器或其代理有连接数上限，会关闭超出的连接。</translation>
    </message>
    <message>
        <source>nginx logs &quot;worker_connections are not enough&quot;. In Node.js, look for server.maxConnections.</source>
        <translation>nginx 会记录 &quot;worker_connections are not enough&quot;。Node.js 中请查看 server.maxConnections。</translation>
    </message>
    <message>
        <source>Raise the limit; a proxy needs two connections for each request. On the client: cap the pool below it.</source>
        <translation>提高上限；代理处理每个请求需要两个连接。客户端：将连接池限制在上限以下。</translation>
    </message>
    <message>
        <source>The server does slow work once for each connection, such as a reverse DNS look-up or fetching its certificate.</source>
        <translation>服务器对每个连接都要执行一次耗时操作，如反向 DNS 查询或获取证书。</translation>
    </message>
    <message>
        <source>The first request is slow, and the second, on the same connection, is quick.</source>
        <translation>第一个请求较慢，同一连接上的第二个请求很快。</translation>
    </message>
    <message>
        <source>On the server: turn off host name look-ups, or move the work out of the connection&apos;s set-up. On the client: reuse connections.</source>
        <translation>服务器：关闭主机名查询，或将该操作移出建连过程。客户端：复用连接。</translation>
    </message>
    <message>
        <source>The server&apos;s pool of database connections is used up, so requests wait for one, or fail at its timeout.</source>
        <translation>服务器的数据库连接池已耗尽，请求只能等待连接，或因超时而失败。</translation>
    </message>
    <message>
        <source>The server&apos;s log has &quot;QueuePool limit&quot; (SQLAlchemy), &quot;Connection is not available&quot; (HikariCP) or the like.</source>
        <translation>服务器日志中有 &quot;QueuePool limit&quot;（SQLAlchemy）、&quot;Connection is not available&quot;（HikariCP）或类似内容。</translation>
    </message>
    <message>
        <source>On the server: return connections sooner, mend any leak, or enlarge the pool.</source>
        <translation>服务器：尽早归还连接、修复泄漏，或扩大连接池。</translation>
    </message>
    <message>
        <source>DNS lists several addresses for the host, and one of them is dead.</source>
        <translation>DNS 为该主机返回多个地址，其中一个已失效。</translation>
    </message>
    <message>
        <source>Try each address with curl --resolve. One of them does not answer.</source>
        <translation>用 curl --resolve 逐个测试地址。其中一个没有应答。</translation>
    </message>
    <message>
        <source>Take that address out of DNS, or repair the machine behind it.</source>
        <translation>从 DNS 中移除该地址，或修复对应的机器。</translation>
    </message>
    <message>
        <source>The proxy still tries a backend that is gone, and waits for its connect timeout before it tries another.</source>
        <translation>代理仍在尝试已下线的后端，要等到连接超时才换下一个。</translation>
    </message>
    <message>
        <source>The proxy&apos;s log has &quot;timed out while connecting to upstream&quot;. In nginx, $upstream_addr lists two addresses.</source>
        <translation>代理日志中有 &quot;timed out while connecting to upstream&quot;。nginx 的 $upstream_addr 会列出两个地址。</translation>
    </message>
    <message>
        <source>Remove the dead backend, give the proxy active health checks, and shorten its connect timeout.</source>
        <translation>移除失效的后端，为代理配置主动健康检查，并缩短其连接超时。</translation>
    </message>
    <message>
        <source>An HTTP/2 connection has died without a close, and every request that shares it hangs.</source>
        <translation>某个 HTTP/2 连接未经关闭就已失效，共用它的请求全部卡住。</translation>
    </message>
    <message>
        <source>A stalled attempt shows that its PING went unanswered.</source>
        <translation>停滞的尝试会显示其 PING 没有应答。</translation>
    </message>
    <message>
        <source>On the client: turn on HTTP/2 health checks (ReadIdleTimeout in Go, pingInterval in OkHttp), so that it drops the connection.</source>
        <translation>客户端：开启 HTTP/2 健康检查（Go 的 ReadIdleTimeout、OkHttp 的 pingInterval），以便丢弃该连接。</translation>
    </message>
    <message>
        <source>The host has an IPv6 address that cannot be reached, and the client tries that first.</source>
        <translation>该主机有一个不可达的 IPv6 地址，而客户端会先尝试它。</translation>
    </message>
    <message>
        <source>The IPv6 request (-6) times out, and the IPv4 request (-4) works.</source>
        <translation>IPv6 请求（-6）超时，IPv4 请求（-4）正常。</translation>
    </message>
    <message>
        <source>Repair the IPv6 route or firewall, or remove the AAAA record. On the client: turn on Happy Eyeballs, or prefer IPv4.</source>
        <translation>修复 IPv6 路由或防火墙，或删除 AAAA 记录。客户端：开启 Happy Eyeballs，或优先使用 IPv4。</translation>
    </message>
    <message>
        <source>One of several parallel links drops everything, so the connections that are hashed onto it never open.</source>
        <translation>多条并行链路中有一条丢弃所有数据包，被哈希到该链路的连接始终无法建立。</translation>
    </message>
    <message>
        <source>The same source ports fail on each try, and the others always work.</source>
        <translation>每次失败的都是相同的源端口，其他端口始终正常。</translation>
    </message>
    <message>
        <source>Have the network&apos;s operator take that link out. On the client: use a short connect timeout, and retry on a new connection.</source>
        <translation>请网络运维方摘除该链路。客户端：使用较短的连接超时，并在新连接上重试。</translation>
    </message>
    <message>
        <source>A name server in /etc/resolv.conf does not answer, so each look-up waits for its timeout.</source>
        <translation>/etc/resolv.conf 中的某个 DNS 服务器无应答，每次查询都要等到超时。</translation>
    </message>
    <message>
        <source>One of the servers times out.</source>
        <translation>其中一个服务器超时。</translation>
    </message>
    <message>
        <source>On the client&apos;s machine: remove or repair that name server, and any search domain that it alone serves.</source>
        <translation>客户端主机：移除或修复该 DNS 服务器，以及仅由它解析的搜索域。</translation>
    </message>
    <message>
        <source>The server writes its response in pieces with Nagle&apos;s algorithm on, and waits 40 ms for the client&apos;s delayed ACK.</source>
        <translation>服务器在开启 Nagle 算法时分多次写出响应，因而要等待客户端的延迟 ACK 40 ms。</translation>
    </message>
    <message>
        <source>The second request, on the same connection, takes 40 ms longer than the first.</source>
        <translation>同一连接上的第二个请求比第一个慢 40 ms。</translation>
    </message>
    <message>
        <source>On the server or its proxy: set TCP_NODELAY, or write the headers and the body in one call.</source>
        <translation>服务器或其代理：设置 TCP_NODELAY，或一次性写出响应头和正文。</translation>
    </message>
    <message>
        <source>DNS has no address for the name, or its servers disagree.</source>
        <translation>DNS 中没有该域名的地址，或各 DNS 服务器的结果不一致。</translation>
    </message>
    <message>
        <source>Look for NXDOMAIN or SERVFAIL, and ask each name server in turn.</source>
        <translation>留意 NXDOMAIN 或 SERVFAIL，并逐个查询各 DNS 服务器。</translation>
    </message>
    <message>
        <source>Correct the name or its record. If it fails only sometimes, repair the name server that lacks it.</source>
        <translation>更正域名或其记录。若只是偶尔失败，请修复缺少该记录的 DNS 服务器。</translation>
    </message>
    <message>
        <source>Some DNS packets are lost, and the resolver waits for its timeout before it asks again.</source>
        <translation>部分 DNS 数据包丢失，解析器要等到超时才重新查询。</translation>
    </message>
    <message>
        <source>Most look-ups are quick, and a few take the timeout in /etc/resolv.conf, which is 5 s by default.</source>
        <translation>多数查询很快，少数耗时等于 /etc/resolv.conf 中的超时（默认 5 s）。</translation>
    </message>
    <message>
        <source>Run a DNS cache on the client&apos;s machine, or set &quot;options single-request-reopen timeout:1&quot;. Reusing connections also saves look-ups.</source>
        <translation>在客户端主机上运行 DNS 缓存，或设置 &quot;options single-request-reopen timeout:1&quot;。复用连接也能减少查询。</translation>
    </message>
    <message>
        <source>The resolver first tries the name under each search domain, and those look-ups are slow.</source>
        <translation>解析器会先在每个搜索域下尝试该域名，而这些查询很慢。</translation>
    </message>
    <message>
        <source>The second look-up, with a dot at the end of the name, is fast.</source>
        <translation>第二次查询（名称末尾带点）很快。</translation>
    </message>
    <message>
        <source>End the host name with a dot, or lower ndots in /etc/resolv.conf, which Kubernetes sets to 5.</source>
        <translation>在主机名末尾加点，或调低 /etc/resolv.conf 中的 ndots（Kubernetes 将其设为 5）。</translation>
    </message>
    <message>
        <source>The server sends its status before the work is done, so it has to report a failure inside the body.</source>
        <translation>服务器在处理完成前就发送了状态码，因此只能在正文中报告失败。</translation>
    </message>
    <message>
        <source>The attempt&apos;s error has the server&apos;s own words. They say what failed, such as an overloaded model.</source>
        <translation>该尝试的错误中带有服务器的原始消息，说明了失败原因，如模型过载。</translation>
    </message>
    <message>
        <source>On the client: look for the error in the body, count it as a failure, and retry with backoff where that is safe.</source>
        <translation>客户端：检查正文中的错误，将其计为失败，并在安全的前提下退避重试。</translation>
    </message>
    <message>
        <source>The client waits for 100 Continue, which the server never sends.</source>
        <translation>客户端在等待 100 Continue，而服务器从不发送。</translation>
    </message>
    <message>
        <source>curl says &quot;Done waiting for 100-continue&quot; after one second.</source>
        <translation>curl 会在一秒后输出 &quot;Done waiting for 100-continue&quot;。</translation>
    </message>
    <message>
        <source>On the client: send no Expect header. With curl, pass -H &apos;Expect:&apos;.</source>
        <translation>客户端：不要发送 Expect 标头。使用 curl 时请传入 -H &apos;Expect:&apos;。</translation>
    </message>
    <message>
        <source>A firewall or a missing route drops the packets that open a connection.</source>
        <translation>防火墙或路由缺失导致建连数据包被丢弃。</translation>
    </message>
    <message>
        <source>It times out from here, and connects from a machine beside the server.</source>
        <translation>从这里连接会超时，从服务器旁的机器则能连上。</translation>
    </message>
    <message>
        <source>Allow the port in the firewall or security group, and check that the address and the route are right.</source>
        <translation>在防火墙或安全组中放行该端口，并检查地址和路由是否正确。</translation>
    </message>
    <message>
        <source>What produces the stream&apos;s events, such as the model, stalls while the connection stays open.</source>
        <translation>流事件的生产方（如模型）停滞，而连接仍保持打开。</translation>
    </message>
    <message>
        <source>Events stop in the middle, and pings may go on. Give the provider the request id and the time.</source>
        <translation>事件中途停止，心跳可能仍在继续。请将请求 ID 和时间提供给服务商。</translation>
    </message>
    <message>
        <source>On the client: limit the time between two events, which pings must not restart. Then retry, or fall back to another model.</source>
        <translation>客户端：限制两个事件的间隔，且心跳不得重置计时。超时后重试，或降级到其他模型。</translation>
    </message>
    <message>
        <source>Each request does more work than the last, because a list, a table or a leak keeps growing.</source>
        <translation>每个请求的工作量都比上一个大，因为某个列表、表或泄漏在不断增长。</translation>
    </message>
    <message>
        <source>Restart the server. Latency falls back, and climbs again with the number of requests.</source>
        <translation>重启服务器。延迟会回落，再随请求数重新攀升。</translation>
    </message>
    <message>
        <source>Find what grows with each request: profile the server early and late, and add the missing index, limit or clean-up.</source>
        <translation>找出随请求增长的部分：在前期和后期分别对服务器做性能分析，补上缺少的索引、上限或清理逻辑。</translation>
    </message>
    <message>
        <source>A NAT, firewall or balancer silently drops idle connections, and the client reuses them.</source>
        <translation>NAT、防火墙或负载均衡器静默丢弃空闲连接，而客户端仍在复用。</translation>
    </message>
    <message>
        <source>It finds the idle time after which a connection no longer works.</source>
        <translation>它会测出连接空闲多久后失效。</translation>
    </message>
    <message>
        <source>On the client: close idle connections sooner than that, or turn on TCP keepalive with a shorter interval.</source>
        <translation>客户端：在此之前关闭空闲连接，或开启间隔更短的 TCP 保活。</translation>
    </message>
    <message>
        <source>It finds the server&apos;s idle timeout. Node.js has 5 s by default, gunicorn 2 s and nginx 75 s.</source>
        <translation>它会测出服务器的空闲超时。Node.js 默认为 5 s，gunicorn 为 2 s，nginx 为 75 s。</translation>
    </message>
    <message>
        <source>On the client: close idle connections sooner than the server does, and retry a safe request that dies on a reused connection.</source>
        <translation>客户端：先于服务器关闭空闲连接，并重试在复用连接上中断的安全请求。</translation>
    </message>
    <message>
        <source>A firewall or proxy fails on a TLS ClientHello that is larger than one packet.</source>
        <translation>防火墙或代理无法处理超过一个数据包的 TLS ClientHello。</translation>
    </message>
    <message>
        <source>It fails, and works without that setting. Browsers and Go send such a hello for their post-quantum keys.</source>
        <translation>它会失败，去掉该设置则正常。浏览器和 Go 因携带后量子密钥而会发送这样的 ClientHello。</translation>
    </message>
    <message>
        <source>Update the firewall or proxy. Until then, turn off post-quantum key exchange in the client.</source>
        <translation>升级防火墙或代理。在此之前，请在客户端关闭后量子密钥交换。</translation>
    </message>
    <message>
        <source>Requests wait for a lock that a long transaction or a background job holds.</source>
        <translation>请求在等待被长事务或后台任务持有的锁。</translation>
    </message>
    <message>
        <source>List the waiting locks during a stall: pg_locks in PostgreSQL, SHOW ENGINE INNODB STATUS in MySQL, SLOWLOG in Redis.</source>
        <translation>在停滞期间列出锁等待：PostgreSQL 用 pg_locks，MySQL 用 SHOW ENGINE INNODB STATUS，Redis 用 SLOWLOG。</translation>
    </message>
    <message>
        <source>Make that transaction or job shorter, and set a lock timeout.</source>
        <translation>缩短该事务或任务，并设置锁超时。</translation>
    </message>
    <message>
        <source>A router drops large packets and does not say so.</source>
        <translation>某个路由器丢弃大数据包且不作通知。</translation>
    </message>
    <message>
        <source>There is no answer and no error, while -s 1100 gets an answer.</source>
        <translation>既无应答也无报错，而用 -s 1100 则有应答。</translation>
    </message>
    <message>
        <source>Lower the MTU of the VPN, tunnel or container network on this path, or clamp the MSS on its router. A longer timeout will not help.</source>
        <translation>调低此路径上 VPN、隧道或容器网络的 MTU，或在其路由器上启用 MSS 钳制。延长超时无济于事。</translation>
    </message>
    <message>
        <source>A NAT or firewall forgets the connection while the server is still working, so the reply never arrives.</source>
        <translation>服务器仍在处理时，NAT 或防火墙已清除该连接的表项，响应因此无法到达。</translation>
    </message>
    <message>
        <source>The request without keepalive hangs, and the one with keepalive gets its answer.</source>
        <translation>不带 keepalive 的请求卡住，带 keepalive 的能收到响应。</translation>
    </message>
    <message>
        <source>On the client: turn on TCP keepalive, with an interval below the NAT&apos;s idle timeout. Or raise that timeout.</source>
        <translation>客户端：开启 TCP 保活，间隔应小于 NAT 的空闲超时。或增大该超时。</translation>
    </message>
    <message>
        <source>The path, or the server&apos;s machine, went down without closing its connections.</source>
        <translation>网络路径中断或服务器主机宕机，连接未被关闭。</translation>
    </message>
    <message>
        <source>Leave it running. It has gaps at the times of the failures.</source>
        <translation>让它持续运行。失败发生时其输出会出现中断。</translation>
    </message>
    <message>
        <source>Look for a failover, a route change or a machine that was removed. On the client: set TCP_USER_TIMEOUT or a short read timeout.</source>
        <translation>排查故障转移、路由变更或机器下线。客户端：设置 TCP_USER_TIMEOUT 或较短的读取超时。</translation>
    </message>
    <message>
        <source>The proxy has no backend to send to, because a deployment stopped them all or it has marked them all as failed.</source>
        <translation>代理没有可用后端，因为部署停掉了所有后端，或代理将它们全部标记为故障。</translation>
    </message>
    <message>
        <source>The proxy&apos;s log has &quot;connection refused&quot; or &quot;no live upstreams&quot; at those times. Compare them with the backends&apos; restarts.</source>
        <translation>代理日志在这些时刻有 &quot;connection refused&quot; 或 &quot;no live upstreams&quot;。请与后端的重启时间对照。</translation>
    </message>
    <message>
        <source>Start new backends before the old ones stop, and do not let a few errors take every backend out (max_fails in nginx).</source>
        <translation>先启动新后端再停止旧后端，并避免少量错误就摘除所有后端（nginx 的 max_fails）。</translation>
    </message>
    <message>
        <source>The client closes connections that it could reuse, and pays for a new handshake each time.</source>
        <translation>客户端关闭了本可复用的连接，每次都要重新握手。</translation>
    </message>
    <message>
        <source>Run this on the client. The list grows with nearly every call.</source>
        <translation>请在客户端上运行。几乎每次调用都会使列表变长。</translation>
    </message>
    <message>
        <source>On the client: share one client object, and keep as many idle connections as there are calls at once.</source>
        <translation>客户端：共用一个客户端对象，并保留与并发调用数相当的空闲连接。</translation>
    </message>
    <message>
        <source>Nothing listens at that address and port. The server is down, or is bound to another address.</source>
        <translation>该地址和端口上没有监听。服务器未运行，或绑定在其他地址上。</translation>
    </message>
    <message>
        <source>Run this on the server. A listener on 127.0.0.1 cannot be reached from another machine or container.</source>
        <translation>请在服务器上运行。监听在 127.0.0.1 上的服务无法从其他机器或容器访问。</translation>
    </message>
    <message>
        <source>Start the server, or bind it to the address that clients use.</source>
        <translation>启动服务器，或将其绑定到客户端使用的地址。</translation>
    </message>
    <message>
        <source>Packets are lost on the path, and TCP waits before it sends them again.</source>
        <translation>路径上有丢包，TCP 要等待一段时间才重传。</translation>
    </message>
    <message>
        <source>Loss begins at one hop and goes on to the last. On the server, TcpRetransSegs in nstat rises.</source>
        <translation>丢包从某一跳开始，持续到最后一跳。服务器上 nstat 的 TcpRetransSegs 会增加。</translation>
    </message>
    <message>
        <source>Repair or replace the link, the network card or the firewall that drops them. Longer timeouts only hide it.</source>
        <translation>修复或更换丢包的链路、网卡或防火墙。延长超时只会掩盖问题。</translation>
    </message>
    <message>
        <source>The client&apos;s connection pool is too small, so requests wait for a free connection.</source>
        <translation>客户端的连接池太小，请求要等待空闲连接。</translation>
    </message>
    <message>
        <source>Compare the pool&apos;s limit with the number of calls that the client makes at once.</source>
        <translation>将连接池上限与客户端的并发调用数对照。</translation>
    </message>
    <message>
        <source>On the client: raise the pool&apos;s limit, and put a timeout on the wait for a connection.</source>
        <translation>客户端：提高连接池上限，并为获取连接设置超时。</translation>
    </message>
    <message>
        <source>The client&apos;s machine has run out of local ports.</source>
        <translation>客户端主机的本地端口已耗尽。</translation>
    </message>
    <message>
        <source>Run this on the client. The count of sockets is near the size of the range.</source>
        <translation>请在客户端上运行。套接字数量接近端口范围的大小。</translation>
    </message>
    <message>
        <source>On the client: reuse connections instead of opening one for each call, or widen the port range.</source>
        <translation>客户端：复用连接而非每次调用都新建，或扩大端口范围。</translation>
    </message>
    <message>
        <source>The whole server process pauses, for garbage collection, CPU throttling or swapping.</source>
        <translation>整个服务器进程因垃圾回收、CPU 节流或内存交换而暂停。</translation>
    </message>
    <message>
        <source>Run this in the server&apos;s container, and see whether nr_throttled rises. Compare its GC log with the times of the pauses.</source>
        <translation>请在服务器的容器中运行，查看 nr_throttled 是否增加。将 GC 日志与暂停的时间对照。</translation>
    </message>
    <message>
        <source>Give it more CPU or memory, or a collector with shorter pauses.</source>
        <translation>增加 CPU 或内存，或换用停顿更短的垃圾回收器。</translation>
    </message>
    <message>
        <source>A proxy buffers the stream, and passes its events on only when the buffer is full or the stream ends.</source>
        <translation>代理缓冲了流，直到缓冲区满或流结束才转发事件。</translation>
    </message>
    <message>
        <source>Run it against the backend directly. There the events come one by one.</source>
        <translation>直接对后端运行。此时事件会逐个到达。</translation>
    </message>
    <message>
        <source>Have the server send X-Accel-Buffering: no, or set proxy_buffering off in nginx.</source>
        <translation>让服务器发送 X-Accel-Buffering: no，或在 nginx 中设置 proxy_buffering off。</translation>
    </message>
    <message>
        <source>Some responses have headers that are too large for the proxy&apos;s buffer.</source>
        <translation>部分响应头过大，超出了代理的缓冲区。</translation>
    </message>
    <message>
        <source>nginx logs &quot;upstream sent too big header&quot;.</source>
        <translation>nginx 会记录 &quot;upstream sent too big header&quot;。</translation>
    </message>
    <message>
        <source>Raise proxy_buffer_size, or send smaller cookies and headers.</source>
        <translation>增大 proxy_buffer_size，或减小 Cookie 和标头。</translation>
    </message>
    <message>
        <source>The balancer&apos;s queue for its backends is full, or requests wait in it for too long.</source>
        <translation>负载均衡器的后端队列已满，或请求排队过久。</translation>
    </message>
    <message>
        <source>HAProxy logs such requests with the termination state sQ. Envoy sets the flag UO.</source>
        <translation>HAProxy 会以终止状态 sQ 记录此类请求。Envoy 会设置 UO 标志。</translation>
    </message>
    <message>
        <source>Add backends or make them faster. If they have room, raise the balancer&apos;s maxconn for each.</source>
        <translation>增加后端或提升其速度。若后端尚有余量，请调高负载均衡器中各后端的 maxconn。</translation>
    </message>
    <message>
        <source>A proxy or balancer has a timeout that is shorter than its backend&apos;s slowest answers.</source>
        <translation>代理或负载均衡器的超时短于后端最慢的响应时间。</translation>
    </message>
    <message>
        <source>Look for that time in the proxy&apos;s settings: proxy_read_timeout in nginx, timeout server in HAProxy, the idle timeout of a cloud balancer.</source>
        <translation>在代理配置中查找该值：nginx 的 proxy_read_timeout、HAProxy 的 timeout server、云负载均衡器的空闲超时。</translation>
    </message>
    <message>
        <source>Make the slow requests faster or asynchronous, or raise the proxy&apos;s timeout. A longer timeout on the client cannot help.</source>
        <translation>加快慢请求或改为异步，或增大代理的超时。延长客户端超时无济于事。</translation>
    </message>
    <message>
        <source>A rate limiter refuses the requests above its rate.</source>
        <translation>限流器拒绝了超出速率的请求。</translation>
    </message>
    <message>
        <source>Look up the limit in the API&apos;s documentation or the proxy&apos;s settings, such as limit_req in nginx.</source>
        <translation>在 API 文档或代理配置中查找限额，如 nginx 的 limit_req。</translation>
    </message>
    <message>
        <source>On the client: send at a steady rate below the limit, and obey Retry-After. Or have the limit raised.</source>
        <translation>客户端：以低于限额的速率匀速发送，并遵守 Retry-After。或申请提高限额。</translation>
    </message>
    <message>
        <source>A rate limiter delays the requests above its rate instead of refusing them.</source>
        <translation>限流器延迟而非拒绝超出速率的请求。</translation>
    </message>
    <message>
        <source>In nginx, look for limit_req with burst and without nodelay. Its error log says &quot;delaying request&quot;.</source>
        <translation>在 nginx 中查找带 burst 但不带 nodelay 的 limit_req。其错误日志会有 &quot;delaying request&quot;。</translation>
    </message>
    <message>
        <source>Send below the limit, or have it raised. With nodelay, a short burst passes at once.</source>
        <translation>以低于限额的速率发送，或申请提高限额。加上 nodelay 后，短时突发可立即通过。</translation>
    </message>
    <message>
        <source>The server redirects in a circle, because it does not see the scheme or the cookie that it expects.</source>
        <translation>服务器循环重定向，因为它没有看到预期的协议或 Cookie。</translation>
    </message>
    <message>
        <source>The same Location comes again and again.</source>
        <translation>同一个 Location 反复出现。</translation>
    </message>
    <message>
        <source>Have the proxy send X-Forwarded-Proto, and the server trust it. If a cookie is set each time, have the client keep cookies.</source>
        <translation>让代理发送 X-Forwarded-Proto，并让服务器信任它。若每次都设置 Cookie，请让客户端保留 Cookie。</translation>
    </message>
    <message>
        <source>The server or a proxy ends each connection after a number of requests, and does not announce it.</source>
        <translation>服务器或代理在处理一定数量的请求后断开连接，且不事先通知。</translation>
    </message>
    <message>
        <source>Look for that number in the settings, such as keepalive_requests in nginx or max_requests in gunicorn.</source>
        <translation>在配置中查找该数值，如 nginx 的 keepalive_requests 或 gunicorn 的 max_requests。</translation>
    </message>
    <message>
        <source>Have the server send Connection: close or GOAWAY with the last response. On the client: retry safe requests that die on a reused connection.</source>
        <translation>让服务器随最后一个响应发送 Connection: close 或 GOAWAY。客户端：重试在复用连接上中断的安全请求。</translation>
    </message>
    <message>
        <source>The response is cut off on the way, because a proxy cannot buffer it or its backend closes early.</source>
        <translation>响应在途中被截断，因为代理无法缓冲它，或后端提前关闭了连接。</translation>
    </message>
    <message>
        <source>nginx logs &quot;upstream prematurely closed connection&quot;, or an error on its proxy_temp folder.</source>
        <translation>nginx 会记录 &quot;upstream prematurely closed connection&quot;，或有关 proxy_temp 目录的错误。</translation>
    </message>
    <message>
        <source>Give the proxy a temporary folder that it can write to, or mend the handler that fails in the middle of its response.</source>
        <translation>为代理提供可写的临时目录，或修复在响应中途出错的处理程序。</translation>
    </message>
    <message>
        <source>The server restarts, after a deployment or a crash, and for a moment nothing listens on its port.</source>
        <translation>服务器因部署或崩溃而重启，其端口短暂无人监听。</translation>
    </message>
    <message>
        <source>Compare the times of the failures with its deployments and restarts.</source>
        <translation>将失败的时间与部署和重启的时间对照。</translation>
    </message>
    <message>
        <source>Start the new process before the old one stops, and let the old one finish its requests. On the client: retry refused connections, with backoff.</source>
        <translation>先启动新进程再停止旧进程，并让旧进程处理完请求。客户端：连接被拒绝时退避重试。</translation>
    </message>
    <message>
        <source>The server has reached its limit of open files, and cannot accept more connections.</source>
        <translation>服务器打开的文件数已达上限，无法接受更多连接。</translation>
    </message>
    <message>
        <source>Its log has &quot;Too many open files&quot;. Compare the entries in /proc/PID/fd with /proc/PID/limits.</source>
        <translation>其日志中有 &quot;Too many open files&quot;。请将 /proc/PID/fd 的条目数与 /proc/PID/limits 对照。</translation>
    </message>
    <message>
        <source>On the server: raise the limit (LimitNOFILE, ulimit -n), and close any descriptors that it leaks.</source>
        <translation>服务器：提高上限（LimitNOFILE、ulimit -n），并关闭泄漏的描述符。</translation>
    </message>
    <message>
        <source>The server&apos;s workers are all stuck, in a deadlock or waiting for a pool that has leaked.</source>
        <translation>服务器的工作线程全部卡住：发生了死锁，或在等待因泄漏而耗尽的资源池。</translation>
    </message>
    <message>
        <source>Take a thread dump: jstack, py-spy dump, or /debug/pprof/goroutine. All workers wait in one place.</source>
        <translation>抓取线程转储：jstack、py-spy dump 或 /debug/pprof/goroutine。所有工作线程都在同一处等待。</translation>
    </message>
    <message>
        <source>Restart it for now. Then release locks and pooled connections on every path, and put a timeout on waiting for them.</source>
        <translation>先重启应急。然后确保每个代码分支都释放锁和池中的连接，并为等待设置超时。</translation>
    </message>
    <message>
        <source>The handler sometimes waits for a slow database or another service, with no timeout of its own.</source>
        <translation>处理程序有时在等待缓慢的数据库或其他服务，且自身未设超时。</translation>
    </message>
    <message>
        <source>Find the slow calls in the server&apos;s traces by their request ids. Or have it send Server-Timing, and run this again.</source>
        <translation>按请求 ID 在服务器的链路追踪中查找慢调用。或让它发送 Server-Timing，然后重新运行。</translation>
    </message>
    <message>
        <source>On the server: put a timeout on each call that it makes, shorter than its own callers&apos; timeout.</source>
        <translation>服务器：为每个对外调用设置超时，且应短于其调用方的超时。</translation>
    </message>
    <message>
        <source>The proxy looked its backend&apos;s name up once, and still sends to an address that is gone.</source>
        <translation>代理只解析过一次后端域名，仍在向已失效的地址发送请求。</translation>
    </message>
    <message>
        <source>Compare the upstream address in the proxy&apos;s error log with what DNS says now. A reload of the proxy mends it at once.</source>
        <translation>将代理错误日志中的上游地址与当前 DNS 结果对照。重载代理即可立即恢复。</translation>
    </message>
    <message>
        <source>Have the proxy look the name up again. In nginx: set a resolver, and put the name in a variable.</source>
        <translation>让代理重新解析域名。nginx 中：配置 resolver，并将域名放入变量。</translation>
    </message>
    <message>
        <source>The stream&apos;s producer dies or throws in the middle, and the server or a proxy ends the response as if it were whole.</source>
        <translation>流的生产方中途崩溃或抛出异常，而服务器或代理将响应当作完整的正常结束。</translation>
    </message>
    <message>
        <source>The last event is missing, and curl exits with 0. Look in the server&apos;s log for an error or a restart at that time.</source>
        <translation>缺少结束事件，而 curl 的退出码为 0。请在服务器日志中查找当时的错误或重启。</translation>
    </message>
    <message>
        <source>On the server: send an error event, or reset the connection. On the client: check that the last event came.</source>
        <translation>服务器：发送错误事件，或重置连接。客户端：检查是否收到结束事件。</translation>
    </message>
    <message>
        <source>The server allows only so many HTTP/2 streams on a connection, and further requests wait for one to end.</source>
        <translation>服务器限制了每个连接的 HTTP/2 并发流数，多出的请求要等某个流结束。</translation>
    </message>
    <message>
        <source>The server&apos;s value is below the number of calls that the client makes at once.</source>
        <translation>服务器的该值低于客户端的并发调用数。</translation>
    </message>
    <message>
        <source>Raise the server&apos;s limit, or let the client open a second connection.</source>
        <translation>提高服务器的上限，或允许客户端再开一个连接。</translation>
    </message>
    <message>
        <source>A proxy, a gateway or a serverless platform ends each response after a fixed time, even while events flow.</source>
        <translation>代理、网关或 Serverless 平台在固定时长后终止响应，即使事件仍在传输。</translation>
    </message>
    <message>
        <source>Look for that time among the limits on a whole request, such as a route&apos;s timeout in Envoy or a function&apos;s duration.</source>
        <translation>在针对整个请求的时限中查找该值，如 Envoy 的路由超时或函数的执行时长。</translation>
    </message>
    <message>
        <source>Raise or lift that limit for streams. On the client: check that the last event came.</source>
        <translation>为流提高或取消该时限。客户端：检查是否收到结束事件。</translation>
    </message>
    <message>
        <source>A firewall or NAT limits how many connections may be opened, and drops the rest.</source>
        <translation>防火墙或 NAT 限制了可建立的连接数，并丢弃超出的连接。</translation>
    </message>
    <message>
        <source>Run this on each NAT or firewall on the path. Look for drops, &quot;table full&quot;, or a rule that limits connections.</source>
        <translation>请在路径上的每个 NAT 或防火墙上运行。留意丢包、&quot;table full&quot; 或限制连接数的规则。</translation>
    </message>
    <message>
        <source>Raise that limit. On the client: reuse connections, and cap the pool below it.</source>
        <translation>提高该上限。客户端：复用连接，并将连接池限制在上限以下。</translation>
    </message>
    <message>
        <source>With no timeout the answer does come, and takes about the same time on each try.</source>
        <translation>不设超时就能收到响应，且每次耗时大致相同。</translation>
    </message>
    <message>
        <source>On the client: raise the timeout above the server&apos;s usual time. Or make the work faster, or asynchronous.</source>
        <translation>客户端：将超时调到服务器通常耗时之上。或加快处理，或改为异步。</translation>
    </message>
    <message>
        <source>Something accepts the TCP connection and never answers the TLS handshake, such as a balancer with no working backend.</source>
        <translation>某个组件接受了 TCP 连接却从不应答 TLS 握手，如没有可用后端的负载均衡器。</translation>
    </message>
    <message>
        <source>It says CONNECTED, and then nothing. Try the same against a backend directly.</source>
        <translation>它输出 CONNECTED 后便再无内容。请直接对后端做同样的测试。</translation>
    </message>
    <message>
        <source>Repair the backends behind the balancer, and give it a health check that does a handshake.</source>
        <translation>修复负载均衡器后的后端，并配置会执行握手的健康检查。</translation>
    </message>
    <message>
        <source>The server has too few workers for this load, so requests queue.</source>
        <translation>服务器的工作线程不足以应对此负载，请求因此排队。</translation>
    </message>
    <message>
        <source>Compare its workers or threads with the calls that arrive at once. A lock or a small database pool limits it in the same way.</source>
        <translation>将其工作进程或线程数与并发调用数对照。锁或过小的数据库连接池也会造成同样的限制。</translation>
    </message>
    <message>
        <source>Add workers or servers, or make the handler faster. Shorter timeouts and retries only lengthen the queue.</source>
        <translation>增加工作线程或服务器，或加快处理程序。缩短超时和重试只会让队列更长。</translation>
    </message>
    <message>
        <source>The client does not read or close its responses, so their connections never return to the pool.</source>
        <translation>客户端未读取或关闭响应，其连接因此无法归还连接池。</translation>
    </message>
    <message>
        <source>Run this on the client. The list grows with each call, and Recv-Q stays above 0.</source>
        <translation>请在客户端上运行。列表随每次调用变长，且 Recv-Q 始终大于 0。</translation>
    </message>
    <message>
        <source>On the client: read each response to its end and close it, on error paths too.</source>
        <translation>客户端：读完并关闭每个响应，出错时也不例外。</translation>
    </message>
    <message>
        <source>The server does not read the request&apos;s body, so the upload stalls or is cut off.</source>
        <translation>服务器不读取请求体，上传因此停滞或中断。</translation>
    </message>
    <message>
        <source>Run this on the server during an upload. Recv-Q stays full.</source>
        <translation>请在上传期间于服务器上运行。Recv-Q 一直是满的。</translation>
    </message>
    <message>
        <source>On the server: read or discard the whole body before answering, or close the connection.</source>
        <translation>服务器：在响应前读完或丢弃整个请求体，或关闭连接。</translation>
    </message>
    <message>
        <source>The backend closes idle connections sooner than its proxy does, and the proxy sends requests on them.</source>
        <translation>后端比代理更早关闭空闲连接，而代理仍在这些连接上发送请求。</translation>
    </message>
    <message>
        <source>The proxy&apos;s log has &quot;upstream prematurely closed connection&quot; or &quot;connection reset by peer&quot; at those times.</source>
        <translation>代理日志在这些时刻有 &quot;upstream prematurely closed connection&quot; 或 &quot;connection reset by peer&quot;。</translation>
    </message>
    <message>
        <source>Set the backend&apos;s keep-alive timeout above the proxy&apos;s idle timeout for upstream connections.</source>
        <translation>将后端的 keep-alive 超时设得大于代理的上游连接空闲超时。</translation>
    </message>
    <message>
        <source>A server process dies while it handles a request, from a crash or because it ran out of memory.</source>
        <translation>服务器进程在处理请求时因崩溃或内存耗尽而终止。</translation>
    </message>
    <message>
        <source>Run this on the server, and look for restarts of its workers or its container at those times.</source>
        <translation>请在服务器上运行，并查看这些时刻是否有工作进程或容器重启。</translation>
    </message>
    <message>
        <source>Mend the crash, or give the process more memory. Retry only requests that are safe to repeat.</source>
        <translation>修复崩溃，或为进程增加内存。只重试可安全重复的请求。</translation>
    </message>
    <message>
        <source>The server replaces its workers after a number of requests, and nothing answers while a new one starts.</source>
        <translation>服务器在处理一定数量的请求后替换工作进程，新进程启动期间无人响应。</translation>
    </message>
    <message>
        <source>Its log shows a worker booting at each stall. Look for max_requests in gunicorn, or pm.max_requests in PHP-FPM.</source>
        <translation>每次停滞时日志中都有工作进程启动。请查看 gunicorn 的 max_requests 或 PHP-FPM 的 pm.max_requests。</translation>
    </message>
    <message>
        <source>Run more workers and add jitter to that limit, load the application before forking, or raise the limit.</source>
        <translation>增加工作进程并为该上限加入抖动、在 fork 前预加载应用，或提高上限。</translation>
    </message>
    <message>
        <source>The application server kills a worker whose request outlasts its timeout, as gunicorn does after 30 s.</source>
        <translation>应用服务器会杀掉请求超时的工作进程，如 gunicorn 在 30 s 后就会如此。</translation>
    </message>
    <message>
        <source>The server&apos;s log has &quot;WORKER TIMEOUT&quot; (gunicorn), &quot;HARAKIRI&quot; (uWSGI) or &quot;execution timed out&quot; (PHP-FPM) at those times.</source>
        <translation>服务器日志在这些时刻有 &quot;WORKER TIMEOUT&quot;（gunicorn）、&quot;HARAKIRI&quot;（uWSGI）或 &quot;execution timed out&quot;（PHP-FPM）。</translation>
    </message>
    <message>
        <source>Make the slow requests faster or move them to a background job, or raise the worker timeout.</source>
        <translation>加快慢请求或将其移到后台任务，或增大工作进程超时。</translation>
    </message>
    <message>
        <source>Open keep-alive connections use up the server&apos;s workers or connection slots, so new connections wait.</source>
        <translation>未关闭的 keep-alive 连接占满了服务器的工作线程或连接槽位，新连接只能等待。</translation>
    </message>
    <message>
        <source>Run this on the server. Recv-Q shows connections that wait, while its CPU is idle.</source>
        <translation>请在服务器上运行。Recv-Q 显示有连接在等待，而 CPU 却空闲。</translation>
    </message>
    <message>
        <source>Put an event-driven proxy in front, shorten the server&apos;s keep-alive timeout, or give it more workers. On the client: cap the pool.</source>
        <translation>在前面加一个事件驱动的代理、缩短服务器的 keep-alive 超时，或增加工作线程。客户端：限制连接池大小。</translation>
    </message>
    <message>
        <source>The client speaks TLS to a port that speaks plain HTTP.</source>
        <translation>客户端对明文 HTTP 端口使用了 TLS。</translation>
    </message>
    <message>
        <source>Use http:// for that port, or turn TLS on in the server.</source>
        <translation>对该端口使用 http://，或在服务器上开启 TLS。</translation>
    </message>
    <message>
        <source>These are the first %1 of %2; --json has all.</source>
        <translation>这是 %2 项中的前 %1 项；--json 包含全部。</translation>
    </message>
    <message>
        <source>Tells what each connection of a process and its children is waiting for. It stops nothing and sends nothing.</source>
        <translation>显示进程及其子进程的每个连接在等待什么。不会暂停任何进程，也不会发送任何数据。</translation>
    </message>
    <message>
        <source>How long to look.</source>
        <translation>观察多长时间。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a process id</source>
        <translation>“%1”不是进程 ID</translation>
    </message>
    <message>
        <source>the process has ended meanwhile</source>
        <translation>该进程已在此期间结束</translation>
    </message>
    <message>
        <source>Stallscope shows why HTTP calls hang, retry or charge twice.

  stallscope [FILE]             open the window, with a folder, a scenario, a run or a file to import
  stallscope run SCENARIO       run a file, a folder, an example or a URL
  stallscope diagnose SCENARIO  reproduce trouble, and find its cause by trials
  stallscope advise RUN.json    draw a whole policy from a run
  stallscope watch -- COMMAND   stand between a program and its servers, and see its calls
  stallscope drill -- COMMAND   measure a program&apos;s timeouts and retries
  stallscope simulate SCENARIO  see what a fleet with its policy does to a server
  stallscope lab                serve the lab to any client, and see what it does
  stallscope compare SCENARIO   run it over several values, or put saved runs side by side
  stallscope audit SCENARIO     test whether an endpoint honours idempotency keys
  stallscope probe-idle URL     find how long a server keeps an idle connection
  stallscope import FILE        take in a curl command, an .http or HAR file, or a Postman collection
  stallscope export RUN.json    write a run as a report, as data or as code
  stallscope show FILE          explain a saved run, an access log, a packet capture or a HAR file
  stallscope inspect PID        see what a stuck process is waiting for
  stallscope history            search past runs
  stallscope secret             keep credentials in the system keychain
  stallscope keys               list or clear the claims in a key store
  stallscope causes | examples | presets | settings

Add --help to a command for its options.
</source>
        <translation>Stallscope 揭示 HTTP 调用为何卡住、重试或重复扣款。

  stallscope [FILE]             打开窗口，可带文件夹、场景、运行或要导入的文件
  stallscope run SCENARIO       运行文件、文件夹、示例或 URL
  stallscope diagnose SCENARIO  复现问题，并通过试验找出原因
  stallscope advise RUN.json    根据一次运行得出完整策略
  stallscope watch -- COMMAND   位于程序与其服务器之间，查看其调用
  stallscope drill -- COMMAND   测量程序的超时与重试
  stallscope simulate SCENARIO  查看采用其策略的集群对服务器的影响
  stallscope lab                为任意客户端提供实验室，并查看其行为
  stallscope compare SCENARIO   以多个值运行，或并排比较已保存的运行
  stallscope audit SCENARIO     测试端点是否遵守幂等键
  stallscope probe-idle URL     测出服务器保留空闲连接的时长
  stallscope import FILE        导入 curl 命令、.http 或 HAR 文件、Postman 集合
  stallscope export RUN.json    将运行写成报告、数据或代码
  stallscope show FILE          解读已保存的运行、访问日志、抓包文件或 HAR 文件
  stallscope inspect PID        查看卡住的进程在等待什么
  stallscope history            搜索过去的运行
  stallscope secret             将凭据保存在系统钥匙串中
  stallscope keys               列出或清除键存储中的记录
  stallscope causes | examples | presets | settings

在命令后加 --help 可查看其选项。
</translation>
    </message>
    <message>
        <source>write it as 2026-03-01T14:05:00, in UTC unless it ends in an offset</source>
        <translation>请写成 2026-03-01T14:05:00；末尾不带时区偏移时按 UTC 计</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>已读取 %1</translation>
    </message>
    <message>
        <source>Explains a saved run, access logs, a packet capture or a HAR file.</source>
        <translation>解读已保存的运行、访问日志、抓包文件或 HAR 文件。</translation>
    </message>
    <message>
        <source>The text of nginx&apos;s log_format.</source>
        <translation>nginx 的 log_format 文本。</translation>
    </message>
    <message>
        <source>Leave out requests that began before this.</source>
        <translation>略去在此时间之前开始的请求。</translation>
    </message>
    <message>
        <source>Leave out requests that began after this.</source>
        <translation>略去在此时间之后开始的请求。</translation>
    </message>
    <message>
        <source>Only these requests, such as &apos;POST /pay&apos;.</source>
        <translation>仅限这些请求，例如 &apos;POST /pay&apos;。</translation>
    </message>
    <message>
        <source>Decrypt a capture with this SSLKEYLOGFILE.</source>
        <translation>用此 SSLKEYLOGFILE 解密抓包文件。</translation>
    </message>
    <message>
        <source>Add what this access log says of each attempt.</source>
        <translation>补充此访问日志对每次尝试的记录。</translation>
    </message>
    <message>
        <source>the log does not say how long requests took</source>
        <translation>日志未记录请求耗时</translation>
    </message>
    <message>
        <source>The server, a balancer or a firewall ends idle connections, and the client reuses one before it learns of that.</source>
        <translation>服务器、负载均衡器或防火墙终止了空闲连接，而客户端在得知之前复用了其中一个。</translation>
    </message>
    <message>
        <source>It holds no HTTP request that could be read.</source>
        <translation>其中没有可解析的 HTTP 请求。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n call(s) failed.</source>
        <translation>
            <numerusform>%n 次调用中有 %1 次失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>The trouble is there from the start of the recording, so it may have begun earlier.</source>
        <translation>问题从记录开始时就存在，因此可能更早就已出现。</translation>
    </message>
    <message>
        <source>It began at %1 UTC.</source>
        <translation>问题始于 %1 UTC。</translation>
    </message>
    <message>
        <source>The log says that it waited in the proxy&apos;s queue, and reached no backend.</source>
        <translation>日志显示，请求在代理的队列中等待，未到达任何后端。</translation>
    </message>
    <message>
        <source>The log says that the proxy got no connection to a backend.</source>
        <translation>日志显示，代理未能连接到后端。</translation>
    </message>
    <message>
        <source>The log says that the backend took the request, and did not answer in time.</source>
        <translation>日志显示，后端接收了请求，但未及时响应。</translation>
    </message>
    <message>
        <source>The log says that the backend closed the connection, or sent no valid answer.</source>
        <translation>日志显示，后端关闭了连接，或未发送有效响应。</translation>
    </message>
    <message>
        <source>The log has no line for it, so it never arrived, or is not over yet.</source>
        <translation>日志中没有该请求的记录，说明它从未到达，或尚未结束。</translation>
    </message>
    <message>
        <source>Backend: %1.</source>
        <translation>后端：%1。</translation>
    </message>
    <message>
        <source>The server logged %1 after %2.</source>
        <translation>服务器在 %2 后记录了 %1。</translation>
    </message>
    <message>
        <source>It answered after the client had left.</source>
        <translation>它在客户端离开后才响应。</translation>
    </message>
    <message>
        <source>The time passed inside the server.</source>
        <translation>时间耗在服务器内部。</translation>
    </message>
    <message>
        <source>Most of the time passed outside the server, or before it read the request.</source>
        <translation>大部分时间耗在服务器之外，或在它读取请求之前。</translation>
    </message>
    <message>
        <source>It may have had a key, which a log does not show.</source>
        <translation>请求可能带有幂等键，但日志不会显示。</translation>
    </message>
    <message>
        <source>this kind of file does not show that</source>
        <translation>此类文件不显示该信息</translation>
    </message>
    <message numerus="yes">
        <source>The server logged more than one success for %n write(s).</source>
        <translation>
            <numerusform>服务器为 %n 个写操作记录了不止一次成功。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look them up by their request ids, and see whether the work was done twice.</source>
        <translation>请按请求 ID 查找它们，确认操作是否执行了两次。</translation>
    </message>
    <message>
        <source>A server that knows the idempotency key logs its stored reply as a success too.</source>
        <translation>服务器识别出幂等键后，也会把返回已存响应记为成功。</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) to %1 waited up to %2 for the browser&apos;s limit of six connections to a host.</source>
        <translation>
            <numerusform>因浏览器对每个主机最多建立六个连接，发往 %1 的 %n 个请求最长等待了 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Serve it over HTTP/2, or keep fewer slow requests open at once.</source>
        <translation>请改用 HTTP/2 提供服务，或减少同时进行的慢请求。</translation>
    </message>
    <message>
        <source>Pings came during the stall, so the path and the proxies worked.</source>
        <translation>停滞期间仍收到心跳，说明链路和代理正常。</translation>
    </message>
    <message>
        <source>The stream was cut after it had fallen silent.</source>
        <translation>流在静默之后被切断。</translation>
    </message>
    <message>
        <source>Nothing in the log sets the bad attempts apart.</source>
        <translation>异常尝试在日志中没有特别之处。</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>已响应</translation>
    </message>
    <message>
        <source>The server answered, and what it said cannot be read</source>
        <translation>服务器已响应，但内容无法读取</translation>
    </message>
    <message>
        <source>A capture shows the wire at one place. It does not show waits for a pool, or HTTP/3.</source>
        <translation>抓包只反映某一位置的网络流量，不显示连接池等待，也不显示 HTTP/3。</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) of request and reply could not be read, so their statuses are unknown, and so is whether a reply was whole. For TLS, set SSLKEYLOGFILE for the client, and pass that file as --keys.</source>
        <translation>
            <numerusform>有 %n 轮请求与响应无法读取，因此其状态码未知，响应是否完整也未知。对于 TLS，请为客户端设置 SSLKEYLOGFILE，并通过 --keys 传入该文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some may be HTTP/2, where one turn can hold several requests, and a slow one can hide among them.</source>
        <translation>其中一些可能是 HTTP/2，一轮可包含多个请求，慢请求可能藏在其中。</translation>
    </message>
    <message>
        <source>Some packets are cut or missing. Capture with: %1</source>
        <translation>部分数据包被截断或缺失。请这样抓包：%1</translation>
    </message>
    <message>
        <source>its link type, %1, cannot be read</source>
        <translation>无法读取其链路类型 %1</translation>
    </message>
    <message>
        <source>it has more than %1 connections open at once</source>
        <translation>其中同时打开的连接超过 %1 个</translation>
    </message>
    <message>
        <source>%1 is damaged or cut off, and was read up to there.</source>
        <translation>%1 已损坏或被截断，只读取到该处。</translation>
    </message>
    <message>
        <source>The rest of this exchange is missing from the capture</source>
        <translation>抓包中缺少此次交互的其余部分</translation>
    </message>
    <message>
        <source>The capture ends before this attempt does</source>
        <translation>抓包在该尝试结束前就已结束</translation>
    </message>
    <message>
        <source>A reset came from the server&apos;s side</source>
        <translation>服务器一侧发来了重置</translation>
    </message>
    <message>
        <source>The connection was refused</source>
        <translation>连接被拒绝</translation>
    </message>
    <message>
        <source>No SYN was answered</source>
        <translation>SYN 均未得到应答</translation>
    </message>
    <message>
        <source>The server reset the stream, with code %1</source>
        <translation>服务器重置了流，错误码为 %1</translation>
    </message>
    <message>
        <source>it is for a packet capture</source>
        <translation>它用于抓包文件</translation>
    </message>
    <message>
        <source>--from, --to and --match are for a log, a capture or a HAR file</source>
        <translation>--from、--to 和 --match 用于日志、抓包文件或 HAR 文件</translation>
    </message>
    <message>
        <source>The file has no response, and does not say why</source>
        <translation>文件中没有响应，也未说明原因</translation>
    </message>
    <message>
        <source>The browser says %1</source>
        <translation>浏览器报告 %1</translation>
    </message>
    <message>
        <source>it has no log.entries</source>
        <translation>其中没有 log.entries</translation>
    </message>
    <message>
        <source>A HAR file does not show packets, closes of connections, or what a browser sends again by itself.</source>
        <translation>HAR 文件不显示数据包、连接的关闭，以及浏览器自行重发的内容。</translation>
    </message>
    <message>
        <source>%1 read a request from %2 %3 ago, and has not answered.</source>
        <translation>%1 在 %3 前读取了来自 %2 的请求，尚未响应。</translation>
    </message>
    <message>
        <source>Keepalive is off, so only the peer or the program&apos;s own timeout can end the wait.</source>
        <translation>保活已关闭，因此只有对端或程序自身的超时才能结束等待。</translation>
    </message>
    <message>
        <source>%1 is blocked in reading from %2, which has sent nothing for %3. A reply may have stalled, or a thread may only be listening.</source>
        <translation>%1 阻塞在对 %2 的读取上，对方已有 %3 未发送数据。可能是响应停滞，也可能只是某个线程在监听。</translation>
    </message>
    <message>
        <source>It was sent right after a reply, so it may be an HTTP/2 control frame, which needs no answer.</source>
        <translation>它紧跟在一个响应之后，因此可能是无需应答的 HTTP/2 控制帧。</translation>
    </message>
    <message>
        <source>%1 has heard nothing from %2 for %3, and its packets are not acknowledged. The path or that machine is dead. The kernel gives up by itself, by default within about 15 minutes.</source>
        <translation>%1 已有 %3 未收到 %2 的任何数据，发出的数据包也未被确认。链路或对方主机已失效。内核会自行放弃，默认在约 15 分钟内。</translation>
    </message>
    <message>
        <source>%1 has been connecting to %2 for at least %3, and no SYN is answered. The kernel gives up by itself, by default after about 2 minutes.</source>
        <translation>%1 尝试连接 %2 已至少 %3，SYN 均未得到应答。内核会自行放弃，默认在约 2 分钟后。</translation>
    </message>
    <message>
        <source>%1 cannot send to %2, which has read nothing for %3. Only that peer or the program&apos;s own timeout can end the wait.</source>
        <translation>%1 无法向 %2 发送数据，对方已有 %3 未读取。只有该对端或程序自身的超时才能结束等待。</translation>
    </message>
    <message>
        <source>%1 has not read %2 that %3 sent %4 ago.</source>
        <translation>%1 尚未读取 %3 在 %4 前发送的 %2。</translation>
    </message>
    <message>
        <source>%2 has closed the connection, and %1 has not. It has been silent for %3.</source>
        <translation>%2 已关闭连接，而 %1 尚未关闭。连接已静默 %3。</translation>
    </message>
    <message>
        <source>%1 and %2 are exchanging data.</source>
        <translation>%1 与 %2 正在交换数据。</translation>
    </message>
    <message>
        <source>%1 has an idle connection with %2, silent for %3.</source>
        <translation>%1 与 %2 之间有一个空闲连接，已静默 %3。</translation>
    </message>
    <message>
        <source>Cannot tell, because some connections could not be seen.</source>
        <translation>无法判断，因为有些连接无法查看。</translation>
    </message>
    <message>
        <source>It has no TCP connection. If it is stuck, it waits for something else, such as DNS, a lock or a file.</source>
        <translation>该进程没有 TCP 连接。如果它卡住了，那是在等待别的东西，例如 DNS、锁或文件。</translation>
    </message>
    <message numerus="yes">
        <source>No wait shows on its %n connection(s). A reply that stalled half-way can look idle.</source>
        <translation>
            <numerusform>它的 %n 个连接上未见等待。中途停滞的响应可能看起来像空闲。</numerusform>
        </translation>
    </message>
    <message>
        <source>HAProxy&apos;s log has no time zone, so its times are shown as if UTC. Without &quot;option abortonclose&quot; it logs a client that left as a timeout.</source>
        <translation>HAProxy 的日志没有时区，因此其时间按 UTC 显示。未设置 &quot;option abortonclose&quot; 时，它会把客户端离开记为超时。</translation>
    </message>
    <message>
        <source>ALB&apos;s log does not say in which phase a target failed.</source>
        <translation>ALB 的日志不记录目标在哪个阶段失败。</translation>
    </message>
    <message>
        <source>Caddy&apos;s log does not name the backend, or the phase that failed.</source>
        <translation>Caddy 的日志不记录是哪个后端，也不记录失败的阶段。</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) could not be understood, such as: %1</source>
        <translation>
            <numerusform>有 %n 行无法解析，例如：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>only a run, a watch, a capture or a HAR file that fits in memory can be joined to a log</source>
        <translation>只有能装入内存的运行、观察、抓包文件或 HAR 文件才能与日志关联</translation>
    </message>
    <message>
        <source>no line has a request id or a traceparent of this run; log $http_x_request_id</source>
        <translation>没有任何一行含有本次运行的请求 ID 或 traceparent；请在日志中记录 $http_x_request_id</translation>
    </message>
    <message>
        <source>The log&apos;s clock is %1 ahead.</source>
        <translation>日志的时钟快了 %1。</translation>
    </message>
    <message>
        <source>The log&apos;s clock is %1 behind.</source>
        <translation>日志的时钟慢了 %1。</translation>
    </message>
    <message>
        <source>The client gave up</source>
        <translation>客户端已放弃</translation>
    </message>
    <message>
        <source>The log says that the response stalled or was cut</source>
        <translation>日志显示响应停滞或被切断</translation>
    </message>
    <message numerus="yes">
        <source>The proxy sent %n write(s) to more than one backend, and each may have done the work. The first is call %1.</source>
        <translation>
            <numerusform>代理将 %n 个写操作发给了不止一个后端，每个后端都可能已执行。第一个是调用 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>A log does not show the client&apos;s DNS, connecting, TLS or pool, or requests that never arrived.</source>
        <translation>日志不显示客户端的 DNS、建连、TLS 或连接池，也不显示从未到达的请求。</translation>
    </message>
    <message>
        <source>nginx logs a body that stalled or was cut as 200, and a request only once it has ended.</source>
        <translation>nginx 会把停滞或被切断的响应体记为 200，且只在请求结束后才记录。</translation>
    </message>
    <message>
        <source>it must have $status, a time such as $time_local, and $request or the method and the URI</source>
        <translation>其中必须包含 $status、时间（如 $time_local），以及 $request 或方法和 URI</translation>
    </message>
    <message>
        <source>The proxy sent it again</source>
        <translation>代理重发了该请求</translation>
    </message>
    <message>
        <source>the reading was cancelled</source>
        <translation>读取已取消</translation>
    </message>
    <message>
        <source>it has more than %1 requests or %2 connections; narrow it with --from, --to or --match</source>
        <translation>其中的请求超过 %1 个或连接超过 %2 个；请用 --from、--to 或 --match 缩小范围</translation>
    </message>
    <message>
        <source>this run has no request for the lab to imitate</source>
        <translation>本次运行没有可供实验室模仿的请求</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>模仿 %1</translation>
    </message>
    <message>
        <source>The lab repeats the latencies and failures that began at %1 UTC, in steps of %2.</source>
        <translation>实验室以 %2 为步长，重现始于 %1 UTC 的延迟和失败。</translation>
    </message>
    <message>
        <source>there is no process %1</source>
        <translation>进程 %1 不存在</translation>
    </message>
    <message>
        <source>process %1 belongs to another user, or does not let itself be seen</source>
        <translation>进程 %1 属于其他用户，或不允许被查看</translation>
    </message>
    <message>
        <source>Process %1 is another user&apos;s, or in a container, and could not be looked into. Try as root.</source>
        <translation>进程 %1 属于其他用户或位于容器中，无法查看。请以 root 身份重试。</translation>
    </message>
    <message>
        <source>Server&apos;s log</source>
        <translation>服务器日志</translation>
    </message>
    <message>
        <source>The client stopped reading while the stream was flowing</source>
        <translation>客户端在流仍在传输时停止了读取</translation>
    </message>
    <message>
        <source>Scenarios, runs, requests, logs and captures (*.toml *.json *.http *.rest *.har *.log *.log.* *.gz *.pcap *.pcapng);;All files (*)</source>
        <translation>场景、运行、请求、日志和抓包文件 (*.toml *.json *.http *.rest *.har *.log *.log.* *.gz *.pcap *.pcapng);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Time in the run</source>
        <translation>运行中的时间</translation>
    </message>
    <message>
        <source>How long the connection had been idle</source>
        <translation>连接此前的空闲时长</translation>
    </message>
    <message>
        <source>Age of the connection</source>
        <translation>连接存活时长</translation>
    </message>
    <message>
        <source>Request number on the connection</source>
        <translation>连接上的请求序号</translation>
    </message>
    <message>
        <source>Other requests under way</source>
        <translation>其他进行中的请求</translation>
    </message>
    <message>
        <source>Other connections open</source>
        <translation>其他已打开的连接</translation>
    </message>
    <message>
        <source>Retransmitted TCP segments: %1.</source>
        <translation>重传的 TCP 报文段：%1。</translation>
    </message>
    <message>
        <source>Connections whose reply passed the capture point, was retransmitted, and was never acknowledged: %1. Those requests show as answered, but the client did not get the reply.</source>
        <translation>响应经过抓包点、被重传且始终未得到确认的连接：%1。这些请求显示为已响应，但客户端并未收到响应。</translation>
    </message>
    <message numerus="yes">
        <source>Left out, as cached or not HTTP: %n item(s).</source>
        <translation>
            <numerusform>因来自缓存或不是 HTTP 而略去：%n 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot tell whether it was answered: a few bytes came, and the client left after %1 of silence</source>
        <translation>无法判断是否得到响应：只收到少量字节，客户端在静默 %1 后离开</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>In %1:</source>
        <translation>在 %1 中：</translation>
    </message>
    <message>
        <source>it is for logs, captures and HAR files</source>
        <translation>它用于日志、抓包和 HAR 文件</translation>
    </message>
    <message>
        <source>Do not ask before repeating writes, or before a file sends something of yours or runs its auth.command.</source>
        <translation>在重复写请求之前，以及在文件发送您的数据或运行其 auth.command 之前，不再询问。</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>于 %1</translation>
    </message>
    <message>
        <source>one policy cannot fit several routes; pick one with --match, such as --match &apos;POST /pay&apos;</source>
        <translation>一个策略无法适用于多个路由；请用 --match 选择一个，例如 --match &apos;POST /pay&apos;</translation>
    </message>
    <message>
        <source>The proxy variables send the request to a forward proxy that cannot reach this server.</source>
        <translation>代理变量把请求发往了一个无法访问此服务器的正向代理。</translation>
    </message>
    <message>
        <source>The host is missing from no_proxy, and it answers when the proxy is left out.</source>
        <translation>no_proxy 中没有该主机，而不经代理时它能响应。</translation>
    </message>
    <message>
        <source>Add the host to no_proxy, or let the proxy reach it.</source>
        <translation>请将该主机加入 no_proxy，或让代理能够访问它。</translation>
    </message>
    <message>
        <source>It gets a normal answer. If it gets a 400, a balancer may send a PROXY protocol header that the server does not expect.</source>
        <translation>会收到正常响应。若收到 400，可能是负载均衡器发送了服务器未预期的 PROXY 协议头。</translation>
    </message>
    <message>
        <source>In %1, for example: %2</source>
        <translation>例如在 %1 中：%2</translation>
    </message>
    <message>
        <source>The requests went through %1, which the environment names.</source>
        <translation>请求经过了环境变量指定的 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The log is long, so %n successful request(s) were only counted. To list them, narrow it with --from, --to or --match.</source>
        <translation>
            <numerusform>日志较长，因此 %n 个成功的请求只做了计数。要列出它们，请用 --from、--to 或 --match 缩小范围。</numerusform>
        </translation>
    </message>
    <message>
        <source>requests signed with your AWS credentials (%1), to %2</source>
        <translation>用您的 AWS 凭据（%1）签名的请求，发往 %2</translation>
    </message>
    <message>
        <source>your token from %1, to %2</source>
        <translation>您来自 %1 的令牌，发往 %2</translation>
    </message>
    <message>
        <source>this run&apos;s sign-in method differs from the one that you approved</source>
        <translation>此次运行的登录方式与您批准的不同</translation>
    </message>
    <message>
        <source>no region is set here, in AWS_REGION or in the profile %1</source>
        <translation>此处、AWS_REGION 和配置文件 %1 中均未设置区域</translation>
    </message>
    <message>
        <source>the profile %1 uses a role or SSO. Use another profile that has this line: credential_process = aws configure export-credentials --profile %1</source>
        <translation>配置文件 %1 使用了角色或 SSO。请改用另一个含有此行的配置文件：credential_process = aws configure export-credentials --profile %1</translation>
    </message>
    <message>
        <source>credential_process must print JSON with &quot;Version&quot;: 1</source>
        <translation>credential_process 必须输出含有 &quot;Version&quot;: 1 的 JSON</translation>
    </message>
    <message>
        <source>no AWS credentials are in AWS_ACCESS_KEY_ID or in the profile %1</source>
        <translation>AWS_ACCESS_KEY_ID 和配置文件 %1 中都没有 AWS 凭据</translation>
    </message>
    <message>
        <source>Stallscope did not start this sign-in.</source>
        <translation>此次登录不是由 Stallscope 发起的。</translation>
    </message>
    <message>
        <source>You can close this page and go back to Stallscope.</source>
        <translation>您可以关闭此页面并返回 Stallscope。</translation>
    </message>
    <message>
        <source>The sign-in failed. Stallscope shows the reason.</source>
        <translation>登录失败。原因显示在 Stallscope 中。</translation>
    </message>
    <message>
        <source>the command printed more than %1</source>
        <translation>命令的输出超过了 %1</translation>
    </message>
    <message>
        <source>the command failed: %1</source>
        <translation>命令失败：%1</translation>
    </message>
    <message>
        <source>the command had not ended after %1, which is auth.timeout</source>
        <translation>命令在 %1（即 auth.timeout）后仍未结束</translation>
    </message>
    <message>
        <source>it gave no token</source>
        <translation>它没有给出令牌</translation>
    </message>
    <message>
        <source>it must give the token alone, on one line</source>
        <translation>它必须只给出令牌，且只占一行</translation>
    </message>
    <message>
        <source>the provider refused the sign-in: %1</source>
        <translation>提供方拒绝了登录：%1</translation>
    </message>
    <message>
        <source>a provider on another machine must be reached over https</source>
        <translation>其他机器上的提供方必须通过 https 访问</translation>
    </message>
    <message>
        <source>the provider publishes no endpoints there; set auth.authorize_url and auth.token_url instead</source>
        <translation>提供方未在该处发布端点；请改为设置 auth.authorize_url 和 auth.token_url</translation>
    </message>
    <message>
        <source>there is no valid refresh token; start the run again to sign in in the browser</source>
        <translation>没有有效的刷新令牌；请重新开始运行，以便在浏览器中登录</translation>
    </message>
    <message>
        <source>nobody signed in in the browser within %1</source>
        <translation>%1 内无人在浏览器中登录</translation>
    </message>
    <message>
        <source>Sign in in your browser. If it does not open, go to: %1</source>
        <translation>请在浏览器中登录。如果浏览器未打开，请访问：%1</translation>
    </message>
    <message>
        <source>status %1</source>
        <translation>状态 %1</translation>
    </message>
    <message>
        <source>You will have to sign in again next time, because %1.</source>
        <translation>下次需要重新登录，因为%1。</translation>
    </message>
    <message>
        <source>the provider at %1 did not answer: %2</source>
        <translation>位于 %1 的提供方未响应：%2</translation>
    </message>
    <message>
        <source>%1 gets its own credentials, and takes no command</source>
        <translation>%1 会自行获取凭据，不接受命令</translation>
    </message>
    <message>
        <source>the credential comes from signing in, so this must be empty</source>
        <translation>凭据通过登录获得，因此此项必须为空</translation>
    </message>
    <message>
        <source>a credential in this command was not saved; write the command again</source>
        <translation>此命令中的凭据未保存；请重新输入命令</translation>
    </message>
    <message>
        <source>name the service to sign for, such as s3 or execute-api</source>
        <translation>请指定签名所针对的服务，例如 s3 或 execute-api</translation>
    </message>
    <message>
        <source>OAuth 2 needs the client&apos;s id</source>
        <translation>OAuth 2 需要客户端 ID</translation>
    </message>
    <message>
        <source>set either this, or both auth.authorize_url and auth.token_url</source>
        <translation>请设置此项，或同时设置 auth.authorize_url 和 auth.token_url</translation>
    </message>
    <message>
        <source>it is used only when auth.type is %1</source>
        <translation>仅当 auth.type 为 %1 时才使用</translation>
    </message>
    <message>
        <source>a pipe may bring up to %1; save it to a file first</source>
        <translation>管道最多可传入 %1；请先保存为文件</translation>
    </message>
    <message>
        <source>cannot keep a temporary copy: %1</source>
        <translation>无法保存临时副本：%1</translation>
    </message>
    <message>
        <source>The proxy logged no status for this try</source>
        <translation>代理未记录此次尝试的状态</translation>
    </message>
    <message>
        <source>none of its %1 requests fits --match, --from and --to</source>
        <translation>其 %1 个请求都不符合 --match、--from 和 --to</translation>
    </message>
    <message numerus="yes">
        <source>and %n other setting(s)</source>
        <translation>
            <numerusform>及另外 %n 项设置</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking up IPv4 only</source>
        <translation>仅解析 IPv4</translation>
    </message>
    <message>
        <source>No DNS search domains</source>
        <translation>不使用 DNS 搜索域</translation>
    </message>
    <message>
        <source>a call over a Unix socket can be written only for curl or Go</source>
        <translation>通过 Unix 套接字的调用只能导出为 curl 或 Go</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>The fix</source>
        <translation>修复方法</translation>
    </message>
    <message>
        <source>Check it yourself</source>
        <translation>自行验证</translation>
    </message>
    <message>
        <source>Also considered</source>
        <translation>其他考虑过的原因</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>X axis: %1. Y axis: how long the attempt took. Crosses mark the bad attempts.</source>
        <translation>横轴：%1。纵轴：尝试耗时。叉号表示异常尝试。</translation>
    </message>
    <message>
        <source>X axis: the percentile of calls. Y axis: the latency at that percentile.</source>
        <translation>横轴：调用的百分位。纵轴：该百分位的延迟。</translation>
    </message>
    <message>
        <source>Only Linux shows the sockets of another process.</source>
        <translation>只有 Linux 能显示其他进程的套接字。</translation>
    </message>
    <message>
        <source>a PKCS#12 file holds its own key; leave this empty</source>
        <translation>PKCS#12 文件自带私钥；请将此项留空</translation>
    </message>
    <message>
        <source>cannot open %1; is the password right? (%2)</source>
        <translation>无法打开 %1；密码是否正确？（%2）</translation>
    </message>
    <message>
        <source>%1 holds no certificate with its key</source>
        <translation>%1 中没有带私钥的证书</translation>
    </message>
    <message>
        <source>%1 is neither PEM nor PKCS#12</source>
        <translation>%1 既不是 PEM 也不是 PKCS#12</translation>
    </message>
    <message>
        <source>Time spent signing in</source>
        <translation>登录耗时</translation>
    </message>
    <message>
        <source>the request has its own %1 header; remove that, or set auth.type to none</source>
        <translation>请求自带 %1 头部；请将其删除，或将 auth.type 设为 none</translation>
    </message>
    <message>
        <source>Send a bearer token, a Basic user and password, an API key, an AWS signature, or a token from an OAuth 2 sign-in in the browser.</source>
        <translation>发送 Bearer 令牌、Basic 用户名和密码、API 密钥、AWS 签名，或在浏览器中通过 OAuth 2 登录获得的令牌。</translation>
    </message>
    <message>
        <source>Token from a command</source>
        <translation>从命令获取令牌</translation>
    </message>
    <message>
        <source>A shell command that prints the credential, such as gcloud auth print-access-token.</source>
        <translation>输出凭据的 shell 命令，例如 gcloud auth print-access-token。</translation>
    </message>
    <message>
        <source>Time limit for signing in</source>
        <translation>登录时限</translation>
    </message>
    <message>
        <source>How long the command, or a request to the OAuth provider, may take.</source>
        <translation>命令或发往 OAuth 提供方的请求最多可用多长时间。</translation>
    </message>
    <message>
        <source>AWS region</source>
        <translation>AWS 区域</translation>
    </message>
    <message>
        <source>If empty, it comes from AWS_REGION, AWS_DEFAULT_REGION or the profile.</source>
        <translation>留空时取自 AWS_REGION、AWS_DEFAULT_REGION 或配置文件。</translation>
    </message>
    <message>
        <source>AWS service</source>
        <translation>AWS 服务</translation>
    </message>
    <message>
        <source>The name to sign for, such as s3 or execute-api.</source>
        <translation>签名所针对的服务名，例如 s3 或 execute-api。</translation>
    </message>
    <message>
        <source>AWS profile</source>
        <translation>AWS 配置文件</translation>
    </message>
    <message>
        <source>If empty, the AWS variables are used, and then AWS_PROFILE or the default profile.</source>
        <translation>留空时先使用 AWS 变量，其次是 AWS_PROFILE 或默认配置文件。</translation>
    </message>
    <message>
        <source>Issuer</source>
        <translation>颁发者</translation>
    </message>
    <message>
        <source>The OAuth provider&apos;s URL, from which its endpoints are discovered.</source>
        <translation>OAuth 提供方的 URL，用于发现其端点。</translation>
    </message>
    <message>
        <source>Authorization URL</source>
        <translation>授权 URL</translation>
    </message>
    <message>
        <source>The provider&apos;s authorization endpoint, if there is no issuer.</source>
        <translation>提供方的授权端点，在未指定颁发者时使用。</translation>
    </message>
    <message>
        <source>Token URL</source>
        <translation>令牌 URL</translation>
    </message>
    <message>
        <source>The provider&apos;s token endpoint, if there is no issuer.</source>
        <translation>提供方的令牌端点，在未指定颁发者时使用。</translation>
    </message>
    <message>
        <source>Client id</source>
        <translation>客户端 ID</translation>
    </message>
    <message>
        <source>The id under which the client is registered with the provider.</source>
        <translation>客户端在提供方注册的 ID。</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>客户端密钥</translation>
    </message>
    <message>
        <source>Only if the provider gave one; best given as {{secret.NAME}}.</source>
        <translation>仅在提供方给出时填写；最好写成 {{secret.NAME}}。</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>权限范围</translation>
    </message>
    <message>
        <source>Separated by spaces. Many providers give a refresh token only for offline_access.</source>
        <translation>以空格分隔。许多提供方仅在包含 offline_access 时才发放刷新令牌。</translation>
    </message>
    <message>
        <source>Redirect port</source>
        <translation>重定向端口</translation>
    </message>
    <message>
        <source>The port of the redirect URI http://127.0.0.1:PORT/callback; 0 takes a free one.</source>
        <translation>重定向 URI http://127.0.0.1:PORT/callback 的端口；0 表示任选空闲端口。</translation>
    </message>
    <message>
        <source>A PEM or PKCS#12 certificate, with its chain, to show to the request&apos;s own origin.</source>
        <translation>PEM 或 PKCS#12 证书（含证书链），向请求自身的源出示。</translation>
    </message>
    <message>
        <source>The password of the key or of the PKCS#12 file, best given as {{secret.NAME}}.</source>
        <translation>私钥或 PKCS#12 文件的密码，最好写成 {{secret.NAME}}。</translation>
    </message>
    <message>
        <source>Look up IPv4 only</source>
        <translation>仅解析 IPv4</translation>
    </message>
    <message>
        <source>Ask DNS only for IPv4 addresses, as curl -4 does.</source>
        <translation>只向 DNS 查询 IPv4 地址，如同 curl -4。</translation>
    </message>
    <message>
        <source>DNS search domains</source>
        <translation>DNS 搜索域</translation>
    </message>
    <message>
        <source>Let the resolver try the search domains of /etc/resolv.conf. If off, the name gets a final dot.</source>
        <translation>让解析器尝试 /etc/resolv.conf 中的搜索域。关闭时，会在名称末尾加一个点。</translation>
    </message>
    <message>
        <source>there is a file of that name already</source>
        <translation>已存在同名文件</translation>
    </message>
    <message>
        <source>a folder&apos;s name cannot hold a slash, or start with a dot</source>
        <translation>文件夹名称不能包含斜杠，也不能以点开头</translation>
    </message>
    <message>
        <source>the folder exists already, or cannot be made</source>
        <translation>文件夹已存在，或无法创建</translation>
    </message>
    <message>
        <source>that needs Linux</source>
        <translation>这需要 Linux</translation>
    </message>
    <message>
        <source>Retries add no load. The server runs at %1 of its capacity.</source>
        <translation>重试没有增加负载。服务器负载为其容量的 %1。</translation>
    </message>
    <message>
        <source>The server gets %1 requests for each call, and runs at %2 of its capacity.</source>
        <translation>每次调用服务器会收到 %1 个请求，负载为其容量的 %2。</translation>
    </message>
    <message>
        <source>Inject faults?</source>
        <translation>注入故障？</translation>
    </message>
    <message>
        <source>Only on this machine</source>
        <translation>仅限本机</translation>
    </message>
    <message>
        <source>Inject on all servers</source>
        <translation>对所有服务器注入</translation>
    </message>
    <message>
        <source>Type a part of its name</source>
        <translation>输入名称的一部分</translation>
    </message>
    <message>
        <source>Log in first: none</source>
        <translation>先登录：无</translation>
    </message>
    <message>
        <source>Log in first</source>
        <translation>先登录</translation>
    </message>
    <message>
        <source>Log in first: %1</source>
        <translation>先登录：%1</translation>
    </message>
    <message>
        <source>The run covers %1 at one load. Slow calls may come in bursts, and a busier hour may be slower.</source>
        <translation>本次运行在同一负载下持续了 %1。慢调用可能成批出现，更繁忙的时段可能更慢。</translation>
    </message>
    <message>
        <source>The fix, if this is the cause</source>
        <translation>如果确是此原因，修复方法如下</translation>
    </message>
    <message>
        <source>Send the request straight to each backend. To see which one answers, have the balancer name it in a header. In nginx: add_header X-Upstream $upstream_addr always;</source>
        <translation>把请求直接发给每个后端。要查看是哪个后端在应答，可让负载均衡器在响应头中标明。nginx 中：add_header X-Upstream $upstream_addr always;</translation>
    </message>
    <message>
        <source>The recording covers %1 to %2 UTC.</source>
        <translation>记录的时间范围为 %1 至 %2 UTC。</translation>
    </message>
    <message>
        <source>Requests that look the same also occur when nothing has failed.</source>
        <translation>即使没有失败，也会出现看起来相同的请求。</translation>
    </message>
    <message>
        <source>All of them went to %1, but so few could be chance.</source>
        <translation>它们都发往了 %1，但数量太少，可能是巧合。</translation>
    </message>
    <message>
        <source>A proxy gives up after %1, which is its timeout.</source>
        <translation>代理在 %1 后放弃，这是它的超时时间。</translation>
    </message>
    <message>
        <source>Look for that value in the proxies and gateways on the way. A longer timeout on the client cannot help.</source>
        <translation>请在沿途的代理和网关中查找该值。加大客户端的超时没有帮助。</translation>
    </message>
    <message>
        <source>%1 failed: %2.</source>
        <translation>%1 失败：%2。</translation>
    </message>
    <message>
        <source>The server asks for credentials, so the same request would fail again.</source>
        <translation>服务器要求提供凭据，因此相同的请求会再次失败。</translation>
    </message>
    <message>
        <source>The reply is a redirect, a page or an error, which need not mean that any work was done. Name a URL that counts effects (--count-url).</source>
        <translation>响应是重定向、网页或错误，未必表示执行过任何操作。请指定一个统计副作用的 URL（--count-url）。</translation>
    </message>
    <message>
        <source>Two different operations got equal replies, so equal replies prove nothing. Name a URL that counts effects (--count-url).</source>
        <translation>两个不同的操作得到了相同的响应，因此响应相同不能证明什么。请指定一个统计副作用次数的 URL（--count-url）。</translation>
    </message>
    <message>
        <source>The replies are too long to compare. Name a URL that counts effects (--count-url).</source>
        <translation>响应太长，无法比较。请指定一个统计副作用次数的 URL（--count-url）。</translation>
    </message>
    <message>
        <source>That proves nothing: a server can derive it from the key and still do the work again, and this server never showed that it remembers a key. Name a URL that counts effects (--count-url).</source>
        <translation>这证明不了什么：服务器可以由键推出该响应并再次执行，而此服务器从未表明它记得某个键。请指定一个统计副作用的 URL（--count-url）。</translation>
    </message>
    <message>
        <source>The replies differ in %1, which need not mean a second effect. Name a URL that counts effects (--count-url).</source>
        <translation>两个响应的 %1 不同，但这未必意味着产生了第二次副作用。请指定一个统计副作用次数的 URL（--count-url）。</translation>
    </message>
    <message>
        <source>no longer warns of %1</source>
        <translation>不再警告 %1</translation>
    </message>
    <message>
        <source>now warns of %1</source>
        <translation>现在警告 %1</translation>
    </message>
    <message>
        <source>%1 against A: too few calls to tell a difference from noise; make more calls.</source>
        <translation>%1 对比 A：调用太少，无法区分差异与噪声；请增加调用次数。</translation>
    </message>
    <message>
        <source>no, but the key changes</source>
        <translation>否，但键会变化</translation>
    </message>
    <message>
        <source>%1 Why not: %2</source>
        <translation>%1 排除理由：%2</translation>
    </message>
    <message>
        <source>The evidence does not single out a cause. One of those that fit: %1</source>
        <translation>证据不足以确定唯一原因。符合的原因之一：%1</translation>
    </message>
    <message>
        <source>Prints a saved run as a report, as data, or as code with the same policy. For code, a scenario file will do in place of a run.</source>
        <translation>将已保存的运行输出为报告、数据或具有相同策略的代码。导出代码时，可以用场景文件代替运行。</translation>
    </message>
    <message>
        <source>Silent for</source>
        <translation>静默时长</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>call %1 sent its %2 again after an attempt that may have been processed, and no reply shows whether the work was done once; check the server&apos;s records, or test its idempotency keys with &quot;stallscope audit&quot;</source>
        <translation>调用 %1 在一次可能已被处理的尝试之后再次发送了 %2，且没有响应能表明操作只执行了一次；请检查服务器的记录，或用 &quot;stallscope audit&quot; 测试其幂等键</translation>
    </message>
    <message>
        <source>Most ended after about %1.</source>
        <translation>大多数在约 %1 后结束。</translation>
    </message>
    <message>
        <source>the run is no longer in the history</source>
        <translation>该运行已不在历史记录中</translation>
    </message>
    <message>
        <source>From this machine, the scenario sends:</source>
        <translation>该场景会从本机发送：</translation>
    </message>
    <message>
        <source>No timings were read, so only statuses, and when they came, can be judged. If the lines have more fields, give their log_format (--log-format). Otherwise add this to nginx&apos;s combined format: %1</source>
        <translation>未读取到耗时，因此只能判断状态码及其出现时间。如果日志行有更多字段，请提供其 log_format（--log-format）。否则请在 nginx 的 combined 格式中加上：%1</translation>
    </message>
    <message>
        <source>move or delete the files in the folder first</source>
        <translation>请先移动或删除文件夹中的文件</translation>
    </message>
    <message>
        <source>Run this command?</source>
        <translation>运行此命令？</translation>
    </message>
    <message>
        <source>Run it and send</source>
        <translation>运行并发送</translation>
    </message>
    <message>
        <source>Nothing has all of these words in its name.</source>
        <translation>没有名称包含所有这些词。</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) changed</source>
        <translation>
            <numerusform>已更改 %n 项设置</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 已更改</translation>
    </message>
    <message>
        <source>from a command</source>
        <translation>来自命令</translation>
    </message>
    <message>
        <source>Try a timeout of %1</source>
        <translation>尝试 %1 的超时</translation>
    </message>
    <message>
        <source>Covers %1</source>
        <translation>涵盖 %1</translation>
    </message>
    <message>
        <source>How many calls took how long:</source>
        <translation>各耗时区间的调用数：</translation>
    </message>
    <message>
        <source>In an outage, retries stop after %1 failures, which is half the budget. That still lets all callers fail briefly at once.</source>
        <translation>故障期间，重试在 %1 次失败（预算的一半）后停止。这仍允许所有调用方同时短暂失败。</translation>
    </message>
    <message>
        <source>The attempts that should still succeed took %1 at the median and %2 at most. The value adds a safety margin.</source>
        <translation>仍应成功的尝试耗时中位数为 %1，最长 %2。该值留有安全余量。</translation>
    </message>
    <message>
        <source>No attempt had this step, so this is a default that fits within timeouts.attempt.</source>
        <translation>没有尝试经历这一步，因此这是一个不超过 timeouts.attempt 的默认值。</translation>
    </message>
    <message>
        <source>It was last seen at %1 UTC, so look at that time for a deployment, a restart or a dependency that was away.</source>
        <translation>最后一次出现在 %1 UTC，请查看那段时间是否有部署、重启或依赖不可用。</translation>
    </message>
    <message>
        <source>At that point, over all routes, the request rate went from %1 to %2 per second, and the failure rate from %3% to %4%.</source>
        <translation>此时，所有路由的请求速率从每秒 %1 变为 %2，失败率从 %3% 变为 %4%。</translation>
    </message>
    <message>
        <source>waiting %1 before retrying</source>
        <translation>重试前等待 %1</translation>
    </message>
    <message>
        <source>giving up on a request after %1</source>
        <translation>在 %1 后放弃请求</translation>
    </message>
    <message>
        <source>repeating %1 with a new key</source>
        <translation>用新的键重复 %1</translation>
    </message>
    <message>
        <source>repeating %1 with the same key</source>
        <translation>用相同的键重复 %1</translation>
    </message>
    <message>
        <source>repeating %1 without a key</source>
        <translation>不带键重复 %1</translation>
    </message>
    <message>
        <source>Everything logged from %1 to %2 UTC failed, for %3 on end.</source>
        <translation>%1 至 %2 UTC 记录的所有请求均失败，持续了 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) ended in &quot;%1&quot; after %2.</source>
        <translation>
            <numerusform>%n 次尝试在 %2 后以“%1”结束。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing failed, so no retry was tested. To see whether a lost reply makes it write twice, inject the faults drop-response,pass (--script).</source>
        <translation>没有发生失败，因此未测试任何重试。要查看响应丢失是否会导致重复写入，请注入故障 drop-response,pass（--script）。</translation>
    </message>
    <message>
        <source>Retries were off in this run.</source>
        <translation>本次运行关闭了重试。</translation>
    </message>
    <message>
        <source>a token to %2, which it gets by running this command:
    %1</source>
        <translation>一个发往 %2 的令牌，通过运行此命令获得：
    %1</translation>
    </message>
    <message>
        <source>%1 sent a request to %2 %3 ago. That machine received it, and no reply has come.</source>
        <translation>%1 在 %3 前向 %2 发送了请求。对方主机已收到，但没有响应。</translation>
    </message>
    <message>
        <source>The log&apos;s clock has whole seconds, so it does not show queues, pauses or the waits before retries. In nginx, add $msec to the format.</source>
        <translation>日志的时钟只精确到秒，因此无法显示排队、停顿或重试前的等待。请在 nginx 的格式中加上 $msec。</translation>
    </message>
    <message>
        <source>The client came back; this log cannot show how long it waited</source>
        <translation>客户端再次发送了请求；此日志无法显示它等待了多久</translation>
    </message>
    <message>
        <source>The requests ran out before everything was tried; raise --max-requests.</source>
        <translation>尚未全部试完，请求数已用尽；请提高 --max-requests。</translation>
    </message>
    <message>
        <source>The time ran out before everything was tried.</source>
        <translation>尚未全部试完，时间已用尽。</translation>
    </message>
    <message>
        <source>The trouble is too rare for some of the trials.</source>
        <translation>对部分试验而言，问题出现得太少。</translation>
    </message>
    <message>
        <source>The program retries sooner than Retry-After asks.</source>
        <translation>该程序的重试早于 Retry-After 的要求。</translation>
    </message>
    <message>
        <source>Small packets (536 bytes)</source>
        <translation>小数据包（536 字节）</translation>
    </message>
    <message>
        <source>none of its first lines fits the given log format</source>
        <translation>开头的几行都不符合给定的日志格式</translation>
    </message>
    <message>
        <source>this is no run file, capture, HAR file or access log of a known format. For nginx, give the text of its log_format (--log-format). If it is a scenario, run it first</source>
        <translation>这不是运行文件、抓包、HAR 文件或已知格式的访问日志。对于 nginx，请提供其 log_format 文本（--log-format）。如果是场景，请先运行它</translation>
    </message>
    <message>
        <source>The system does not let even root look into process %1.</source>
        <translation>系统连 root 也不允许查看进程 %1。</translation>
    </message>
    <message>
        <source>The server usually takes longer to answer than the client&apos;s timeout allows.</source>
        <translation>服务器的响应时间通常超过客户端的超时。</translation>
    </message>
    <message>
        <source>Requests on a reused connection take about 40 ms longer than the first request on it.</source>
        <translation>复用连接上的请求比该连接的首个请求多耗时约 40 ms。</translation>
    </message>
    <message numerus="yes">
        <source>Trial &quot;%1&quot;: %2 of %n call(s) had this trouble.</source>
        <translation>
            <numerusform>试验“%1”：%n 次调用中有 %2 次出现此问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>retried after %1</source>
        <translation>%1 后重试</translation>
    </message>
    <message>
        <source>%1: an AWS access key id and a secret key are both needed</source>
        <translation>%1：AWS 访问密钥 ID 和私有密钥缺一不可</translation>
    </message>
    <message>
        <source>%1: an AWS key, the region or the service has a line break</source>
        <translation>%1：AWS 密钥、区域或服务中含有换行符</translation>
    </message>
    <message>
        <source>the AWS profile %1 does not exist</source>
        <translation>AWS 配置文件 %1 不存在</translation>
    </message>
    <message>
        <source>the AWS profile %1 has no credentials</source>
        <translation>AWS 配置文件 %1 没有凭据</translation>
    </message>
    <message>
        <source>the AWS profile %1</source>
        <translation>AWS 配置文件 %1</translation>
    </message>
    <message>
        <source>the command, run in %1, ended with status %2</source>
        <translation>在 %1 中运行的命令以状态 %2 结束</translation>
    </message>
    <message>
        <source>the provider&apos;s reply is not JSON with an access_token</source>
        <translation>提供方的回复不是含有 access_token 的 JSON</translation>
    </message>
    <message>
        <source>The command ended with status %1 before any request arrived; see its output. It ran in %2.</source>
        <translation>命令在任何请求到达之前就以状态 %1 结束；请查看其输出。它运行于 %2。</translation>
    </message>
    <message>
        <source>TCP keepalive is on. It notices a machine that has gone, but not a server that never replies.</source>
        <translation>TCP 保活已开启。它能发现已失联的机器，但发现不了从不回复的服务器。</translation>
    </message>
    <message>
        <source>That counts only %1; the run had other trouble too.</source>
        <translation>这只统计了%1；该次运行还有其他问题。</translation>
    </message>
    <message>
        <source>The program&apos;s path and arguments were not recorded, nor the options of the watch.</source>
        <translation>未记录程序的路径和参数，也未记录观察的选项。</translation>
    </message>
    <message>
        <source>the 40 ms delay</source>
        <translation>40 ms 的延迟</translation>
    </message>
    <message>
        <source>stalls in the %1 phase</source>
        <translation>%1 阶段的停滞</translation>
    </message>
    <message>
        <source>The trouble occurs</source>
        <translation>问题出现</translation>
    </message>
    <message>
        <source>counts only %1</source>
        <translation>仅统计%1</translation>
    </message>
    <message>
        <source>Time into the run</source>
        <translation>距运行开始的时间</translation>
    </message>
    <message>
        <source>In a trial it also hit connections that were reused at once.</source>
        <translation>在一次试验中，立即复用的连接也出现了该问题。</translation>
    </message>
    <message>
        <source>Reusing connections at once</source>
        <translation>立即复用连接</translation>
    </message>
    <message>
        <source>No connection served a second request, so this run cannot tell an idle timeout from a limit of one request for each connection.</source>
        <translation>没有任何连接处理过第二个请求，因此本次运行无法区分空闲超时与每个连接仅限一个请求。</translation>
    </message>
</context>
<context>
    <name>stallscope::VerdictBanner</name>
    <message>
        <source>Run with the cure</source>
        <translation>应用修复方案并运行</translation>
    </message>
    <message>
        <source>Run with %1</source>
        <translation>应用“%1”并运行</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n 条提示</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through %1 calls…</source>
        <translation>正在分析 %1 次调用…</translation>
    </message>
    <message>
        <source>Copy for a ticket</source>
        <translation>复制到工单</translation>
    </message>
    <message>
        <source>Sets %1, runs again, and compares</source>
        <translation>设置 %1，再次运行并比较</translation>
    </message>
    <message numerus="yes">
        <source>Show the %n call(s)</source>
        <translation>
            <numerusform>显示这 %n 次调用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n 条诊断</numerusform>
        </translation>
    </message>
    <message>
        <source>Diagnose it</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Get advice</source>
        <translation>获取建议</translation>
    </message>
</context>
<context>
    <name>stallscope::WatchTab</name>
    <message>
        <source>See what your own program sends</source>
        <translation>看看您自己的程序发送了什么</translation>
    </message>
    <message>
        <source>Type its command and press Start. Its requests then pass through Stallscope, unchanged, and show here as calls, retries and waits.

For a program that is already running, leave the command empty, and give the program our address as its proxy.

To see whether it charges twice when a reply is lost, stage the faults &quot;drop-response, pass&quot;.</source>
        <translation>输入它的命令并按“开始”。其请求会原样经过 Stallscope，并在此显示为调用、重试和等待。

对于已在运行的程序，请将命令留空，并把我们的地址设为它的代理。

要查看它在响应丢失时是否重复扣款，请施加故障 &quot;drop-response, pass&quot;。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>Measures the command&apos;s timeouts and retries</source>
        <translation>测量该命令的超时与重试</translation>
    </message>
    <message>
        <source>Only for these requests</source>
        <translation>仅针对这些请求</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>any that is free</source>
        <translation>任一空闲端口</translation>
    </message>
    <message>
        <source>Save this run&apos;s CA certificate…</source>
        <translation>保存本次运行的 CA 证书…</translation>
    </message>
    <message>
        <source>Press Start first; the certificate is made for each run.</source>
        <translation>请先按“开始”；证书为每次运行单独生成。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The command&apos;s output</source>
        <translation>命令的输出</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观察</translation>
    </message>
    <message>
        <source>nothing was sent</source>
        <translation>未发送任何内容</translation>
    </message>
    <message>
        <source>Listening on %1</source>
        <translation>正在监听 %1</translation>
    </message>
    <message>
        <source>[It ended with status %1.]</source>
        <translation>[已结束，退出码 %1。]</translation>
    </message>
    <message>
        <source>No faults from now on.</source>
        <translation>从现在起不再施加故障。</translation>
    </message>
    <message>
        <source>From now on: %1</source>
        <translation>从现在起：%1</translation>
    </message>
    <message>
        <source>Use proxy variables (needed for sudo)</source>
        <translation>使用代理变量（sudo 时必需）</translation>
    </message>
    <message>
        <source>As --catch proxy. Otherwise the command&apos;s connections are caught, where the system allows it.</source>
        <translation>相当于 --catch proxy。否则会在系统允许时截获命令的连接。</translation>
    </message>
    <message>
        <source>[Sent %1. If it does not end, press Stop again.]</source>
        <translation>[已发送 %1。如果仍未结束，请再按一次“停止”。]</translation>
    </message>
    <message>
        <source>Faults to inject, one for each attempt. Press Enter to change them during a watch.</source>
        <translation>要注入的故障，每次尝试一个。观察期间按回车即可更改。</translation>
    </message>
    <message>
        <source>Usual faults</source>
        <translation>常见故障</translation>
    </message>
    <message>
        <source>Or watch one server only. Use {{url}} in the command in place of its URL.</source>
        <translation>或只观察一个服务器。在命令中用 {{url}} 代替它的 URL。</translation>
    </message>
    <message>
        <source>Connection to the server</source>
        <translation>到服务器的连接</translation>
    </message>
    <message>
        <source>Credentials are not kept over a restart. Put yours in place of %1 in the command.</source>
        <translation>重启后不会保留凭据。请将命令中的 %1 替换为您的凭据。</translation>
    </message>
    <message>
        <source>Faults and output</source>
        <translation>故障和输出</translation>
    </message>
</context>
<context>
    <name>stallscope::WelcomePage</name>
    <message>
        <source>See where a call hangs, and what was really sent</source>
        <translation>看清调用卡在哪里、实际发送了什么</translation>
    </message>
    <message>
        <source>Paste a curl command</source>
        <translation>粘贴 curl 命令</translation>
    </message>
    <message>
        <source>Or try an example. It runs at once, offline.</source>
        <translation>或者试试示例，无需联网，立即运行。</translation>
    </message>
    <message>
        <source>Search the examples</source>
        <translation>搜索示例</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Type a URL above and press Run; nothing is sent until you do. Or drop a folder, an .http or HAR file, or a Postman collection here.</source>
        <translation>在上方输入 URL 并按“运行”；在此之前不会发送任何内容。也可把文件夹、.http 或 HAR 文件、Postman 集合拖到这里。</translation>
    </message>
    <message>
        <source>Press Run to send the request, or Diagnose to find out why it hangs. Nothing is sent until you do.</source>
        <translation>按“运行”发送请求，或按“诊断”查明它为何挂起。在此之前不会发送任何内容。</translation>
    </message>
</context>
<context>
    <name>stallscope::WindowServices</name>
    <message>
        <source>The secret is kept in memory until you quit, because %1.</source>
        <translation>该机密将保存在内存中直到退出，因为%1。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
</context>
<context>
    <name>stallscope::WorkspaceMenu</name>
    <message>
        <source>New folder…</source>
        <translation>新建文件夹…</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新建文件夹</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>移动到</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>已删除 %1。</translation>
    </message>
    <message>
        <source>Deleted %1. These cannot run without it: %2.</source>
        <translation>已删除 %1。以下请求没有它无法运行：%2。</translation>
    </message>
</context>
<context>
    <name>stallscope::WorstCasePreview</name>
    <message>
        <source>If the server never answers:</source>
        <translation>如果服务器始终不响应：</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s), %1</source>
        <translation>
            <numerusform>%n 次尝试，%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s), %1 to %2</source>
        <translation>
            <numerusform>%n 次尝试，%1 到 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; a write with no key is not retried</source>
        <translation>%1；不带键的写操作不会重试</translation>
    </message>
    <message>
        <source>%1; the deadline cuts it short</source>
        <translation>%1；截止时间会使其提前结束</translation>
    </message>
    <message>
        <source>it hangs for ever, since no limit applies</source>
        <translation>没有适用的时限，将永久挂起</translation>
    </message>
</context>
</TS>
