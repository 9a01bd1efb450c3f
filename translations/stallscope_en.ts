<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>stallscope::CausePage</name>
    <message numerus="yes">
        <source>Show the %n call(s)</source>
        <translation>
            <numerusform>Show the %n call</numerusform>
            <numerusform>Show the %n calls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stallscope::ConnectionsView</name>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation>
            <numerusform>%n request</numerusform>
            <numerusform>%n requests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stallscope::DetailsPane</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stallscope::HistoryPage</name>
    <message numerus="yes">
        <source>Delete %n run(s) for good?</source>
        <translation>
            <numerusform>Delete %n run for good?</numerusform>
            <numerusform>Delete %n runs for good?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s), %1</source>
        <translation>
            <numerusform>%n run, %1</numerusform>
            <numerusform>%n runs, %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stallscope::KeysPage</name>
    <message numerus="yes">
        <source>%n claim(s) in %1</source>
        <translation>
            <numerusform>%n claim in %1</numerusform>
            <numerusform>%n claims in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n claim(s)? If the server has done the work, sending the key again may do it twice.</source>
        <translation>
            <numerusform>Clear %n claim? If the server has done the work, sending the key again may do it twice.</numerusform>
            <numerusform>Clear %n claims? If the server has done the work, sending the key again may do it twice.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stallscope::ResultsPage</name>
    <message numerus="yes">
        <source>effect(s) in the lab</source>
        <translation>
            <numerusform>effect in the lab</numerusform>
            <numerusform>effects in the lab</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stallscope::RunAllTab</name>
    <message numerus="yes">
        <source>%1 of %n scenario(s) passed.</source>
        <translation>
            <numerusform>%1 of %n scenario passed.</numerusform>
            <numerusform>%1 of %n scenarios passed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stallscope::ScenarioTab</name>
    <message numerus="yes">
        <source>The request holds %n credential(s) in plain text. Credentials moved to the keychain are still there after a restart.</source>
        <translation>
            <numerusform>The request holds %n credential in plain text. Credentials moved to the keychain are still there after a restart.</numerusform>
            <numerusform>The request holds %n credentials in plain text. Credentials moved to the keychain are still there after a restart.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stallscope::TimelineModel</name>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n attempt</numerusform>
            <numerusform>%n attempts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stallscope::Tr</name>
    <message numerus="yes">
        <source>%1 of %n call(s) failed before any attempt.</source>
        <translation>
            <numerusform>%1 of %n call failed before any attempt.</numerusform>
            <numerusform>%1 of %n calls failed before any attempt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The call failed after %n attempt(s): %1.</source>
        <translation>
            <numerusform>The call failed after %n attempt: %1.</numerusform>
            <numerusform>The call failed after %n attempts: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The call failed after %n attempt(s): %1; %2.</source>
        <translation>
            <numerusform>The call failed after %n attempt: %1; %2.</numerusform>
            <numerusform>The call failed after %n attempts: %1; %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The call succeeded in %1, after %n failed attempt(s).</source>
        <translation>
            <numerusform>The call succeeded in %1, after %n failed attempt.</numerusform>
            <numerusform>The call succeeded in %1, after %n failed attempts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %1 calls succeeded, after %n failed attempt(s).</source>
        <translation>
            <numerusform>All %1 calls succeeded, after %n failed attempt.</numerusform>
            <numerusform>All %1 calls succeeded, after %n failed attempts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Running: %1 of %n call(s) done, %2 failed.</source>
        <translation>
            <numerusform>Running: %1 of %n call done, %2 failed.</numerusform>
            <numerusform>Running: %1 of %n calls done, %2 failed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped after %1: of %n call(s), %2 succeeded and %3 failed.</source>
        <translation>
            <numerusform>Stopped after %1: of %n call, %2 succeeded and %3 failed.</numerusform>
            <numerusform>Stopped after %1: of %n calls, %2 succeeded and %3 failed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) may have been processed.</source>
        <translation>
            <numerusform>%n call may have been processed.</numerusform>
            <numerusform>%n calls may have been processed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The limit of %n attempt(s) is reached.</source>
        <translation>
            <numerusform>The limit of %n attempt is reached.</numerusform>
            <numerusform>The limit of %n attempts is reached.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The limit of %n redirect(s) is reached.</source>
        <translation>
            <numerusform>The limit of %n redirect is reached.</numerusform>
            <numerusform>The limit of %n redirects is reached.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n call</numerusform>
            <numerusform>%n calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n charge(s)</source>
        <translation>
            <numerusform>%n charge</numerusform>
            <numerusform>%n charges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%n order</numerusform>
            <numerusform>%n orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n update(s)</source>
        <translation>
            <numerusform>%n update</numerusform>
            <numerusform>%n updates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deletion(s)</source>
        <translation>
            <numerusform>%n deletion</numerusform>
            <numerusform>%n deletions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation>
            <numerusform>%n request</numerusform>
            <numerusform>%n requests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n attempt</numerusform>
            <numerusform>%n attempts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The server closed %n idle connection(s) during a pause, probably for its own idle timeout; each new dial cost %1.</source>
        <translation>
            <numerusform>The server closed %n idle connection during a pause, probably for its own idle timeout; each new dial cost %1.</numerusform>
            <numerusform>The server closed %n idle connections during a pause, probably for its own idle timeout; each new dial cost %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) waited %1 on average for a connection, which is %2 of all the time spent.</source>
        <translation>
            <numerusform>%n attempt waited %1 on average for a connection, which is %2 of all the time spent.</numerusform>
            <numerusform>%n attempts waited %1 on average for a connection, which is %2 of all the time spent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Responses that nobody read held %n connection(s) until the run ended.</source>
        <translation>
            <numerusform>Responses that nobody read held %n connection until the run ended.</numerusform>
            <numerusform>Responses that nobody read held %n connections until the run ended.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lab made %1 for %n call(s).</source>
        <translation>
            <numerusform>The lab made %1 for %n call.</numerusform>
            <numerusform>The lab made %1 for %n calls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A %1 that may have been processed was sent again with no key, %n time(s).</source>
        <translation>
            <numerusform>A %1 that may have been processed was sent again with no key, %n time.</numerusform>
            <numerusform>A %1 that may have been processed was sent again with no key, %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A %1 that may have been processed was sent again under a different key, %n time(s).</source>
        <translation>
            <numerusform>A %1 that may have been processed was sent again under a different key, %n time.</numerusform>
            <numerusform>A %1 that may have been processed was sent again under a different key, %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n write(s) ended with no definite answer, and may have been processed.</source>
        <translation>
            <numerusform>%n write ended with no definite answer, and may have been processed.</numerusform>
            <numerusform>%n writes ended with no definite answer, and may have been processed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) hung in the %1 phase until the %2 limit of %3 fired.</source>
        <translation>
            <numerusform>%n attempt hung in the %1 phase until the %2 limit of %3 fired.</numerusform>
            <numerusform>%n attempts hung in the %1 phase until the %2 limit of %3 fired.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The limit of %n attempt(s) is reached; redirects and replays do not count.</source>
        <translation>
            <numerusform>The limit of %n attempt is reached; redirects and replays do not count.</numerusform>
            <numerusform>The limit of %n attempts is reached; redirects and replays do not count.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n argument(s) that are neither an option nor a URL were left out.</source>
        <translation>
            <numerusform>%n argument that is neither an option nor a URL was left out.</numerusform>
            <numerusform>%n arguments that are neither an option nor a URL were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was stopped after %n write(s).</source>
        <translation>
            <numerusform>It was stopped after %n write.</numerusform>
            <numerusform>It was stopped after %n writes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… and %n more</numerusform>
            <numerusform>… and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) hung in the %1 phase, and were given up after %2.</source>
        <translation>
            <numerusform>%n attempt hung in the %1 phase, and was given up after %2.</numerusform>
            <numerusform>%n attempts hung in the %1 phase, and were given up after %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keepalive probes went unanswered, in %n attempt(s).</source>
        <translation>
            <numerusform>Keepalive probes went unanswered, in %n attempt.</numerusform>
            <numerusform>Keepalive probes went unanswered, in %n attempts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n call(s) at once</source>
        <translation>
            <numerusform>Make %n call at once</numerusform>
            <numerusform>Make %n calls at once</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) failed on our side.</source>
        <translation>
            <numerusform>%n attempt failed on our side.</numerusform>
            <numerusform>%n attempts failed on our side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) stalled and were released together, first at %1 UTC.</source>
        <translation>
            <numerusform>%n attempt stalled and was released at %1 UTC.</numerusform>
            <numerusform>%n attempts stalled and were released together, first at %1 UTC.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ping(s) came in %1.</source>
        <translation>
            <numerusform>%n ping came in %1.</numerusform>
            <numerusform>%n pings came in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %1 of its %2 were never sent, in %n attempt(s).</source>
        <translation>
            <numerusform>At least %1 of its %2 were never sent, in %n attempt.</numerusform>
            <numerusform>At least %1 of its %2 were never sent, in %n attempts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That delayed %n attempt(s).</source>
        <translation>
            <numerusform>That delayed %n attempt.</numerusform>
            <numerusform>That delayed %n attempts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) ended in &quot;%1&quot; after %2 to %3.</source>
        <translation>
            <numerusform>%n attempt ended in &quot;%1&quot; after %2 to %3.</numerusform>
            <numerusform>%n attempts ended in &quot;%1&quot; after %2 to %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Running: %n call(s) done, %1 failed.</source>
        <translation>
            <numerusform>Running: %n call done, %1 failed.</numerusform>
            <numerusform>Running: %n calls done, %1 failed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed attempt(s).</source>
        <translation>
            <numerusform>%n failed attempt.</numerusform>
            <numerusform>%n failed attempts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) had not ended.</source>
        <translation>
            <numerusform>%n call had not ended.</numerusform>
            <numerusform>%n calls had not ended.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n start(s) missed the schedule. Latency counts from the scheduled start.</source>
        <translation>
            <numerusform>%n start missed the schedule. Latency counts from the scheduled start.</numerusform>
            <numerusform>%n starts missed the schedule. Latency counts from the scheduled start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The trouble could not be reproduced: none of %n request(s) went wrong.</source>
        <translation>
            <numerusform>The trouble could not be reproduced: the %n request did not go wrong.</numerusform>
            <numerusform>The trouble could not be reproduced: none of %n requests went wrong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %1 of %2: %n call(s) done</source>
        <translation>
            <numerusform>Run %1 of %2: %n call done</numerusform>
            <numerusform>Run %1 of %2: %n calls done</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The request holds %n credential(s) in plain text, which anyone with the file could read.</source>
        <translation>
            <numerusform>The request holds %n credential in plain text, which anyone with the file could read.</numerusform>
            <numerusform>The request holds %n credentials in plain text, which anyone with the file could read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n scenario(s) passed.</source>
        <translation>
            <numerusform>%1 of %n scenario passed.</numerusform>
            <numerusform>%1 of %n scenarios passed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was still going after %n attempt(s), so its limit, and what else it retries, are not known. Raise --patience.</source>
        <translation>
            <numerusform>It was still going after %n attempt, so its limit, and what else it retries, are not known. Raise --patience.</numerusform>
            <numerusform>It was still going after %n attempts, so its limit, and what else it retries, are not known. Raise --patience.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of these scenarios may change data on other machines:</source>
        <translation>
            <numerusform>%n of these scenarios may change data on other machines:</numerusform>
            <numerusform>%n of these scenarios may change data on other machines:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n connection(s)</source>
        <translation>
            <numerusform>%n connection</numerusform>
            <numerusform>%n connections</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n part</numerusform>
            <numerusform>%n parts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n credential(s) went to the keychain: %1</source>
        <translation>
            <numerusform>%n credential went to the keychain: %1</numerusform>
            <numerusform>%n credentials went to the keychain: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n credential(s) were left out, because %1: %2. Give each with &quot;stallscope secret set NAME&quot;, or put {{env.NAME}} in place of {{secret.NAME}}.</source>
        <translation>
            <numerusform>%n credential was left out, because %1: %2. Give it with &quot;stallscope secret set NAME&quot;, or put {{env.NAME}} in place of {{secret.NAME}}.</numerusform>
            <numerusform>%n credentials were left out, because %1: %2. Give each with &quot;stallscope secret set NAME&quot;, or put {{env.NAME}} in place of {{secret.NAME}}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n scenario(s) to %1</source>
        <translation>
            <numerusform>Wrote %n scenario to %1</numerusform>
            <numerusform>Wrote %n scenarios to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more needed step(s); &quot;show --all&quot; prints every one.</source>
        <translation>
            <numerusform>%n more needed step; &quot;show --all&quot; prints every one.</numerusform>
            <numerusform>%n more needed steps; &quot;show --all&quot; prints every one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lab applied %n call(s) more than once.</source>
        <translation>
            <numerusform>The lab applied %n call more than once.</numerusform>
            <numerusform>The lab applied %n calls more than once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This scenario needs %n write(s) to be sent first, which may change data on other machines:</source>
        <translation>
            <numerusform>This scenario needs %n write to be sent first, which may change data on other machines:</numerusform>
            <numerusform>This scenario needs %n writes to be sent first, which may change data on other machines:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n variable(s) have no value: %1</source>
        <translation>
            <numerusform>%n variable has no value: %1</numerusform>
            <numerusform>%n variables have no value: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 In %n request(s): %2</source>
        <translation>
            <numerusform>%1 In %n request: %2</numerusform>
            <numerusform>%1 In %n requests: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cannot tell whether %n write(s) after a lost reply were retries or new calls.</source>
        <translation>
            <numerusform>Cannot tell whether %n write after a lost reply was a retry or a new call.</numerusform>
            <numerusform>Cannot tell whether %n writes after a lost reply were retries or new calls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The program held %n connection(s) open after one response each, and opened another for every request.</source>
        <translation>
            <numerusform>The program held %n connection open after one response, and opened another for every request.</numerusform>
            <numerusform>The program held %n connections open after one response each, and opened another for every request.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The program left responses unread, which held %n connection(s).</source>
        <translation>
            <numerusform>The program left responses unread, which held %n connection.</numerusform>
            <numerusform>The program left responses unread, which held %n connections.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, not HTTP: %n connection(s), %2 sent, %3 received; the server was silent for up to %4.</source>
        <translation>
            <numerusform>%1, not HTTP: %n connection, %2 sent, %3 received; the server was silent for up to %4.</numerusform>
            <numerusform>%1, not HTTP: %n connections, %2 sent, %3 received; the server was silent for up to %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reply(s) were lost.</source>
        <translation>
            <numerusform>%n reply was lost.</numerusform>
            <numerusform>%n replies were lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cannot tell whether %n write(s) after an error were retries or new calls, since the program sends equal ones anyway.</source>
        <translation>
            <numerusform>Cannot tell whether %n write after an error was a retry or a new call, since the program sends equal ones anyway.</numerusform>
            <numerusform>Cannot tell whether %n writes after an error were retries or new calls, since the program sends equal ones anyway.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more endpoint(s) were not drilled; choose them with --match.</source>
        <translation>
            <numerusform>%n more endpoint was not drilled; choose it with --match.</numerusform>
            <numerusform>%n more endpoints were not drilled; choose them with --match.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Segments arrived while an earlier one was missing, in %n attempt(s).</source>
        <translation>
            <numerusform>Segments arrived while an earlier one was missing, in %n attempt.</numerusform>
            <numerusform>Segments arrived while an earlier one was missing, in %n attempts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n connection(s) waited in the server&apos;s listen queue.</source>
        <translation>
            <numerusform>%n connection waited in the server&apos;s listen queue.</numerusform>
            <numerusform>%n connections waited in the server&apos;s listen queue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pool allows %n connection(s).</source>
        <translation>
            <numerusform>The pool allows %n connection.</numerusform>
            <numerusform>The pool allows %n connections.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bad attempts come together, in %n episode(s).</source>
        <translation>
            <numerusform>The bad attempts come together, in %n episode.</numerusform>
            <numerusform>The bad attempts come together, in %n episodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The server works on about %n request(s) at once.</source>
        <translation>
            <numerusform>The server works on about %n request at once.</numerusform>
            <numerusform>The server works on about %n requests at once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open at most %n connection(s)</source>
        <translation>
            <numerusform>Open at most %n connection</numerusform>
            <numerusform>Open at most %n connections</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n attempt(s)</source>
        <translation>
            <numerusform>%1 of %n attempt</numerusform>
            <numerusform>%1 of %n attempts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The trouble comes with more than %n request(s) at once.</source>
        <translation>
            <numerusform>The trouble comes with more than %n request at once.</numerusform>
            <numerusform>The trouble comes with more than %n requests at once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The server serves %n connection(s), and no more while those stay open.</source>
        <translation>
            <numerusform>The server serves %n connection, and no more while those stay open.</numerusform>
            <numerusform>The server serves %n connections, and no more while those stay open.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) were refused.</source>
        <translation>
            <numerusform>%n attempt was refused.</numerusform>
            <numerusform>%n attempts were refused.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stream(s) ended before any event</source>
        <translation>
            <numerusform>%n stream ended before any event</numerusform>
            <numerusform>%n streams ended before any event</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) came in %1, and it was still flowing when the limit fired.</source>
        <translation>
            <numerusform>%n event came in %1, and it was still flowing when the limit fired.</numerusform>
            <numerusform>%n events came in %1, and it was still flowing when the limit fired.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n stream(s)</source>
        <translation>
            <numerusform>%1 of %n stream</numerusform>
            <numerusform>%1 of %n streams</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The longest stall came after %n event(s).</source>
        <translation>
            <numerusform>The longest stall came after %n event.</numerusform>
            <numerusform>The longest stall came after %n events.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ping(s) came meanwhile, and pings restart a read timeout.</source>
        <translation>
            <numerusform>%n ping came meanwhile, and pings restart a read timeout.</numerusform>
            <numerusform>%n pings came meanwhile, and pings restart a read timeout.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing came for %1, and then %2 events in %n batch(es).</source>
        <translation>
            <numerusform>Nothing came for %1, and then %2 events in %n batch.</numerusform>
            <numerusform>Nothing came for %1, and then %2 events in %n batches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n response(s) had status %1, and an error inside.</source>
        <translation>
            <numerusform>%n response had status %1, and an error inside.</numerusform>
            <numerusform>%n responses had status %1, and an error inside.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stream(s) ended without an error, and without the last event.</source>
        <translation>
            <numerusform>%n stream ended without an error, and without the last event.</numerusform>
            <numerusform>%n streams ended without an error, and without the last event.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n event(s)</source>
        <translation>
            <numerusform>%n event</numerusform>
            <numerusform>%n events</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ping(s)</source>
        <translation>
            <numerusform>%n ping</numerusform>
            <numerusform>%n pings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stream ended cleanly after %n event(s), without its last</source>
        <translation>
            <numerusform>The stream ended cleanly after %n event, without its last</numerusform>
            <numerusform>The stream ended cleanly after %n events, without its last</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n call(s) failed.</source>
        <translation>
            <numerusform>%1 of %n call failed.</numerusform>
            <numerusform>%1 of %n calls failed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The server logged more than one success for %n write(s).</source>
        <translation>
            <numerusform>The server logged more than one success for %n write.</numerusform>
            <numerusform>The server logged more than one success for %n writes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) to %1 waited up to %2 for the browser&apos;s limit of six connections to a host.</source>
        <translation>
            <numerusform>%n request to %1 waited up to %2 for the browser&apos;s limit of six connections to a host.</numerusform>
            <numerusform>%n requests to %1 waited up to %2 for the browser&apos;s limit of six connections to a host.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) of request and reply could not be read, so their statuses are unknown, and so is whether a reply was whole. For TLS, set SSLKEYLOGFILE for the client, and pass that file as --keys.</source>
        <translation>
            <numerusform>%n turn of request and reply could not be read, so their statuses are unknown, and so is whether a reply was whole. For TLS, set SSLKEYLOGFILE for the client, and pass that file as --keys.</numerusform>
            <numerusform>%n turns of request and reply could not be read, so their statuses are unknown, and so is whether a reply was whole. For TLS, set SSLKEYLOGFILE for the client, and pass that file as --keys.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No wait shows on its %n connection(s). A reply that stalled half-way can look idle.</source>
        <translation>
            <numerusform>No wait shows on its %n connection. A reply that stalled half-way can look idle.</numerusform>
            <numerusform>No wait shows on its %n connections. A reply that stalled half-way can look idle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) could not be understood, such as: %1</source>
        <translation>
            <numerusform>%n line could not be understood, such as: %1</numerusform>
            <numerusform>%n lines could not be understood, such as: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The proxy sent %n write(s) to more than one backend, and each may have done the work. The first is call %1.</source>
        <translation>
            <numerusform>The proxy sent %n write to more than one backend, and each may have done the work. The first is call %1.</numerusform>
            <numerusform>The proxy sent %n writes to more than one backend, and each may have done the work. The first is call %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out, as cached or not HTTP: %n item(s).</source>
        <translation>
            <numerusform>Left out, as cached or not HTTP: %n item.</numerusform>
            <numerusform>Left out, as cached or not HTTP: %n items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The log is long, so %n successful request(s) were only counted. To list them, narrow it with --from, --to or --match.</source>
        <translation>
            <numerusform>The log is long, so %n successful request were only counted. To list them, narrow it with --from, --to or --match.</numerusform>
            <numerusform>The log is long, so %n successful requests were only counted. To list them, narrow it with --from, --to or --match.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n other setting(s)</source>
        <translation>
            <numerusform>and %n other setting</numerusform>
            <numerusform>and %n other settings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The kernel retransmitted %1 TCP segments, in %n attempt(s).</source>
        <translation>
            <numerusform>The kernel retransmitted %1 TCP segments, in %n attempt.</numerusform>
            <numerusform>The kernel retransmitted %1 TCP segments, in %n attempts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pauses of up to %1 were longer than the idle timeout of %2, so %n attempt(s) had to open a new connection, at a cost of %3 each.</source>
        <translation>
            <numerusform>Pauses of up to %1 were longer than the idle timeout of %2, so %n attempt had to open a new connection, at a cost of %3 each.</numerusform>
            <numerusform>Pauses of up to %1 were longer than the idle timeout of %2, so %n attempts had to open a new connection, at a cost of %3 each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The slow replies are confined to %n connection(s), while others are fast.</source>
        <translation>
            <numerusform>The slow replies are confined to %n connection, while others are fast.</numerusform>
            <numerusform>The slow replies are confined to %n connections, while others are fast.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The failures are confined to %n connection(s), while others succeed.</source>
        <translation>
            <numerusform>The failures are confined to %n connection, while others succeed.</numerusform>
            <numerusform>The failures are confined to %n connections, while others succeed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %1 on, %n healthy call(s) were counted but not stored, to stay within load.disk_budget. Counts are exact.</source>
        <translation>
            <numerusform>From %1 on, %n healthy call was counted but not stored, to stay within load.disk_budget. Counts are exact.</numerusform>
            <numerusform>From %1 on, %n healthy calls were counted but not stored, to stay within load.disk_budget. Counts are exact.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, not decrypted: %n connection(s), %2 sent, %3 received; the server was silent for up to %4.</source>
        <translation>
            <numerusform>%1, not decrypted: %n connection, %2 sent, %3 received; the server was silent for up to %4.</numerusform>
            <numerusform>%1, not decrypted: %n connections, %2 sent, %3 received; the server was silent for up to %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fault(s) were injected.</source>
        <translation>
            <numerusform>%n fault was injected.</numerusform>
            <numerusform>%n faults were injected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n less common note(s) not shown. Each scenario file lists its own in comments at the top.</source>
        <translation>
            <numerusform>%n less common note not shown. Each scenario file lists its own in comments at the top.</numerusform>
            <numerusform>%n less common notes not shown. Each scenario file lists its own in comments at the top.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) changed</source>
        <translation>
            <numerusform>%n setting changed</numerusform>
            <numerusform>%n settings changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) ended in &quot;%1&quot; after %2.</source>
        <translation>
            <numerusform>%n attempt ended in &quot;%1&quot; after %2.</numerusform>
            <numerusform>%n attempts ended in &quot;%1&quot; after %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trial &quot;%1&quot;: %2 of %n call(s) had this trouble.</source>
        <translation>
            <numerusform>Trial &quot;%1&quot;: %2 of %n call had this trouble.</numerusform>
            <numerusform>Trial &quot;%1&quot;: %2 of %n calls had this trouble.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stallscope::VerdictBanner</name>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n note</numerusform>
            <numerusform>%n notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show the %n call(s)</source>
        <translation>
            <numerusform>Show the call</numerusform>
            <numerusform>Show the %n calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n finding</numerusform>
            <numerusform>%n findings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stallscope::WorstCasePreview</name>
    <message numerus="yes">
        <source>%n attempt(s), %1</source>
        <translation>
            <numerusform>%n attempt, %1</numerusform>
            <numerusform>%n attempts, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s), %1 to %2</source>
        <translation>
            <numerusform>%n attempt, %1 to %2</numerusform>
            <numerusform>%n attempts, %1 to %2</numerusform>
        </translation>
    </message>
</context>
</TS>
