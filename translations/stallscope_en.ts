<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
    <name>stallscope::MainWindow</name>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n call</numerusform>
            <numerusform>%n calls</numerusform>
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
        <source>%n connection(s)</source>
        <translation>
            <numerusform>%n connection</numerusform>
            <numerusform>%n connections</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The request holds %n credential(s) in plain text. Runs never record one, but saving the scenario would.</source>
        <translation>
            <numerusform>The request holds %n credential in plain text. Runs never record one, but saving the scenario would.</numerusform>
            <numerusform>The request holds %n credentials in plain text. Runs never record one, but saving the scenario would.</numerusform>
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
    <name>stallscope::TimelinePane</name>
    <message numerus="yes">
        <source>%n call(s) shown ✕</source>
        <translation>
            <numerusform>%n call shown ✕</numerusform>
            <numerusform>%n calls shown ✕</numerusform>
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
        <source>%n header(s)</source>
        <translation>
            <numerusform>%n header</numerusform>
            <numerusform>%n headers</numerusform>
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
        <source>Pauses of up to %1 outlasted the idle timeout of %2, so %n attempt(s) had to dial again, at %3 each.</source>
        <translation>
            <numerusform>Pauses of up to %1 outlasted the idle timeout of %2, so %n attempt had to dial again, at %3 each.</numerusform>
            <numerusform>Pauses of up to %1 outlasted the idle timeout of %2, so %n attempts had to dial again, at %3 each.</numerusform>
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
        <source>%n attempt(s) failed on our side. %1.</source>
        <translation>
            <numerusform>%n attempt failed on our side. %1.</numerusform>
            <numerusform>%n attempts failed on our side. %1.</numerusform>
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
        <source>Run %1 of %2: %3 of %n call(s) done</source>
        <translation>
            <numerusform>Run %1 of %2: %3 of %n call done</numerusform>
            <numerusform>Run %1 of %2: %3 of %n calls done</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was stopped after %n write(s).</source>
        <translation>
            <numerusform>It was stopped after %n write.</numerusform>
            <numerusform>It was stopped after %n writes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stallscope::VerdictBanner</name>
    <message numerus="yes">
        <source>%n more finding(s)</source>
        <translation>
            <numerusform>%n more finding</numerusform>
            <numerusform>%n more findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n note</numerusform>
            <numerusform>%n notes</numerusform>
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
