<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>stallscope::AuditPage</name>
    <message>
        <source>Audit idempotency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests, with real writes, whether the request above can be repeated safely under one key. It asks before it sends. A URL that counts effects turns a guess from the replies into proof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adds a field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::BarDelegate</name>
    <message>
        <source>%1 limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>injected %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stored reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry-After %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call %1, attempt %2, from %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::ComparePage</name>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the scenario once for each value, one after another and with one seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved runs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose from 2 to %1 runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::ConnectionsView</name>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call %1, attempt %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::DetailsPane</name>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Response</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[Not sent. It would have been:]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[Not sent yet.]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call %1, attempt %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a call or an attempt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[Dropped by the injected fault. The server sent:]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[No response.]</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::DistributionChart</name>
    <message>
        <source>Calls done within a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::Documents</name>
    <message>
        <source>the clipboard holds no curl command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last draft cannot be restored: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::Draft</name>
    <message>
        <source>%1 is defined twice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::ExperimentPage</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>■ Stop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::ExportMenu</name>
    <message>
        <source>Ex&amp;port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the summary for a &amp;ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as a &amp;curl command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Markdown summary…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;HTML report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H&amp;AR…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CS&amp;V…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>c&amp;url command…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go client…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;k6 script…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 as PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::FindingList</name>
    <message>
        <source>Sets %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the attempts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::HistoryPage</name>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every finished run, without its credentials. Beyond %1 the oldest go, unless they are pinned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>URL, verdict, finding, date or request id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n run(s) for good?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n run(s), %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The newest %1 are shown; search for the rest.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::InjectPage</name>
    <message>
        <source>Faults against a real server</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::KeysPage</name>
    <message>
        <source>Key store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The claims in the store that idempotency.store names, or else in the local one. Clearing a claim lets its key be sent again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear claim…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n claim(s) in %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n claim(s)? If the server has done the work, sending the key again may do it twice.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::LabPage</name>
    <message>
        <source>Send the request to the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts {{lab}} in place of the URL&apos;s host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch another client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts the lab by itself, and draws what any program does to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab: a server that misbehaves on demand</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::LatencyChart</name>
    <message>
        <source>Latency per attempt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call %1, attempt %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::MainWindow</name>
    <message>
        <source>Not carried over: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1. Run again to see the difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The request holds %n credential(s) in plain text. Runs never record one, but saving the scenario would.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Running for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n connection(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 successes a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save scenario &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Headers and body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste a curl command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch another client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Stallscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Stallscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stallscope %1 shows why HTTP calls hang, retry or charge twice.

It uses Qt %2, with Qt Charts under the GPLv3. Its German and Chinese are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Probe the idle timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Audit idempotency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Key store</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::OccupancyChart</name>
    <message>
        <source>Connections over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1: %2 open, %3 busy, %4 idle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::PairTable</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::PoolChart</name>
    <message>
        <source>Pool reuse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts begun from %1 to %2
Reused: %3
New: %4
Waited: %5</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::ProbePage</name>
    <message>
        <source>Probe the idle timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds how long the server at the URL above keeps an idle connection. It sends only reads, a few dozen at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the idle timeout to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::RequestBar</name>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>https://api.example.com/orders, or paste a curl command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>■ Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▶ Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::RequestEditor</name>
    <message>
        <source>Headers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON, a form or any text. {{name}}, {{env.NAME}} and {{call}} are filled in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::ResultsPage</name>
    <message>
        <source>calls succeeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attempts per call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slowest call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connection reuse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>effects in the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p90 %1, p99 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits %1, misses %2, waits %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::ScriptEditor</name>
    <message>
        <source>Add a step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::SecretsPage</name>
    <message>
        <source>Secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credentials in the system keychain. Write {{secret.NAME}} in a URL, a header, a body or the Auth section. A secret asks before it goes to a host that is not its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first that it is used for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in memory, until you quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the credential is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the secret %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the secret %1 for good?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::SettingRow</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset to the default: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::StepForm</name>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A byte every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or at random up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A write is applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or lasts for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance, 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry-After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name: value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop reading the upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stall in the body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close in the body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drip the body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply in something that is not HTTP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stall DNS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stall connecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the response</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unless an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::TimelineModel</name>
    <message>
        <source>Attempt %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::TimelinePane</name>
    <message>
        <source>Timeline or connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag or Ctrl+wheel to zoom; Ctrl+0 fits all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start every call at zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only calls with a failed attempt</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) shown ✕</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Backoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>busy, new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>busy, reused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::ToolPage</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::Tr</name>
    <message>
        <source>Usage: stallscope %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an argument is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are too many arguments; a value with spaces needs quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests, with real writes, whether an endpoint honours idempotency keys. Exits with 0 only if it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A URL that answers GET with the number of effects so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field of its JSON that holds the number, such as data.total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to send as another body. Unless given, a field is added to the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON instead of text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>saved runs are compared as they are, and take only --json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vary one setting at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>say what to compare: --vary KEY=A,B, or --cure, or two saved runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs a scenario over several values of a setting, or takes saved runs, and puts them side by side. --cure alone compares a scenario with its cure. -o RUN.json saves RUN-1.json, RUN-2.json and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting, and its values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write to standard output: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints a saved run as a report, as data, or as code with the same policy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write to this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name a run by its number, such as @12</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists past runs that hold all the words. show, export, compare and run take one as @12 or @last. Beyond %1 the oldest go, unless they are pinned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this run for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let this run go when it is the oldest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario holds a credential. With --secrets it goes to the keychain instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored. Use it as {{secret.%1}}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints a scenario made of a curl command, an .http or .rest file, or a HAR file. It sends nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the requests in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take this request; the first unless given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move its credentials to the keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give a number from 1 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the first of %1 requests; see --list and --pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not carried over: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no claim has the key or id &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that key is claimed at several origins; name the claim by its id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cleared %1 at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the claims in a key store, or clears one so that its key can be sent again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store, as in idempotency.store; local unless given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the claim with this key or id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store holds no claims.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a client&apos;s setting; the lab takes lab.*, idempotency.header and request.request_id_header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  call %2, attempt %3: %4 %5. %6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serves the lab to any client. Ctrl-C ends it, and prints what the client did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port; 0, the default, picks a free one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps, separated by commas, such as &quot;503,hang,200&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set any of the lab&apos;s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End by itself after this long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With lab.tls, save the certificate for clients to trust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is a certificate only with --set lab.tls=true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the examples. Each runs offline with &quot;stallscope run NAME&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the presets, or prints the settings of one. Use one with --preset NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists every setting, with its default and the values it takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a Markdown table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stallscope shows why HTTP calls hang, retry or charge twice.

  stallscope [FILE]             open the window, with a scenario, a run, an .http or a HAR file
  stallscope run SCENARIO       run a file, an example or a URL
  stallscope lab                serve the lab to any client, and see what it does
  stallscope compare SCENARIO   run it over several values, or put saved runs side by side
  stallscope audit SCENARIO     test whether an endpoint honours idempotency keys
  stallscope probe-idle URL     find how long a server keeps an idle connection
  stallscope import FILE        make a scenario of a curl command, an .http or a HAR file
  stallscope export RUN.json    write a run as a report, as data or as code
  stallscope show RUN.json      print a saved run
  stallscope history            search past runs
  stallscope secret             keep credentials in the system keychain
  stallscope keys               list or clear the claims in a key store
  stallscope examples | presets | settings

