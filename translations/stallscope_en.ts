<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
        <source>%n header(s)</source>
        <translation>
            <numerusform>%n header</numerusform>
            <numerusform>%n headers</numerusform>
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