Add --help to a command for its options.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no command or file &quot;%1&quot;; did you mean %2? See --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds how long a server keeps an idle connection. It sends only reads, a few dozen at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest rest to try; %1 unless given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit with 1 if there is a warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not keep the run in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the run file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run was not kept in the history: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs a scenario: a file, an example&apos;s name or a URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a header, as &quot;Name: value&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body, or @FILE. The method becomes POST unless it is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow redirects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not verify the server&apos;s certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust the certificates in this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client certificate&apos;s key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go through this proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to this address for that host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make a scenario of it first, with &quot;stallscope import&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a file, an example (such as %2) or a URL (request.url starts with http:// or https://)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, and &quot;%2&quot; has no =</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behave as this client does; &quot;stallscope presets&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the scenario&apos;s own cure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set any setting; &quot;stallscope settings&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give {{NAME}} a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same waits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this scenario names no cure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-d is given more than once; give the whole body in one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 to 4294967295</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value of %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the credential is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the secret was not stored: %1. A run in a terminal will ask for it and keep it in memory; a script can use {{env.NAME}}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps credentials in the system keychain, for use as {{secret.NAME}}. &quot;set&quot; reads the value from standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A host or origin that it may go to. Unless given, the first one that it is used for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no secret named %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints a saved run as &quot;run&quot; did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the run file instead of text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print every call, however many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value of %1, kept in memory for this run only:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not ask before repeating writes, or before a file sends something of yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing was sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent; pass --yes to go ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go ahead? [y/N, or a for always]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go ahead? [y/N]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen by the lab at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the %1 worst of %2 calls; save with -o, and &quot;show --all&quot; prints every one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 succeeded, in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 successes a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, or %2 per call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p50 %1, p90 %2, p99 %3, max %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hits %1, misses %2, waits %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the window opens one file; to run from the terminal, use &quot;stallscope run&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the window needs a display, and there is none; try &quot;stallscope run flaky-upstream&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fresh key, as the control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same key again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply lost, then a retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same key with another body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key %1, reply dropped: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>count: %1, then %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fresh key was not accepted either, so something other than the key may stop repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count does not move by the same amount for each new operation, so it proves nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each new operation moves the count by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two different operations got equal replies, so equal replies prove nothing. Name a URL that counts effects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new operation shows in: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This says nothing without the control.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count moved by %1, not by %2: the work was done again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the two requests failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count moved by %1, where %2 was expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second request was refused with 409.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second request had no effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second request got the first one&apos;s reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second reply has the first one&apos;s %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replies differ in %1, which need not mean a second effect. Name a URL that counts effects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replies differ in %1, as those of two operations do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server was too quick for the two to overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was refused, though perhaps for the changed body itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It had no effect but was reported as a success, so a key reused by mistake goes unnoticed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsafe: one key can do the work twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safe: no repeat of a key did the work twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inconclusive: this audit cannot tell whether keys are honoured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first request did not succeed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effects in the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Success rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Successes a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts per call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connections opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection reuse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency p%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cold calls, which dialled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cold p%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warm calls, which did not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warm p%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against A: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against A: too few calls to tell a difference from noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against A: the differences are within noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is only one run, and nothing to compare it with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run was stopped early, so its figures are partial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against A: ≈ is within noise; ? has too few calls to tell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TLS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, not verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cipher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>issued by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>valid %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHA-256 %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Took</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interim status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2 promised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on the wire, %2 decoded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; only the start is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab made %1 at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab knew the key and replayed the stored reply, with no new effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab was still working on this key&apos;s first request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab had seen this key with another request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab requires a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version had moved on, so the lab changed nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab already had this order number, and made no new order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab had already deleted it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab was at capacity, and its queue was full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab was stopped before it had done the work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n charge(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n update(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deletion(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>charge #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>order #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deletion #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It queued in the lab for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client had already gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>waits %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gives up on a request after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeats %1 with a new key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeats %1 with the same key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeats %1 without a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>breaker open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>breaker half open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>breaker closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We closed %1 connections and dialled again soon after, at %2 each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pool keeps fewer idle connections than the calls need at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep %1 idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read each response to its end before closing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make one client and share it between calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share one client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connections reach pool.max_lifetime after only a few requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift the lifetime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error bodies are larger than pool.drain_limit; raise it, or make them smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Pauses of up to %1 outlasted the idle timeout of %2, so %n attempt(s) had to dial again, at %3 each.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Keep idle connections for longer than the pauses, but not as long as the server does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep them for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The server closed %n idle connection(s) during a pause, probably for its own idle timeout; each new dial cost %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Keep pool.idle_timeout below the server&apos;s, so that a close never crosses a request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) waited %1 on average for a connection, which is %2 of all the time spent.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Calls that hang hold the pool, and healthy ones wait behind them. Cut hangs short with a tighter limit, or enlarge the pool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pool of %1 is too small for this load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server allows fewer HTTP/2 streams at once than there are callers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift the pool&apos;s limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 attempts on reused connections died unanswered, against %3 of %4 on new ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So few could be chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server, or something in between, drops connections that we still trust. Keep the idle timeout below its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close after %1 idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read every response to its end and close it, on error paths too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Responses that nobody read held %n connection(s) until the run ended.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Send a key per call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every attempt had the same key, but the server ignores keys. A key protects only if the server honours it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the lab honour keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every attempt had the same key, but the server had forgotten it by the time of the retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send If-Match with the version that you read, or one idempotency key on every attempt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the order a unique order_number, or send one idempotency key on every attempt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send one idempotency key on every attempt of a call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The lab made %1 for %n call(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The requests had no key or id, so it is not certain that they were one call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A %1 that may have been processed was sent again with no key, %n time(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A %1 that may have been processed was sent again under a different key, %n time(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The server had answered with an error, and only it knows whether the work was done first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send one idempotency key on every attempt, or do not retry this write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the key once, outside the retry loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n write(s) ended with no definite answer, and may have been processed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The lab&apos;s ledger shows that it applied %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send it again later with the same key, or look it up on the server by its request id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look it up on the server before sending it again. With a key that the server honours, it could be retried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit covers %1, so a call can hang there for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit the whole attempt, which covers every phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit an attempt to 10 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 limit of %2 always comes first, so these can never fire: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make them shorter than it, or turn them off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 attempts of up to %2, with their waits, can take %3, but the deadline is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten the attempts or lengthen the deadline, if the last retries should get their turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the deadline to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key store forgets a claim after %1, but a call can last %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep claims for longer than the slowest call, or another run may send the key meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep claims for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab forgets a key after %1, but a call and its processing can last %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep keys for longer than the slowest call, or a late retry counts as new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep keys for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expires (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outcome unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already done with status %1, by %2 at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In progress, or lost: %1 sent this key at %2 and got no definite answer. Look it up on the server before you clear the claim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In progress: %1 has held this key since %2. If that process has crashed, clear its claim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent. Look at the calls that held the connections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent. Check the resolver, or try the address directly with network.resolve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent. Suspect a firewall that drops packets, a dead address or a full backlog.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent. The proxy took the connection, so suspect its way to the server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent. TCP works, so suspect a load balancer with no backend, or the path&apos;s MTU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request did not get out in time. Suspect a server or proxy that has stopped reading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request had left. Search the server&apos;s logs for its request id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The response began and did not finish. Suspect whatever produces the body, or a proxy in between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) hung in the %1 phase until the %2 limit of %3 fired.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>An injected fault (%1) slowed them; run without it to see the server&apos;s share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These had an injected fault (%1), so do not blame the server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries turned %1 calls into %2 attempts, %3 times the load, and %4 of them failed again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A failing server needs less load, not more. Use a retry budget or a circuit breaker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a retry budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 callers made their first retry within the same %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server gave them all the same Retry-After; it should vary it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They hit the server as one spike. Spread the waits with full jitter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use full jitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not the server&apos;s doing. Make fewer calls at once, or use a less busy machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) failed on our side. %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of the attempts&apos; time passed inside this program, before their requests left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This program was once %1 late for its own timer. Times measured then may be too long, but which ones is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 calls failed; the open circuit breaker kept %3 of them from being sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 calls failed; %3 of them were not sent, the first because: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n call(s) failed before any attempt.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (injected: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The call failed after %n attempt(s): %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The call failed after %n attempt(s): %1; %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier attempt got no definite answer and may have done the work, which could explain this one&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 calls failed: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 calls failed, most often because: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of them may have been processed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call succeeded with status %1 in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 calls succeeded with no retry; the median took %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The call succeeded in %1, after %n failed attempt(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %1 calls succeeded, after %n failed attempt(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Most often: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listening on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No request reached the lab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point any program at that URL; its requests appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client made %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client made %1 calls; the most persistent: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Stop to get the findings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Running: %1 of %n call(s) done, %2 failed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped after %1: of %n call(s), %2 succeeded and %3 failed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) may have been processed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DNS error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TLS error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>truncated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bad reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>proxy error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>local error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This failure (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is transient. This %2 is not known to be safe to repeat, but retry.unsafe is on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is transient, and the server never had the request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is transient, and means that the request was not processed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is transient, and %2 is safe to repeat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is transient, and this %2 carries an idempotency key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not count as transient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 is not safe to repeat by the rules in retry.safe_when.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 has no idempotency key, so sending it again could do the work twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The limit of %n attempt(s) is reached; redirects and replays do not count.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The limit of %n attempt(s) is reached.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The deadline of %1 has passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry-After asks for %1, which would pass the deadline of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next wait would pass the deadline of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry-After asks for more than the %1 that retry.max_retry_after allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The redirects go round in a loop; stopped after %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The limit of %n redirect(s) is reached.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The redirect was not followed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The retry budget is spent: too many of this run&apos;s attempts have failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The circuit breaker is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client did not come back while the lab was watching.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gave up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pool wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DNS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1 stream %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1 reused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1 new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>succeeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>retry in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>redirected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replayed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not transient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unsafe to repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no attempts left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deadline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry-After too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too many redirects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bad redirect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>budget spent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key in progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>already done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key store failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>back after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no retry seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server closed it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server reset it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the network lost it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was not to be kept alive (Connection: close)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server ended it with GOAWAY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>we closed it: the server spoke unasked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>we closed it: idle for pool.idle_timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>we closed it: over pool.max_idle_per_host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>we closed it: over pool.max_idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>we closed it: older than pool.max_lifetime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>we closed it: a limit fired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>we closed it: a body was over pool.drain_limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>we closed it: the reply came before the request was whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>we closed it: another connection served instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TLS failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the proxy gave no tunnel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>we closed it: the reply was not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>we closed it: an error on this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an injected fault reset it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>we closed it: a response was left unread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an unread response held it until the run ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its client closed it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>we closed it: the run was stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was open until the run ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under way: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (status %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy wants credentials: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answered %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server did not process it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request may have been processed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Injected fault: %1. The client never heard the answer, which was %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Injected fault: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server did not process it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the request may have been processed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not retried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was stopped during the wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The circuit breaker opened during the wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deadline passed before the next attempt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retried after %1, as Retry-After asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retried after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client came back after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redirected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next hop is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replayed at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server did not process it, so this does not count as a retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reused connection died unanswered, and retry.replay_stale allows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the most allowed, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header that starts &quot;%1&quot; has no colon; write it as &quot;Name: value&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid header name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value of %1 holds a line break or another control character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a unit: write %1ms or %1s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration; write it like 250ms, 1.5s or 2m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is longer than the most allowed, 168h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size; write it like 100, 64KiB or 1MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the most allowed, 1024GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outcome was not recorded, so the key stays in progress: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the secret %1 cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret %1 belongs to %2, and would now go to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From this machine, the scenario would send:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file %1, to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the secret %1, to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the environment variable %1, to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the request has its own %1 header; remove that, or set this to off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set either load.burst or load.concurrency, not both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rate cannot be combined with load.concurrency, load.burst or load.pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>injected faults and leak-body work on HTTP/1.1 connections only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a store needs one key for each call; set idempotency.key to fixed, or add your own key header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a credential is sent only when auth.type is set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a user is sent only when auth.type is basic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value is sent only when idempotency.key is fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a meaning of its own in HTTP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the request id uses that header; change request.request_id_header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This may send up to %1 %2 requests to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Each of them may change data there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n argument(s) that are neither an option nor a URL were left out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the curl command has no URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These options have no equivalent here: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These options only shape curl&apos;s own output: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header %1 cannot be left out, and is sent with its usual value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable&apos;s value is not URL-encoded when it is filled in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body was to come from standard input, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file %1 was left out: a file can only be the whole body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--data drops a file&apos;s line breaks; here the file is sent as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What follows the semicolon in the form field %1 was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--user shows no password; put it in auth.value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>curl would make several URLs of the braces or brackets; here they are text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the command is larger than the most allowed, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The requests after --next were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a value; was all of the command copied?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes its value from a variable, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--retry-max-time became the deadline, which also ends an attempt that is under way; curl lets it finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--location-trusted became --location: credentials never follow to another origin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this run watched someone else&apos;s client, so it has no policy to write as code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The uploaded file %1 may be missing from the body; browsers do not record it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request had a body that the file does not hold as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an http or https request, and cannot be run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a HAR file: its JSON is damaged or cut short (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a HAR file: it lacks log.entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file holds more than %1 requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To repeat it with Stallscope %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line should start an HTTP request, like &quot;GET https://example.com&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The directive @%1 was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables in the body&apos;s file are not filled in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{{%1}} has no value in this file; give the variable %2 one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the most allowed, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What starts at these lines is not an HTTP request, and was skipped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A header was left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfer-Encoding was left out: the body is always sent with its length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept-Encoding offers br or zstd; such a body is timed and counted, but not decoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no request was found; this takes a curl command, an .http file or a HAR file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What follows the command is not run: %1 …</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the command has a quote that is never closed; was all of it copied?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An argument holds bytes that are not UTF-8, and they were replaced; send such a body from a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a shell, and is kept as plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a curl command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>timeouts.%1 = %2, in the %3 phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(call %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idempotency key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit that fired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the %1 worst of %2 calls. The CSV export has every attempt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an audit needs a write, such as POST; %1 has no effect to repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a field to count needs a URL to find it at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audit sends 8 real %1 requests to %2. If keys are honoured 4 of them take effect, and otherwise all may.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It also reads the count 8 times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a number, a JSON list, or a JSON object with just one of those; otherwise name the field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set pool.idle_timeout to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the longest rest must be from 100ms to 24h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first request got no answer, so there was no connection to watch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server keeps no connection: it closes each after the reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every call pays for a new one, whatever the pool&apos;s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server closes an idle connection after %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it ended: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. The longest rest that a connection survived was %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A connection still worked after %1 idle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any pool.idle_timeout up to %1 is safe; probe for longer to find the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No idle timeout explains what was seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connections that failed after a rest: %1. That survived one: %2, the longest %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One worked after %1; after %2 a request hung.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One worked after %1; after %2 a request was cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An idle connection is dropped silently after about %1, with no close to tell the client.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sending a first request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connections have rested for %1 of at most %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrowing down a silent drop: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give from 2 to %1 values, separated by commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Run %1 of %2: %3 of %n call(s) done</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>this system cannot leave a SYN unanswered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lab cannot listen on %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab closed the connection: too much was sent ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab&apos;s reply was not HTTP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab closed the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab reset the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab closed the connection in the middle of the body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab closed the connection after lab.client_timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client gave up after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab was stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a client does not take this setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give the key as Request::idempotencyKey, not as a header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The headers are longer than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply is not HTTP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first line is not valid HTTP/1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header line %1 is malformed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server switched to another protocol (101)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content-Length is not one number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chunk&apos;s size line, or the trailers, are too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chunk is longer than its stated size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chunk&apos;s size is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a key needs its certificate; set tls.cert_file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read a PEM certificate from %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no PEM key that fits the certificate, or tls.key_password is wrong: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSSL error %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot make the lab&apos;s certificate: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server did not answer in TLS; the port may speak plain HTTP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server offers no TLS version that tls.min_version allows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server requires a client certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server refused our client certificate (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TLS broke down (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The TLS handshake failed (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate expired on %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate is not valid before %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate has the wrong name: it is for %1, not for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate has an unknown issuer: it is self-signed (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate has an unknown issuer (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate failed a check (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Location is not a URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the body holds a credential, and the Location is another origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this must be a single value, not a list or a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number, %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is outside the range %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that HTTP allows: use letters, digits and hyphens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (or %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this must be a list in square brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list may not be empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in step &quot;%1&quot;: rate= must be above 0; use freeze for none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the URL holds a line break or another control character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the URL must start with http:// or https://</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the URL is not valid: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the URL has no host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the URL&apos;s port must be from 1 to 65535</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the range %1 ends before it starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lab writes %1 itself; use size=</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>effect= is yes or no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a status nor one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in step &quot;%1&quot;: use times= or for=, not both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in step &quot;%1&quot;: after= must be less than size=</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in step &quot;%1&quot;: every= must be at least 1ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no preset &quot;%1&quot;; did you mean %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stands for a credential that was not saved; put the real one in its place, best as {{secret.NAME}} or {{env.NAME}}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CONNECT opens a tunnel; to use a proxy, set network.proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove Transfer-Encoding: the body is always sent with its length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value of Host is not a host name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the request has its own %1 header; remove that, or set this to none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set either body or body_file, not both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a file that can be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HEAD cannot have a body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content-Length does not match the body&apos;s %1 bytes; remove it, and it is worked out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fixed key needs a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a proxy is written like http://host:3128, socks5://host:1080 or socks5h://host:1080</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SOCKS5 allows at most 255 bytes for a user name or a password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the environment variable %1 cannot be used: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not HOST:PORT:ADDRESS, such as api.example.com:443:192.0.2.7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file has format %1 and needs a newer Stallscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is set twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such setting; did you mean %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not KEY=VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this experiment is called.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to look at, and what to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from the timeouts, retries and pool of a well-known client.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The HTTP method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An http or https URL; {{lab}} stands for the built-in server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headers as &quot;Name: value&quot;, in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request body, sent whole on every attempt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file to stream as the body, read anew on every attempt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request id header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header that carries one id for all attempts of a call; empty for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow redirects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow redirects; each hop is an attempt, outside retry.max_attempts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most redirects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most redirects that one call follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for gzip or deflate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for 100 Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send Expect: 100-continue, and hold the body back this long for the server&apos;s go-ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a bearer token, a Basic user and password, or an API key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user name for basic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token, password or key, best given as {{secret.NAME}}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header that carries an API key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest wait for a free connection or HTTP/2 stream.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest time to look up the host&apos;s addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest time to open a TCP connection, a proxy&apos;s tunnel included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest time for the TLS handshake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest time in which the server takes no byte of the request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest time from the end of the request to the end of the final headers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body silence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest silence in the response body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One attempt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest time for one attempt, all phases together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deadline of a call, with all its attempts and waits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect is total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count DNS and the TLS handshake against the connect limit too, as curl does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most attempts in one call; 1 never retries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wait before the first retry, before jitter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each wait is this many times the one before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wait stops growing here, before jitter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How waits are randomised, so that callers do not retry together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jitter factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spread of centered and added jitter, as a share of the wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jitter never makes a wait shorter than this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First retry at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip the wait before the first retry, as urllib3 does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The statuses that count as transient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statuses, if asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The statuses that count as transient only when they come with Retry-After.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry 409 with a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count 409 as transient when a key was sent: its first request may still be running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The failures that count as transient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry-After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the server&apos;s Retry-After is the least wait, the exact wait, or ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry-After only on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only statuses whose Retry-After is heeded; empty for all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest Retry-After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest Retry-After that is waited for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a longer Retry-After ends the call at once, or is cut to the longest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safe to repeat when</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What makes a request safe to repeat: nothing left, a 408 or 429, its method, or a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry unsafe writes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry a write without a key even if it may have been processed; this is how people get charged twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay if stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a reused connection dies unanswered, send again at once and outside max_attempts, as Go (safe) and curl (any) do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens that all calls share, 10 in gRPC: a failure takes one, and at half or fewer nobody retries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget refill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tokens that a success gives back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a breaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail calls without sending them while the server is failing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of failed calls that opens the breaker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays closed with fewer calls than this in the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far back calls are counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long it stays open before it lets one call try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send an idempotency key, which lets writes be retried; that is safe only if the server honours it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key when it is fixed; {{call}} is the call&apos;s number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header that carries the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quoted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the key in double quotes, as the IETF draft does; Stripe takes it bare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim each key first, so that no other run sends it: off, local, or redis://HOST:PORT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claims last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the store remembers a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open per host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most open connections to one host; further attempts wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle per host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most idle connections kept for one host; 0 keeps none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most idle connections kept for all hosts; the longest idle goes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close a connection that has been idle this long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start no request on a connection older than this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TCP keepalive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probe a silent connection this often, rounded up to whole seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drain limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read this much of an error&apos;s body to keep the connection; beyond it, close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP/2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use HTTP/2 when TLS offers it, never, or always and without asking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Habit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imitate a mistake: a new pool for each call, closing a response unread, or neither reading nor closing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify the server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the server&apos;s certificate and name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CA file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust the PEM certificates in this file instead of the system&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oldest version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The oldest TLS version to accept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PEM certificate, with its chain, to show to the request&apos;s own origin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate&apos;s PEM private key, if it is in a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key&apos;s password, best given as {{secret.NAME}}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An http, socks5 or socks5h URL; env follows http_proxy, https_proxy, all_proxy and no_proxy; off uses none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No proxy for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts, domains and subnets to reach directly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tunnel plain HTTP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use CONNECT for http URLs too, so that the proxy&apos;s time shows apart from the server&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries HOST:PORT:ADDRESS that replace DNS; repeat a host to give it several addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many calls to make; auto is as many as concurrency, burst or one second of rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callers that each start a call when their last has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start this many calls together, wait for all, pause, and again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest between bursts, or between one caller&apos;s calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start calls at this rate, whatever the server does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Injected faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults made on our side against any server, a step per attempt of each call; the last repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this scenario&apos;s cure is called.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cure&apos;s settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KEY=VALUE entries that --cure, or the window&apos;s button, applies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the lab does, a step per request; the last repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Script per</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether each call starts the script anew, or all share one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listener</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens to a new connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve HTTPS, with a certificate made at start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the lab keeps a connection between requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When idle too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close; say 408 and close; close just as the next request arrives; or ignore the connection from then on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests a connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close a connection after this many requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many requests the lab works on at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many more may wait for capacity; the rest get 503.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a ledger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give writes an effect: a charge, an order, a new version or a deletion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idempotency keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the ledger honours keys, also insists on them, or ignores them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long after its first request the lab remembers a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer a repeated DELETE with success, not 404.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a client that takes this long over its headers, or is this long silent in a body or deaf to a reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer a larger request with 413.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IP address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an IP address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the lab listens; any but a loopback address lets other machines in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab&apos;s port; 0 picks a free one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in step &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a step is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes no options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an option here; use %2=</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the variables expand to too much text, or are nested too deeply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a {{ is never closed; write {{{{ for literal braces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the environment variable %1 is not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{{%1}} is not defined; add it to the variables, or write {{{{ for literal braces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{{%1}} is defined in terms of itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a secret&apos;s name may hold only letters, digits, _ and -</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a variable&apos;s name may hold only letters, digits, _ and -</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{{%1}} is built in; choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot make the folder %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot open %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has format %2 and needs a newer Stallscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot use %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than the history&apos;s cap of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the history has no run @%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the history is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key store %1 gave no answer within %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a claim has format %1 and needs a newer Stallscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a claim in the key store is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a store is off, local, or like redis://:{{secret.NAME}}@host:6379/0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer like Redis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no answer within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot reach %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no unlocked keyring answered (such as GNOME Keyring or KWallet)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a host name nor an origin such as https://example.com:8443</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a run file: its JSON is damaged or cut short (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this run has format %1 and needs a newer Stallscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a run file: it lacks &quot;format&quot; or &quot;calls&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run file is damaged: %1 is missing or wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped by the user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, after %2 of %3 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body is not valid %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped decoding: %1 of %2 had grown to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body&apos;s %1 stream stops short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server closed the connection in the middle of the body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server closed the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server reset the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection was lost (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine, not the server, failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be reached (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot find %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot connect to the proxy: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy dropped the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt wrote more than the request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection was reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP/2 broke down (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt encoded :scheme in an unknown way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server does not speak HTTP/2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server ended the connection before it took this request (GOAWAY, %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (after GOAWAY, %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server refused the stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server reset the stream (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stream ended without a final status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server ended the stream in the middle of the body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body is longer than its Content-Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt closed its end of the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting for a free connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>looking up the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting for the proxy&apos;s tunnel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the TLS handshake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sending the request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting for response headers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading the body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No free connection within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer from DNS within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tunnel from the proxy within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No connection within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No TLS handshake within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server took no byte of the request for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No response headers within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body was silent for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attempt&apos;s %1 ran out while %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call&apos;s deadline of %1 passed while %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy does not speak SOCKS5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy wants credentials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy refused our credentials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy&apos;s answer cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy wants credentials (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy refused our credentials (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy could not reach the server (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy would not open a tunnel (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server refused the proxy&apos;s connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy could not reach the server (SOCKS code %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy would not open a tunnel (SOCKS code %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit: %1. Phase: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sent: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over the whole call, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>follow redirects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no redirects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>headers %1, call %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 attempts, jitter %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>own header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 idle, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 open, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, bursts of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>client certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chosen addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>proxy as in env</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>direct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>own proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n header(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, no body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, body %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opens at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idempotency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios, runs and requests (*.toml *.json *.http *.rest *.har);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send this?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its value, to be kept in memory until you quit:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario has changes that are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::VerdictBanner</name>
    <message>
        <source>Run with the cure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more finding(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stallscope::WelcomePage</name>
    <message>
        <source>See where a call hangs, and what was really sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a URL above and press Run. Nothing is sent until you do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a curl command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From your browser or the API&apos;s docs. Or drop an .http or HAR file here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or try an example. It runs at once, offline.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::Workbench</name>
    <message>
        <source>Something is still running; stop it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run was not kept in the history: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret is kept in memory until you quit, because %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stallscope::WorstCasePreview</name>
    <message>
        <source>If the server never answers:</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s), %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s), %1 to %2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1; a write with no key is not retried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; the deadline cuts it short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it hangs for ever, since no limit applies</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
