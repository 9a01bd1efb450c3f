<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>stallscope::AdvicePage</name>
    <message>
        <source>Advice</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>Recommends timeout, retry and pool settings from the last run. It never turns on retries for a write that is unsafe to repeat.</source>
        <translation>Empfiehlt anhand des letzten Laufs Einstellungen für Timeouts, Wiederholungen und Pool. Für Schreibzugriffe, die sich nicht sicher wiederholen lassen, werden Wiederholungen nie eingeschaltet.</translation>
    </message>
    <message>
        <source>Advised settings</source>
        <translation>Empfohlene Einstellungen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Run before and after</source>
        <translation>Vorher und nachher ausführen</translation>
    </message>
    <message>
        <source>run the scenario first, with some hundreds of calls</source>
        <translation>führen Sie das Szenario zuerst mit einigen hundert Aufrufen aus</translation>
    </message>
    <message>
        <source>No advice yet: %1.</source>
        <translation>Noch keine Empfehlung: %1.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>The advice as code</source>
        <translation>Die Empfehlung als Code</translation>
    </message>
    <message>
        <source>Working out the advice…</source>
        <translation>Empfehlung wird ermittelt…</translation>
    </message>
</context>
<context>
    <name>stallscope::AuditPage</name>
    <message>
        <source>Audit idempotency</source>
        <translation>Idempotenz prüfen</translation>
    </message>
    <message>
        <source>Sends real writes to test whether the request above is safe to repeat with the same idempotency key. It asks before sending. Give a URL that returns a count, such as the number of orders, to get proof instead of a guess from the replies.</source>
        <translation>Prüft mit echten Schreibzugriffen, ob sich die obige Anfrage mit demselben Idempotenzschlüssel sicher wiederholen lässt. Vor dem Senden wird nachgefragt. Geben Sie eine URL an, die eine Anzahl liefert, etwa die der Bestellungen, um einen Beweis statt einer Vermutung anhand der Antworten zu erhalten.</translation>
    </message>
    <message>
        <source>Count URL</source>
        <translation>Zähl-URL</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Another body</source>
        <translation>Anderer Body</translation>
    </message>
    <message>
        <source>default: adds a field</source>
        <translation>Standard: fügt ein Feld hinzu</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
</context>
<context>
    <name>stallscope::BarDelegate</name>
    <message>
        <source>%1 limit</source>
        <translation>Limit %1</translation>
    </message>
    <message>
        <source>injected %1</source>
        <translation>injiziert: %1</translation>
    </message>
    <message>
        <source>stored reply</source>
        <translation>gespeicherte Antwort</translation>
    </message>
    <message>
        <source>Retry-After %1</source>
        <translation>Retry-After %1</translation>
    </message>
    <message>
        <source>Call %1, attempt %2, from %3</source>
        <translation>Aufruf %1, Versuch %2, ab %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Server, %1: %2</source>
        <translation>Server, %1: %2</translation>
    </message>
</context>
<context>
    <name>stallscope::BodyEditor</name>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>Multipart form</source>
        <translation>Multipart-Formular</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Kind of body</source>
        <translation>Art des Bodys</translation>
    </message>
    <message>
        <source>JSON or text</source>
        <translation>JSON oder Text</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>No body</source>
        <translation>Kein Body</translation>
    </message>
    <message>
        <source>Format JSON</source>
        <translation>JSON formatieren</translation>
    </message>
</context>
<context>
    <name>stallscope::BreakdownView</name>
    <message>
        <source>Breakdown</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Gruppieren nach</translation>
    </message>
    <message>
        <source>Open a row to list its calls.</source>
        <translation>Öffnen Sie eine Zeile, um ihre Aufrufe zu sehen.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keiner)</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Langsamster</translation>
    </message>
    <message>
        <source>Grouping the calls…</source>
        <translation>Aufrufe werden gruppiert…</translation>
    </message>
</context>
<context>
    <name>stallscope::CausePage</name>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Nothing went wrong in any trial.</source>
        <translation>In keiner Probe ging etwas schief.</translation>
    </message>
    <message>
        <source>The cause is unknown.</source>
        <translation>Die Ursache ist unbekannt.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>X axis: %1. Y axis: how long the attempt took. Crosses mark the bad attempts.</source>
        <translation>Waagerecht: %1. Senkrecht: Dauer des Versuchs. Kreuze sind die gestörten Versuche.</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>Check it yourself</source>
        <translation>Selbst prüfen</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Copy for a ticket</source>
        <translation>Für ein Ticket kopieren</translation>
    </message>
    <message numerus="yes">
        <source>Show the %n call(s)</source>
        <translation>
            <numerusform>Den %n Aufruf zeigen</numerusform>
            <numerusform>Die %n Aufrufe zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Diagnose it</source>
        <translation>Diagnostizieren</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Try the change</source>
        <translation>Änderung ausprobieren</translation>
    </message>
    <message>
        <source>Sets %1, runs again, and compares</source>
        <translation>Setzt %1, führt erneut aus und vergleicht</translation>
    </message>
    <message>
        <source>Also considered</source>
        <translation>Ebenfalls erwogen</translation>
    </message>
    <message>
        <source>%1: show its evidence</source>
        <translation>%1: Belege zeigen</translation>
    </message>
    <message>
        <source>Ruled out. %1</source>
        <translation>Ausgeschlossen. %1</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>the cause is here</source>
        <translation>hier liegt die Ursache</translation>
    </message>
    <message>
        <source>the cause may be here</source>
        <translation>hier könnte die Ursache liegen</translation>
    </message>
</context>
<context>
    <name>stallscope::ComparePage</name>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Runs the scenario once for each value, one after another and with one seed.</source>
        <translation>Führt das Szenario für jeden Wert einmal aus, nacheinander und mit demselben Seed.</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Saved runs…</source>
        <translation>Gespeicherte Läufe…</translation>
    </message>
    <message>
        <source>Choose from 2 to %1 runs.</source>
        <translation>Wählen Sie 2 bis %1 Läufe.</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Reports (*.html *.md)</source>
        <translation>Berichte (*.html *.md)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Runs (*.json)</source>
        <translation>Läufe (*.json)</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Wird geschrieben…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nachher</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>stallscope::ConnectionsView</name>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation>
            <numerusform>%n Anfrage</numerusform>
            <numerusform>%n Anfragen</numerusform>
        </translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Call %1, attempt %2: %3</source>
        <translation>Aufruf %1, Versuch %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>stallscope::DetailsPane</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Call %1, attempt %2</source>
        <translation>Aufruf %1, Versuch %2</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Aufruf %1</translation>
    </message>
    <message>
        <source>Select a call or an attempt.</source>
        <translation>Wählen Sie einen Aufruf oder Versuch.</translation>
    </message>
    <message>
        <source>[Dropped by the injected fault. The server sent:]</source>
        <translation>[Von der injizierten Störung verworfen. Der Server sendete:]</translation>
    </message>
    <message>
        <source>[No response.]</source>
        <translation>[Keine Antwort.]</translation>
    </message>
    <message>
        <source>[This arrived, and is unfinished or not HTTP:]</source>
        <translation>[Dies kam an und ist unvollständig oder kein HTTP:]</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Body</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>As sent</source>
        <translation>Wie gesendet</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>Match %1 of %2</source>
        <translation>Treffer %1 von %2</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Show the timeline</source>
        <translation>Zeitleiste zeigen</translation>
    </message>
</context>
<context>
    <name>stallscope::DiagnosePage</name>
    <message>
        <source>Diagnose</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Reproduces the trouble, and finds its cause by changing one thing at a time. It takes about a minute. Open a trial to see its calls.</source>
        <translation>Stellt die Störung nach und findet ihre Ursache, indem jeweils nur eine Sache geändert wird. Das dauert etwa eine Minute. Öffnen Sie eine Probe, um ihre Aufrufe zu sehen.</translation>
    </message>
    <message>
        <source>Most requests to send</source>
        <translation>Höchstzahl der Anfragen</translation>
    </message>
    <message>
        <source>1500, or 300 for a write</source>
        <translation>1500, bei Schreibzugriffen 300</translation>
    </message>
</context>
<context>
    <name>stallscope::DistributionChart</name>
    <message>
        <source>Within %1:</source>
        <translation>Innerhalb von %1:</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Latency distribution</source>
        <translation>Latenzverteilung</translation>
    </message>
    <message>
        <source>Latency of all calls</source>
        <translation>Latenz aller Aufrufe</translation>
    </message>
</context>
<context>
    <name>stallscope::Draft</name>
    <message>
        <source>%1 is defined twice</source>
        <translation>%1 ist doppelt definiert</translation>
    </message>
    <message>
        <source>captured by %1</source>
        <translation>erfasst von %1</translation>
    </message>
    <message>
        <source>the call&apos;s number</source>
        <translation>die Nummer des Aufrufs</translation>
    </message>
    <message>
        <source>the built-in server</source>
        <translation>der eingebaute Server</translation>
    </message>
    <message>
        <source>a new UUID for each call</source>
        <translation>eine neue UUID für jeden Aufruf</translation>
    </message>
    <message>
        <source>the call&apos;s start, in ISO 8601</source>
        <translation>der Beginn des Aufrufs, in ISO 8601</translation>
    </message>
    <message>
        <source>the call&apos;s start, in seconds since 1970</source>
        <translation>der Beginn des Aufrufs, in Sekunden seit 1970</translation>
    </message>
    <message>
        <source>the call&apos;s start, in milliseconds since 1970</source>
        <translation>der Beginn des Aufrufs, in Millisekunden seit 1970</translation>
    </message>
    <message>
        <source>a whole number from 0 to 1000</source>
        <translation>eine ganze Zahl von 0 bis 1000</translation>
    </message>
</context>
<context>
    <name>stallscope::DraftKeeper</name>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Szenarien (*.toml)</translation>
    </message>
    <message>
        <source>the last draft cannot be restored: %1</source>
        <translation>der letzte Entwurf lässt sich nicht wiederherstellen: %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>The request and settings in this tab are not saved, and would be lost.</source>
        <translation>Anfrage und Einstellungen in diesem Reiter sind nicht gespeichert und gingen verloren.</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and has been read again.</source>
        <translation>%1 wurde auf der Platte geändert und neu eingelesen.</translation>
    </message>
    <message>
        <source>The credentials that are typed into this tab are not saved, and would be lost. Its other edits come back at the next start.</source>
        <translation>Die in diesem Tab eingegebenen Zugangsdaten sind nicht gespeichert und gingen verloren. Die übrigen Änderungen sind beim nächsten Start wieder da.</translation>
    </message>
    <message>
        <source>%1 cannot be opened any more. This is the tab&apos;s last draft, without its credentials.</source>
        <translation>%1 lässt sich nicht mehr öffnen. Dies ist der letzte Entwurf des Tabs, ohne seine Zugangsdaten.</translation>
    </message>
</context>
<context>
    <name>stallscope::DrillPage</name>
    <message>
        <source>Drill</source>
        <translation>Drill</translation>
    </message>
    <message>
        <source>Runs your command once for each of a series of faults, and measures its timeouts and retries. Stallscope answers every request itself, and forwards none to the real server.</source>
        <translation>Führt Ihren Befehl für jede Störung einer Reihe einmal aus und misst seine Timeouts und Wiederholungen. Stallscope beantwortet jede Anfrage selbst und leitet keine an den echten Server weiter.</translation>
    </message>
    <message>
        <source>The program&apos;s policy</source>
        <translation>Richtlinie des Programms</translation>
    </message>
    <message>
        <source>Open as a scenario</source>
        <translation>Als Szenario öffnen</translation>
    </message>
    <message>
        <source>Save as a preset…</source>
        <translation>Als Vorgabe speichern…</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Szenarien (*.toml)</translation>
    </message>
    <message>
        <source>Something is still running; stop it first.</source>
        <translation>Es läuft noch etwas; stoppen Sie es zuerst.</translation>
    </message>
    <message>
        <source>Type the command to drill.</source>
        <translation>Geben Sie den Befehl für den Drill ein.</translation>
    </message>
    <message>
        <source>it must be at least 100ms</source>
        <translation>es müssen mindestens 100ms sein</translation>
    </message>
    <message>
        <source>Only requests</source>
        <translation>Nur Anfragen</translation>
    </message>
    <message>
        <source>Allow connections to</source>
        <translation>Verbindungen erlauben zu</translation>
    </message>
    <message>
        <source>Use recorded replies…</source>
        <translation>Aufgezeichnete Antworten…</translation>
    </message>
    <message>
        <source>Replies: %1</source>
        <translation>Antworten: %1</translation>
    </message>
    <message>
        <source>Wait up to</source>
        <translation>Warten bis zu</translation>
    </message>
    <message>
        <source>Copy for a ticket</source>
        <translation>Für ein Ticket kopieren</translation>
    </message>
</context>
<context>
    <name>stallscope::EditorPane</name>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Find a setting</source>
        <translation>Einstellung suchen</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Auth</source>
        <translation>Anmeldung</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Body</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Erfassen</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Variables of this scenario only. They override the environment&apos;s variables of the same name.</source>
        <translation>Variablen nur für dieses Szenario. Sie haben Vorrang vor gleichnamigen Variablen der Umgebung.</translation>
    </message>
    <message>
        <source>Redirects and more</source>
        <translation>Umleitungen und mehr</translation>
    </message>
    <message>
        <source>Name and notes</source>
        <translation>Name und Notizen</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Client</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>Zeitlimits</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>Breaker</translation>
    </message>
    <message>
        <source>Idempotency</source>
        <translation>Idempotenz</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Calls to make</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>A simulated fleet</source>
        <translation>Eine simulierte Flotte</translation>
    </message>
    <message>
        <source>Against any server</source>
        <translation>Gegen jeden Server</translation>
    </message>
    <message>
        <source>In the lab</source>
        <translation>Im Labor</translation>
    </message>
    <message>
        <source>Checks, one on each line</source>
        <translation>Prüfungen, eine je Zeile</translation>
    </message>
    <message>
        <source>Send the request to the lab</source>
        <translation>Anfrage ans Labor senden</translation>
    </message>
    <message>
        <source>Puts {{lab}} in place of the URL&apos;s host</source>
        <translation>Ersetzt den Host der URL durch {{lab}}</translation>
    </message>
    <message>
        <source>Serve the lab to another client</source>
        <translation>Labor für einen anderen Client starten</translation>
    </message>
    <message>
        <source>Starts the lab by itself, and draws what any program does to it</source>
        <translation>Startet das Labor allein und zeichnet, was ein beliebiges Programm damit tut</translation>
    </message>
    <message>
        <source>Saves values from the response for scenarios that list this one under &quot;Log in first&quot;. For example, name one token and take it from json.access_token or header.Location.</source>
        <translation>Speichert Werte aus der Antwort für Szenarien, die dieses unter „Zuerst anmelden“ aufführen. Nennen Sie zum Beispiel einen Wert token und entnehmen Sie ihn aus json.access_token oder header.Location.</translation>
    </message>
</context>
<context>
    <name>stallscope::EnvironmentsPage</name>
    <message>
        <source>Environments</source>
        <translation>Umgebungen</translation>
    </message>
    <message>
        <source>Variables such as base, which scenarios use as {{base}}. They are saved in stallscope.toml; credentials among them go to the keychain.</source>
        <translation>Variablen wie base, die Szenarien als {{base}} verwenden. Sie stehen in stallscope.toml; Zugangsdaten darunter kommen in den Schlüsselbund.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>Noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>In every environment</source>
        <translation>In jeder Umgebung</translation>
    </message>
    <message>
        <source>An environment&apos;s name may hold only letters, digits, _ and -.</source>
        <translation>Der Name einer Umgebung darf nur Buchstaben, Ziffern, _ und - enthalten.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>stallscope::EvidenceTab</name>
    <message>
        <source>Import a request…</source>
        <translation>Anfrage importieren…</translation>
    </message>
    <message>
        <source>These are the timings that the browser recorded. You can also send one of its requests again.</source>
        <translation>Dies sind die vom Browser aufgezeichneten Zeiten. Sie können auch eine seiner Anfragen erneut senden.</translation>
    </message>
    <message>
        <source>Give its log format…</source>
        <translation>Log-Format angeben…</translation>
    </message>
    <message>
        <source>If this is nginx&apos;s log in a format of your own, Stallscope can read it by that log_format.</source>
        <translation>Ist dies ein nginx-Log in einem eigenen Format, kann Stallscope es anhand dieses log_format lesen.</translation>
    </message>
    <message>
        <source>Log format</source>
        <translation>Log-Format</translation>
    </message>
    <message>
        <source>The text of nginx&apos;s log_format, on one line:</source>
        <translation>Der Text von nginx&apos; log_format, in einer Zeile:</translation>
    </message>
</context>
<context>
    <name>stallscope::ExperimentPage</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
</context>
<context>
    <name>stallscope::ExportMenu</name>
    <message>
        <source>Ex&amp;port</source>
        <translation>Ex&amp;portieren</translation>
    </message>
    <message>
        <source>Copy the summary for a &amp;ticket</source>
        <translation>Übersicht für ein &amp;Ticket kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copy as a &amp;curl command</source>
        <translation>Als &amp;curl-Befehl kopieren</translation>
    </message>
    <message>
        <source>&amp;Markdown summary…</source>
        <translation>&amp;Markdown-Übersicht…</translation>
    </message>
    <message>
        <source>&amp;HTML report…</source>
        <translation>&amp;HTML-Bericht…</translation>
    </message>
    <message>
        <source>H&amp;AR…</source>
        <translation>H&amp;AR…</translation>
    </message>
    <message>
        <source>CS&amp;V…</source>
        <translation>CS&amp;V…</translation>
    </message>
    <message>
        <source>c&amp;url command…</source>
        <translation>c&amp;url-Befehl…</translation>
    </message>
    <message>
        <source>&amp;Go client…</source>
        <translation>&amp;Go-Client…</translation>
    </message>
    <message>
        <source>&amp;k6 script…</source>
        <translation>&amp;k6-Skript…</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>%1 as PNG…</source>
        <translation>%1 als PNG…</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Run file…</source>
        <translation>&amp;Laufdatei…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Latency per attempt</source>
        <translation>Latenz je Versuch</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Pool reuse</source>
        <translation>Pool-Nutzung</translation>
    </message>
    <message>
        <source>Bring &quot;%1&quot; into view first.</source>
        <translation>Zeigen Sie zuerst „%1“ an.</translation>
    </message>
    <message>
        <source>&amp;Lab that repeats it…</source>
        <translation>La&amp;bor, das es nachstellt…</translation>
    </message>
    <message>
        <source>Python, with re&amp;quests…</source>
        <translation>Python, mit re&amp;quests…</translation>
    </message>
    <message>
        <source>Python, with http&amp;x…</source>
        <translation>Python, mit http&amp;x…</translation>
    </message>
    <message>
        <source>&amp;Node.js, with undici…</source>
        <translation>&amp;Node.js, mit undici…</translation>
    </message>
    <message>
        <source>&amp;Java, with OkHttp…</source>
        <translation>&amp;Java, mit OkHttp…</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Wird geschrieben…</translation>
    </message>
</context>
<context>
    <name>stallscope::FindingList</name>
    <message>
        <source>Sets %1</source>
        <translation>Setzt %1</translation>
    </message>
    <message>
        <source>Show the attempts</source>
        <translation>Versuche zeigen</translation>
    </message>
</context>
<context>
    <name>stallscope::FleetCharts</name>
    <message>
        <source>Offered load per second</source>
        <translation>Angebotene Last je Sekunde</translation>
    </message>
    <message>
        <source>Useful work per second</source>
        <translation>Nützliche Arbeit je Sekunde</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Latency, p99</source>
        <translation>Latenz, p99</translation>
    </message>
    <message>
        <source>capacity</source>
        <translation>Kapazität</translation>
    </message>
</context>
<context>
    <name>stallscope::HiddenValues</name>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Use as a variable</source>
        <translation>Als Variable verwenden</translation>
    </message>
    <message>
        <source>Shows the value on screen only. It is still never written to a file.</source>
        <translation>Zeigt den Wert nur auf dem Bildschirm. In eine Datei wird er weiterhin nie geschrieben.</translation>
    </message>
    <message>
        <source>A credential is hidden.</source>
        <translation>Zugangsdaten sind verborgen.</translation>
    </message>
    <message>
        <source>Hidden: %1</source>
        <translation>Verborgen: %1</translation>
    </message>
</context>
<context>
    <name>stallscope::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>URL, verdict, finding, date or request id</source>
        <translation>URL, Fazit, Befund, Datum oder Anfrage-ID</translation>
    </message>
    <message>
        <source>Past runs</source>
        <translation>Frühere Läufe</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Erneut starten</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n run(s) for good?</source>
        <translation>
            <numerusform>%n Lauf endgültig löschen?</numerusform>
            <numerusform>%n Läufe endgültig löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Fazit</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s), %1</source>
        <translation>
            <numerusform>%n Lauf, %1</numerusform>
            <numerusform>%n Läufe, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The newest %1 are shown; search for the rest.</source>
        <translation>Die neuesten %1 werden gezeigt; die übrigen finden Sie über die Suche.</translation>
    </message>
    <message>
        <source>Started (UTC)</source>
        <translation>Beginn (UTC)</translation>
    </message>
    <message>
        <source>Every run is kept here, without its credentials. Beyond %1 the oldest unpinned runs are deleted. Press Enter to search all calls for a request id or idempotency key.</source>
        <translation>Jeder Lauf wird hier ohne seine Zugangsdaten aufbewahrt. Über %1 werden die ältesten nicht angehefteten Läufe gelöscht. Die Eingabetaste sucht in allen Aufrufen nach einer Anfrage-ID oder einem Idempotenzschlüssel.</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
</context>
<context>
    <name>stallscope::InspectPage</name>
    <message>
        <source>Stuck processes</source>
        <translation>Hängende Prozesse</translation>
    </message>
    <message>
        <source>Your processes that have connections, the most suspect first. Looking stops nothing and sends nothing.</source>
        <translation>Ihre Prozesse mit Verbindungen, die verdächtigsten zuerst. Dabei wird nichts angehalten und nichts gesendet.</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Prozesse</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Its most suspect connection</source>
        <translation>Verdächtigste Verbindung</translation>
    </message>
    <message>
        <source>None of your processes is waiting on a connection.</source>
        <translation>Keiner Ihrer Prozesse wartet auf einer Verbindung.</translation>
    </message>
    <message>
        <source>Copy for a ticket</source>
        <translation>Für ein Ticket kopieren</translation>
    </message>
</context>
<context>
    <name>stallscope::KeysPage</name>
    <message>
        <source>Key store</source>
        <translation>Schlüsselspeicher</translation>
    </message>
    <message>
        <source>Idempotency keys that runs have reserved (claimed), in the store set by idempotency.store or else in the local one. Clearing a claim lets its key be sent again.</source>
        <translation>Von Läufen reservierte Idempotenzschlüssel, im Speicher aus idempotency.store, sonst im lokalen. Wird eine Reservierung aufgehoben, kann ihr Schlüssel erneut gesendet werden.</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Reservierungen</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Clear claim…</source>
        <translation>Reservierung aufheben…</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>%1 wird abgefragt…</translation>
    </message>
    <message numerus="yes">
        <source>%n claim(s) in %1</source>
        <translation>
            <numerusform>%n Reservierung in %1</numerusform>
            <numerusform>%n Reservierungen in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n claim(s)? If the server has done the work, sending the key again may do it twice.</source>
        <translation>
            <numerusform>%n Reservierung aufheben? Hat der Server den Vorgang schon ausgeführt, kann erneutes Senden des Schlüssels ihn doppelt ausführen.</numerusform>
            <numerusform>%n Reservierungen aufheben? Hat der Server den Vorgang schon ausgeführt, kann erneutes Senden des Schlüssels ihn doppelt ausführen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Aufheben</translation>
    </message>
</context>
<context>
    <name>stallscope::LatencyChart</name>
    <message>
        <source>Latency per attempt</source>
        <translation>Latenz je Versuch</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>reused</source>
        <translation>wiederverw.</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>Call %1, attempt %2: %3</source>
        <translation>Aufruf %1, Versuch %2: %3</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Was das Diagramm zeigt</translation>
    </message>
    <message>
        <source>Time to the first event</source>
        <translation>Zeit bis zum ersten Ereignis</translation>
    </message>
    <message>
        <source>Longest gap between events</source>
        <translation>Längste Pause zwischen Ereignissen</translation>
    </message>
    <message>
        <source>succeeded</source>
        <translation>erfolgreich</translation>
    </message>
</context>
<context>
    <name>stallscope::MainWindow</name>
    <message>
        <source>Calls done</source>
        <translation>Beendete Aufrufe</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save scenario</source>
        <translation>Szenario &amp;speichern</translation>
    </message>
    <message>
        <source>Save scenario &amp;as…</source>
        <translation>Szenario speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;URL</source>
        <translation>&amp;URL</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;Headers and body</source>
        <translation>&amp;Header und Body</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Paste a curl command</source>
        <translation>curl-Befehl &amp;einfügen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stoppen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Stallscope</source>
        <translation>Ü&amp;ber Stallscope</translation>
    </message>
    <message>
        <source>About Stallscope</source>
        <translation>Über Stallscope</translation>
    </message>
    <message>
        <source>Stallscope %1 shows why HTTP calls hang, retry or charge twice.

It uses Qt %2, with Qt Charts under the GPLv3. Its German and Chinese are model-translated.</source>
        <translation>Stallscope %1 zeigt, warum HTTP-Aufrufe hängen, wiederholt werden oder doppelt abbuchen.

Es verwendet Qt %2, mit Qt Charts unter der GPLv3. Die deutsche und die chinesische Fassung wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>&amp;Zeitleiste</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Connections</source>
        <translation>&amp;Verbindungen</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit all</source>
        <translation>&amp;Alles zeigen</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;System colours</source>
        <translation>&amp;Systemfarben</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>&amp;Probe the idle timeout</source>
        <translation>&amp;Leerlauf-Timeout messen</translation>
    </message>
    <message>
        <source>&amp;Audit idempotency</source>
        <translation>&amp;Idempotenz prüfen</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>V&amp;erlauf</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>&amp;Secrets</source>
        <translation>&amp;Geheimnisse</translation>
    </message>
    <message>
        <source>&amp;Key store</source>
        <translation>&amp;Schlüsselspeicher</translation>
    </message>
    <message>
        <source>&amp;Diagnose</source>
        <translation>&amp;Diagnose</translation>
    </message>
    <message>
        <source>Ad&amp;vice</source>
        <translation>&amp;Empfehlung</translation>
    </message>
    <message>
        <source>logged in at %1</source>
        <translation>angemeldet um %1</translation>
    </message>
    <message>
        <source>&amp;New request</source>
        <translation>&amp;Neue Anfrage</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Import as a workspace…</source>
        <translation>Als Arbeitsbereich &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Close the tab</source>
        <translation>&amp;Reiter schließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Close the &amp;workspace</source>
        <translation>&amp;Arbeitsbereich schließen</translation>
    </message>
    <message>
        <source>Find a &amp;setting</source>
        <translation>&amp;Einstellung suchen</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Find in the result</source>
        <translation>Im Ergebnis &amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Environments</source>
        <translation>&amp;Umgebungen</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Run &amp;all</source>
        <translation>&amp;Alle starten</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Return</source>
        <translation>Ctrl+Shift+Return</translation>
    </message>
    <message>
        <source>&amp;Forget logins</source>
        <translation>Anmeldungen &amp;vergessen</translation>
    </message>
    <message>
        <source>&amp;Watch a program…</source>
        <translation>Programm &amp;beobachten…</translation>
    </message>
    <message>
        <source>&amp;Drill a program…</source>
        <translation>Programm d&amp;rillen…</translation>
    </message>
    <message>
        <source>Serve the &amp;lab to another client</source>
        <translation>&amp;Labor für einen anderen Client starten</translation>
    </message>
    <message>
        <source>&amp;Breakdown</source>
        <translation>&amp;Gruppen</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>&amp;Nächster Reiter</translation>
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
        <translation>V&amp;origer Reiter</translation>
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
        <translation>&amp;Seitenleiste</translation>
    </message>
    <message>
        <source>Simulate the &amp;fleet</source>
        <translation>&amp;Flotte simulieren</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Beispiele</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>Beispiel: %1</translation>
    </message>
    <message>
        <source>New OAuth 2 client credentials &amp;login</source>
        <translation>Neue An&amp;meldung mit OAuth 2 Client Credentials</translation>
    </message>
    <message>
        <source>Open by na&amp;me…</source>
        <translation>Nac&amp;h Namen öffnen…</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Undo the &amp;deletion of a request</source>
        <translation>Ge&amp;löschte Anfrage wiederherstellen</translation>
    </message>
    <message>
        <source>Start &amp;page</source>
        <translation>Sta&amp;rtseite</translation>
    </message>
    <message>
        <source>Inspect a p&amp;rocess</source>
        <translation>&amp;Prozess untersuchen</translation>
    </message>
    <message>
        <source>Request and polic&amp;y</source>
        <translation>Anfrage und &amp;Richtlinie</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Run all sent this request as it is saved. Save or undo its edits, and run it again.</source>
        <translation>„Alle starten“ hat diese Anfrage so gesendet, wie sie gespeichert ist. Speichern oder verwerfen Sie die Änderungen, und starten Sie sie erneut.</translation>
    </message>
    <message>
        <source>An export is still being written, and would be lost.</source>
        <translation>Ein Export wird noch geschrieben und ginge verloren.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Tab: %1</source>
        <translation>Tab: %1</translation>
    </message>
</context>
<context>
    <name>stallscope::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Kapitel</translation>
    </message>
</context>
<context>
    <name>stallscope::NeededStepsView</name>
    <message>
        <source>Requests sent first</source>
        <translation>Vorab gesendete Anfragen</translation>
    </message>
    <message>
        <source>This request is not counted in the run&apos;s figures.</source>
        <translation>Diese Anfrage zählt nicht zu den Zahlen des Laufs.</translation>
    </message>
</context>
<context>
    <name>stallscope::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>stallscope::OccupancyChart</name>
    <message>
        <source>Connections over time</source>
        <translation>Verbindungen im Zeitverlauf</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>belegt</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>untätig</translation>
    </message>
    <message>
        <source>At %1: %2 open, %3 busy, %4 idle</source>
        <translation>Bei %1: %2 offen, %3 belegt, %4 untätig</translation>
    </message>
</context>
<context>
    <name>stallscope::OpenWorkspace</name>
    <message>
        <source>there is no such folder</source>
        <translation>diesen Ordner gibt es nicht</translation>
    </message>
</context>
<context>
    <name>stallscope::Opener</name>
    <message>
        <source>Open a folder as a workspace</source>
        <translation>Ordner als Arbeitsbereich öffnen</translation>
    </message>
    <message>
        <source>Choose the requests, and any files of environments</source>
        <translation>Wählen Sie die Anfragen und etwaige Umgebungsdateien</translation>
    </message>
    <message>
        <source>Requests and environments (*.http *.rest *.har *.json)</source>
        <translation>Anfragen und Umgebungen (*.http *.rest *.har *.json)</translation>
    </message>
    <message>
        <source>Choose an empty folder for the workspace</source>
        <translation>Wählen Sie einen leeren Ordner für den Arbeitsbereich</translation>
    </message>
    <message>
        <source>the clipboard holds no curl command</source>
        <translation>die Zwischenablage enthält keinen curl-Befehl</translation>
    </message>
</context>
<context>
    <name>stallscope::PairTable</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Zeile entfernen</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
</context>
<context>
    <name>stallscope::PoolChart</name>
    <message>
        <source>Pool reuse</source>
        <translation>Pool-Nutzung</translation>
    </message>
    <message>
        <source>reused</source>
        <translation>wiederverw.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>waited</source>
        <translation>gewartet</translation>
    </message>
    <message>
        <source>Attempts begun from %1 to %2
Reused: %3
New: %4
Waited: %5</source>
        <translation>Von %1 bis %2 begonnene Versuche
Wiederverwendet: %3
Neu: %4
Gewartet: %5</translation>
    </message>
</context>
<context>
    <name>stallscope::ProbePage</name>
    <message>
        <source>Probe the idle timeout</source>
        <translation>Leerlauf-Timeout messen</translation>
    </message>
    <message>
        <source>Finds how long the server at the URL above keeps an idle connection. It sends only reads, a few dozen at most.</source>
        <translation>Ermittelt, wie lange der Server unter der obigen URL eine untätige Verbindung offen hält. Gesendet werden nur Lesezugriffe, höchstens einige Dutzend.</translation>
    </message>
    <message>
        <source>Longest idle time</source>
        <translation>Längster Leerlauf</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Set the idle timeout to %1</source>
        <translation>Leerlauf-Timeout auf %1 setzen</translation>
    </message>
</context>
<context>
    <name>stallscope::RequestBar</name>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>https://api.example.com/orders, or paste a curl command</source>
        <translation>https://api.example.com/orders, oder einen curl-Befehl einfügen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Diagnose</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Reproduces the trouble, and finds its cause by trials</source>
        <translation>Stellt die Störung nach und findet ihre Ursache durch Proben</translation>
    </message>
</context>
<context>
    <name>stallscope::ResultsPage</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Hits %1, misses %2, waits %3</source>
        <translation>Treffer %1, Fehlgriffe %2, gewartet %3</translation>
    </message>
    <message>
        <source>succeeded</source>
        <translation>erfolgreich</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>reuse</source>
        <translation>wiederverwendet</translation>
    </message>
    <message>
        <source>The slowest call took %1</source>
        <translation>Der langsamste Aufruf dauerte %1</translation>
    </message>
    <message>
        <source>attempts per call</source>
        <translation>Versuche je Aufruf</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message numerus="yes">
        <source>effect(s) in the lab</source>
        <translation>
            <numerusform>Effekt im Labor</numerusform>
            <numerusform>Effekte im Labor</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stallscope::RunAllTab</name>
    <message>
        <source>Run all</source>
        <translation>Alle starten</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Running the scenarios as they are saved…</source>
        <translation>Die Szenarien laufen so, wie sie gespeichert sind…</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n scenario(s) passed.</source>
        <translation>
            <numerusform>%1 von %n Szenario bestanden.</numerusform>
            <numerusform>%1 von %n Szenarien bestanden.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>stallscope::RunCoordinator</name>
    <message>
        <source>Something is still running; stop it first.</source>
        <translation>Es läuft noch etwas; stoppen Sie es zuerst.</translation>
    </message>
    <message>
        <source>the run was not kept in the history: %1</source>
        <translation>der Lauf wurde nicht im Verlauf abgelegt: %1</translation>
    </message>
</context>
<context>
    <name>stallscope::RunView</name>
    <message>
        <source>Call %1: %2</source>
        <translation>Aufruf %1: %2</translation>
    </message>
    <message>
        <source>Listing the connections…</source>
        <translation>Verbindungen werden aufgelistet…</translation>
    </message>
</context>
<context>
    <name>stallscope::ScenarioDocument</name>
    <message>
        <source>Another program has changed %1, and it cannot be read now. Saving would lose those changes.</source>
        <translation>Ein anderes Programm hat %1 geändert, und die Datei ist jetzt nicht lesbar. Beim Speichern gingen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
</context>
<context>
    <name>stallscope::ScenarioTab</name>
    <message>
        <source>Move to the keychain</source>
        <translation>In den Schlüsselbund</translation>
    </message>
    <message>
        <source>Your own values override the preset for: %1.</source>
        <translation>Ihre eigenen Werte haben Vorrang vor der Vorgabe bei: %1.</translation>
    </message>
    <message>
        <source>Not carried over: %1</source>
        <translation>Nicht übernommen: %1</translation>
    </message>
    <message>
        <source>Set %1.</source>
        <translation>Gesetzt: %1.</translation>
    </message>
    <message>
        <source>You have edited the scenario since this run. Run the edited one with the cure?</source>
        <translation>Sie haben das Szenario seit diesem Lauf bearbeitet. Das bearbeitete mit der Abhilfe ausführen?</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>The editor now has this run&apos;s %1.</source>
        <translation>Der Editor hat nun aus diesem Lauf: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The request holds %n credential(s) in plain text. Credentials moved to the keychain are still there after a restart.</source>
        <translation>
            <numerusform>Die Anfrage enthält %n Geheimnis im Klartext. Im Schlüsselbund übersteht es einen Neustart.</numerusform>
            <numerusform>Die Anfrage enthält %n Geheimnisse im Klartext. Im Schlüsselbund überstehen sie einen Neustart.</numerusform>
        </translation>
    </message>
    <message>
        <source>the environment %1</source>
        <translation>Umgebung %1</translation>
    </message>
    <message>
        <source>This result was made with %1</source>
        <translation>Dieses Ergebnis entstand mit: %1</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>kein %1</translation>
    </message>
    <message>
        <source>Run it first</source>
        <translation>Zuerst ausführen</translation>
    </message>
    <message>
        <source>{{%1}} is not defined, and nothing was sent. %2 captures it.</source>
        <translation>{{%1}} ist nicht definiert; es wurde nichts gesendet. %2 erfasst diesen Wert.</translation>
    </message>
    <message>
        <source>Save this scenario. Any scenario that lists it under &quot;Log in first&quot; can then use {{%1}}.</source>
        <translation>Speichern Sie dieses Szenario. Jedes Szenario, das es unter „Zuerst anmelden“ aufführt, kann dann {{%1}} verwenden.</translation>
    </message>
    <message>
        <source>Request and policy</source>
        <translation>Anfrage und Richtlinie</translation>
    </message>
    <message>
        <source>Use the run&apos;s settings</source>
        <translation>Einstellungen des Laufs übernehmen</translation>
    </message>
    <message>
        <source>This replaces what the editor now has for: %1.</source>
        <translation>Das ersetzt, was der Editor jetzt hierfür enthält: %1.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>stallscope::ScriptEditor</name>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
</context>
<context>
    <name>stallscope::SecretsPage</name>
    <message>
        <source>Secrets</source>
        <translation>Geheimnisse</translation>
    </message>
    <message>
        <source>Credentials in the system keychain. Write {{secret.NAME}} in a URL, a header, a body or the Auth section. Stallscope asks before it sends a secret to a host that is not listed for it.</source>
        <translation>Zugangsdaten im Schlüsselbund des Systems. Schreiben Sie {{secret.NAME}} in eine URL, einen Header, einen Body oder den Abschnitt Auth. Stallscope fragt nach, bevor es ein Geheimnis an einen Host sendet, der nicht dafür eingetragen ist.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>default: the first host it is sent to</source>
        <translation>Standard: der erste Host, an den es geht</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>in memory, until you quit</source>
        <translation>im Arbeitsspeicher, bis zum Beenden</translation>
    </message>
    <message>
        <source>in the keychain</source>
        <translation>im Schlüsselbund</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>the credential is empty</source>
        <translation>die Zugangsdaten sind leer</translation>
    </message>
    <message>
        <source>Replace the secret %1?</source>
        <translation>Das Geheimnis %1 ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Delete the secret %1 for good?</source>
        <translation>Das Geheimnis %1 endgültig löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>stallscope::Section</name>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
</context>
<context>
    <name>stallscope::SettingChoice</name>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
</context>
<context>
    <name>stallscope::SettingRow</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Reset to the default: %1</source>
        <translation>Auf den Standard zurücksetzen: %1</translation>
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
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>New request</source>
        <translation>Neue Anfrage</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Run all</source>
        <translation>Alle starten</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Watch a program</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Inspect a process</source>
        <translation>Prozess untersuchen</translation>
    </message>
    <message>
        <source>Simulate a fleet</source>
        <translation>Flotte simulieren</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
</context>
<context>
    <name>stallscope::SimulatePage</name>
    <message>
        <source>Simulate the fleet</source>
        <translation>Flotte simulieren</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>Richtlinien</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>to compare, such as 1, 2, 3</source>
        <translation>zum Vergleich, etwa 1, 2, 3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Apply: %1</source>
        <translation>Übernehmen: %1</translation>
    </message>
</context>
<context>
    <name>stallscope::Simulation</name>
    <message>
        <source>Simulated %1 of %2</source>
        <translation>%1 von %2 simuliert</translation>
    </message>
    <message>
        <source>Trying %1</source>
        <translation>Versuche %1</translation>
    </message>
</context>
<context>
    <name>stallscope::StartTab</name>
    <message>
        <source>What do you have?</source>
        <translation>Was liegt Ihnen vor?</translation>
    </message>
    <message>
        <source>A URL, or paste a curl command</source>
        <translation>Eine URL, oder curl-Befehl einfügen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Diagnose</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>A request that hangs</source>
        <translation>Eine Anfrage, die hängt</translation>
    </message>
    <message>
        <source>Send it, vary it, and find the cause.</source>
        <translation>Senden, variieren und die Ursache finden.</translation>
    </message>
    <message>
        <source>A program that hangs or retries</source>
        <translation>Ein Programm, das hängt oder wiederholt</translation>
    </message>
    <message>
        <source>Run it unchanged and see every attempt.</source>
        <translation>Unverändert ausführen und jeden Versuch sehen.</translation>
    </message>
    <message>
        <source>A process that is stuck right now</source>
        <translation>Ein Prozess, der gerade feststeckt</translation>
    </message>
    <message>
        <source>See what each of its connections waits for.</source>
        <translation>Sehen, worauf jede seiner Verbindungen wartet.</translation>
    </message>
    <message>
        <source>It lists your processes, the most suspect first.</source>
        <translation>Listet Ihre Prozesse auf, die verdächtigsten zuerst.</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Untersuchen</translation>
    </message>
    <message>
        <source>A log, a capture or a HAR file</source>
        <translation>Ein Log, ein Mitschnitt oder eine HAR-Datei</translation>
    </message>
    <message>
        <source>From nginx, HAProxy, AWS ALB, tcpdump or a browser.</source>
        <translation>Von nginx, HAProxy, AWS ALB, tcpdump oder einem Browser.</translation>
    </message>
    <message>
        <source>Drop it anywhere on this window.</source>
        <translation>Ziehen Sie die Datei in dieses Fenster.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Try an incident, offline</source>
        <translation>Einen Vorfall ausprobieren, offline</translation>
    </message>
    <message>
        <source>A customer is charged twice</source>
        <translation>Einem Kunden wird doppelt abgebucht</translation>
    </message>
    <message>
        <source>A reply is lost, and the client retries with no idempotency key.</source>
        <translation>Eine Antwort geht verloren, und der Client wiederholt ohne Idempotenzschlüssel.</translation>
    </message>
    <message>
        <source>An LLM stream stalls</source>
        <translation>Ein LLM-Stream stockt</translation>
    </message>
    <message>
        <source>Pings keep arriving, so the usual timeout never fires.</source>
        <translation>Es kommen weiter Pings, daher greift das übliche Timeout nie.</translation>
    </message>
    <message>
        <source>A retry storm</source>
        <translation>Ein Wiederholungssturm</translation>
    </message>
    <message>
        <source>The server goes down for three seconds, and retries triple its load.</source>
        <translation>Der Server fällt drei Sekunden aus, und Wiederholungen verdreifachen seine Last.</translation>
    </message>
    <message>
        <source>Your runs will be listed here.</source>
        <translation>Hier erscheinen Ihre Läufe.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>stallscope::StepForm</name>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Body size</source>
        <translation>Body-Größe</translation>
    </message>
    <message>
        <source>After bytes</source>
        <translation>Nach Bytes</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Or lasts for</source>
        <translation>Oder Dauer</translation>
    </message>
    <message>
        <source>Chance, 0 to 1</source>
        <translation>Chance, 0 bis 1</translation>
    </message>
    <message>
        <source>Retry-After</source>
        <translation>Retry-After</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Name: value</source>
        <translation>Name: Wert</translation>
    </message>
    <message>
        <source>Bytes per second</source>
        <translation>Bytes/Sekunde</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Never answer</source>
        <translation>Nie antworten</translation>
    </message>
    <message>
        <source>Close the connection</source>
        <translation>Verbindung schließen</translation>
    </message>
    <message>
        <source>Reset the connection</source>
        <translation>Verbindung zurücksetzen</translation>
    </message>
    <message>
        <source>Stop reading the upload</source>
        <translation>Upload nicht weiterlesen</translation>
    </message>
    <message>
        <source>Stall in the body</source>
        <translation>Im Body stocken</translation>
    </message>
    <message>
        <source>Close in the body</source>
        <translation>Im Body schließen</translation>
    </message>
    <message>
        <source>Drip the body</source>
        <translation>Body tröpfeln lassen</translation>
    </message>
    <message>
        <source>Reply in something that is not HTTP</source>
        <translation>Nicht in HTTP antworten</translation>
    </message>
    <message>
        <source>No fault</source>
        <translation>Keine Störung</translation>
    </message>
    <message>
        <source>Stall DNS</source>
        <translation>DNS stockt</translation>
    </message>
    <message>
        <source>Stall connecting</source>
        <translation>Verbindungsaufbau stockt</translation>
    </message>
    <message>
        <source>Add latency</source>
        <translation>Latenz hinzufügen</translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation>Drosseln</translation>
    </message>
    <message>
        <source>Freeze the connection</source>
        <translation>Verbindung einfrieren</translation>
    </message>
    <message>
        <source>Drop the response</source>
        <translation>Antwort verwerfen</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Schritt entfernen</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>z. B. %1</translation>
    </message>
    <message>
        <source>A byte or token every</source>
        <translation>Ein Byte oder Token alle</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>First token after</source>
        <translation>Erstes Token nach</translation>
    </message>
    <message>
        <source>Fault after tokens</source>
        <translation>Fehler nach Tokens</translation>
    </message>
    <message>
        <source>Stall for</source>
        <translation>Stocken für</translation>
    </message>
    <message>
        <source>Ping every</source>
        <translation>Ping alle</translation>
    </message>
    <message>
        <source>End early with</source>
        <translation>Vorzeitig beenden mit</translation>
    </message>
    <message>
        <source>Stream as an LLM does</source>
        <translation>Wie ein LLM streamen</translation>
    </message>
    <message>
        <source>Random up to</source>
        <translation>Zufällig bis</translation>
    </message>
    <message>
        <source>Applies write</source>
        <translation>Schreibt</translation>
    </message>
    <message>
        <source>if OK</source>
        <translation>wenn OK</translation>
    </message>
</context>
<context>
    <name>stallscope::TabArea</name>
    <message>
        <source>Open documents</source>
        <translation>Offene Dokumente</translation>
    </message>
    <message>
        <source>New request</source>
        <translation>Neue Anfrage</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>No environment</source>
        <translation>Keine Umgebung</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
</context>
<context>
    <name>stallscope::TabPage</name>
    <message>
        <source>The first failure in %1</source>
        <translation>Der erste Fehlschlag in %1</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>%1 is still running. Stop it?</source>
        <translation>%1 läuft noch. Anhalten?</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>The edits of the environments are not saved, and would be lost.</source>
        <translation>Die Änderungen an den Umgebungen sind nicht gespeichert und gingen verloren.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Show or hide: %1 (F8)</source>
        <translation>Ein- oder ausblenden: %1 (F8)</translation>
    </message>
</context>
<context>
    <name>stallscope::TimelineModel</name>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Listing the calls…</source>
        <translation>Aufrufe werden aufgelistet…</translation>
    </message>
</context>
<context>
    <name>stallscope::TimelinePane</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Failures only</source>
        <translation>Nur Fehler</translation>
    </message>
    <message>
        <source>Backoff</source>
        <translation>Backoff</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>busy, new</source>
        <translation>belegt, neu</translation>
    </message>
    <message>
        <source>busy, reused</source>
        <translation>belegt, wiederverw.</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>untätig</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>Views of the run</source>
        <translation>Ansichten des Laufs</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter: 5xx, &gt;250ms, any text</source>
        <translation>Filter: 5xx, &gt;250ms, Text</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Only calls with a failed attempt</source>
        <translation>Nur Aufrufe mit fehlgeschlagenem Versuch</translation>
    </message>
    <message>
        <source>Align the calls&apos; start times</source>
        <translation>Startzeiten der Aufrufe angleichen</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>Der ganze Lauf</translation>
    </message>
    <message>
        <source>%1 shown. Show all</source>
        <translation>%1 angezeigt. Alle zeigen</translation>
    </message>
</context>
<context>
    <name>stallscope::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Copy the request id</source>
        <translation>Anfrage-ID kopieren</translation>
    </message>
    <message>
        <source>Copy the idempotency key</source>
        <translation>Idempotenzschlüssel kopieren</translation>
    </message>
    <message>
        <source>Copy as curl</source>
        <translation>Als curl kopieren</translation>
    </message>
    <message>
        <source>Open as a scenario</source>
        <translation>Als Szenario öffnen</translation>
    </message>
    <message>
        <source>Show a header as a column</source>
        <translation>Header als Spalte zeigen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
</context>
<context>
    <name>stallscope::ToolPage</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>stallscope::Tr</name>
    <message>
        <source>Usage: stallscope %1</source>
        <translation>Verwendung: stallscope %1</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>an argument is missing</source>
        <translation>ein Argument fehlt</translation>
    </message>
    <message>
        <source>there are too many arguments; a value with spaces needs quotes</source>
        <translation>zu viele Argumente; ein Wert mit Leerzeichen braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>Tests, with real writes, whether an endpoint honours idempotency keys. Exits with 0 only if it does.</source>
        <translation>Prüft mit echten Schreibzugriffen, ob ein Endpunkt Idempotenzschlüssel beachtet. Endet nur dann mit 0.</translation>
    </message>
    <message>
        <source>A URL that answers GET with the number of effects so far.</source>
        <translation>Eine URL, die auf GET mit der Zahl der bisherigen Effekte antwortet.</translation>
    </message>
    <message>
        <source>The field of its JSON that holds the number, such as data.total.</source>
        <translation>Das Feld ihres JSON, das die Zahl enthält, etwa data.total.</translation>
    </message>
    <message>
        <source>The body for the check that reuses a key with a different body. By default, the request&apos;s body with one field added.</source>
        <translation>Der Body für die Prüfung, die einen Schlüssel mit anderem Body wiederverwendet. Ohne Angabe der Body der Anfrage mit einem zusätzlichen Feld.</translation>
    </message>
    <message>
        <source>Print JSON instead of text.</source>
        <translation>JSON statt Text ausgeben.</translation>
    </message>
    <message>
        <source>vary one setting at a time</source>
        <translation>variieren Sie jeweils nur eine Einstellung</translation>
    </message>
    <message>
        <source>say what to compare: --vary KEY=A,B, or --cure, or two saved runs</source>
        <translation>geben Sie an, was verglichen werden soll: --vary KEY=A,B oder --cure oder zwei gespeicherte Läufe</translation>
    </message>
    <message>
        <source>Runs a scenario over several values of a setting, or takes saved runs, and puts them side by side. --cure alone compares a scenario with its cure. -o RUN.json saves RUN-1.json, RUN-2.json and so on.</source>
        <translation>Führt ein Szenario mit mehreren Werten einer Einstellung aus oder nimmt gespeicherte Läufe und stellt sie nebeneinander. --cure allein vergleicht ein Szenario mit seiner Abhilfe. -o RUN.json speichert RUN-1.json, RUN-2.json usw.</translation>
    </message>
    <message>
        <source>The setting, and its values.</source>
        <translation>Die Einstellung und ihre Werte.</translation>
    </message>
    <message>
        <source>cannot write to standard output: %1</source>
        <translation>Schreiben auf die Standardausgabe nicht möglich: %1</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>Write to this file.</source>
        <translation>In diese Datei schreiben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation>„%1“ ist keiner dieser Werte: %2</translation>
    </message>
    <message>
        <source>name a run by its number, such as @12</source>
        <translation>geben Sie einen Lauf mit seiner Nummer an, etwa @12</translation>
    </message>
    <message>
        <source>Lists past runs that hold all the words. show, export, compare and run take one as @12 or @last. Beyond %1 the oldest go, unless they are pinned.</source>
        <translation>Listet frühere Läufe auf, die alle Wörter enthalten. show, export, compare und run nehmen einen davon als @12 oder @last an. Über %1 hinaus entfallen die ältesten, sofern sie nicht angeheftet sind.</translation>
    </message>
    <message>
        <source>Keep this run for good.</source>
        <translation>Diesen Lauf dauerhaft behalten.</translation>
    </message>
    <message>
        <source>Unpin this run, so that it can be deleted when it is the oldest.</source>
        <translation>Diesen Lauf lösen, damit er gelöscht werden kann, wenn er der älteste ist.</translation>
    </message>
    <message>
        <source>Delete this run.</source>
        <translation>Diesen Lauf löschen.</translation>
    </message>
    <message>
        <source>No run was found.</source>
        <translation>Kein Lauf gefunden.</translation>
    </message>
    <message>
        <source>The scenario holds a credential. With --secrets it goes to the keychain instead.</source>
        <translation>Das Szenario enthält Zugangsdaten. Mit --secrets kommen sie stattdessen in den Schlüsselbund.</translation>
    </message>
    <message>
        <source>Stored. Use it as {{secret.%1}}.</source>
        <translation>Gespeichert. Verwenden Sie es als {{secret.%1}}.</translation>
    </message>
    <message>
        <source>List the requests in it.</source>
        <translation>Die enthaltenen Anfragen auflisten.</translation>
    </message>
    <message>
        <source>Take this request; the first unless given.</source>
        <translation>Diese Anfrage nehmen; ohne Angabe die erste.</translation>
    </message>
    <message>
        <source>Move its credentials to the keychain.</source>
        <translation>Ihre Zugangsdaten in den Schlüsselbund verschieben.</translation>
    </message>
    <message>
        <source>give a number from 1 to %1</source>
        <translation>geben Sie eine Zahl von 1 bis %1 an</translation>
    </message>
    <message>
        <source>This is the first of %1 requests; see --list and --pick.</source>
        <translation>Dies ist die erste von %1 Anfragen; siehe --list und --pick.</translation>
    </message>
    <message>
        <source>Not carried over: %1</source>
        <translation>Nicht übernommen: %1</translation>
    </message>
    <message>
        <source>no claim has the key or id &quot;%1&quot;</source>
        <translation>keine Reservierung hat den Schlüssel oder die ID „%1“</translation>
    </message>
    <message>
        <source>that key is claimed at several origins; name the claim by its id</source>
        <translation>dieser Schlüssel ist bei mehreren Origins reserviert; geben Sie die ID der Reservierung an</translation>
    </message>
    <message>
        <source>Cleared %1 at %2.</source>
        <translation>Reservierung von %1 bei %2 aufgehoben.</translation>
    </message>
    <message>
        <source>Lists the claims in a key store, or clears one so that its key can be sent again.</source>
        <translation>Listet die Reservierungen in einem Schlüsselspeicher auf oder hebt eine auf, damit ihr Schlüssel erneut gesendet werden kann.</translation>
    </message>
    <message>
        <source>The store, as in idempotency.store; local unless given.</source>
        <translation>Der Speicher, wie in idempotency.store; ohne Angabe local.</translation>
    </message>
    <message>
        <source>Clear the claim with this key or id.</source>
        <translation>Die Reservierung mit diesem Schlüssel oder dieser ID aufheben.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The store holds no claims.</source>
        <translation>Der Speicher enthält keine Reservierungen.</translation>
    </message>
    <message>
        <source>this is a client&apos;s setting; the lab takes lab.*, idempotency.header and request.request_id_header</source>
        <translation>dies ist eine Client-Einstellung; das Labor nimmt lab.*, idempotency.header und request.request_id_header an</translation>
    </message>
    <message>
        <source>Serves the lab to any client. Ctrl-C ends it, and prints what the client did.</source>
        <translation>Stellt das Labor für beliebige Clients bereit. Ctrl-C beendet es und gibt aus, was der Client getan hat.</translation>
    </message>
    <message>
        <source>The port; 0, the default, picks a free one.</source>
        <translation>Der Port; 0, der Standard, wählt einen freien.</translation>
    </message>
    <message>
        <source>Steps, separated by commas, such as &quot;503,hang,200&quot;.</source>
        <translation>Schritte, durch Kommas getrennt, etwa &quot;503,hang,200&quot;.</translation>
    </message>
    <message>
        <source>Set any of the lab&apos;s settings.</source>
        <translation>Eine beliebige Einstellung des Labors setzen.</translation>
    </message>
    <message>
        <source>The same seed gives the same draws.</source>
        <translation>Derselbe Seed ergibt dieselben Zufallswerte.</translation>
    </message>
    <message>
        <source>End by itself after this long.</source>
        <translation>Nach dieser Zeit von selbst enden.</translation>
    </message>
    <message>
        <source>With lab.tls, save the certificate for clients to trust.</source>
        <translation>Mit lab.tls das Zertifikat speichern, damit Clients ihm vertrauen können.</translation>
    </message>
    <message>
        <source>there is a certificate only with --set lab.tls=true</source>
        <translation>ein Zertifikat gibt es nur mit --set lab.tls=true</translation>
    </message>
    <message>
        <source>Lists the presets, or prints the settings of one. Use one with --preset NAME.</source>
        <translation>Listet die Vorlagen auf oder gibt die Einstellungen einer Vorlage aus. Verwendung mit --preset NAME.</translation>
    </message>
    <message>
        <source>Lists every setting, with its default and the values it takes.</source>
        <translation>Listet jede Einstellung mit ihrem Standard und den zulässigen Werten auf.</translation>
    </message>
    <message>
        <source>Print a Markdown table.</source>
        <translation>Eine Markdown-Tabelle ausgeben.</translation>
    </message>
    <message>
        <source>there is no command or file &quot;%1&quot;; did you mean %2? See --help.</source>
        <translation>es gibt keinen Befehl und keine Datei „%1“; meinten Sie %2? Siehe --help.</translation>
    </message>
    <message>
        <source>Finds how long a server keeps an idle connection. It sends only reads, a few dozen at most.</source>
        <translation>Ermittelt, wie lange ein Server eine untätige Verbindung offen hält. Gesendet werden nur Lesezugriffe, höchstens einige Dutzend.</translation>
    </message>
    <message>
        <source>The longest idle time to test; the default is %1.</source>
        <translation>Der längste zu testende Leerlauf; ohne Angabe %1.</translation>
    </message>
    <message>
        <source>Exit with 1 if there is a warning.</source>
        <translation>Bei einer Warnung mit 1 enden.</translation>
    </message>
    <message>
        <source>Do not keep the run in the history.</source>
        <translation>Den Lauf nicht im Verlauf ablegen.</translation>
    </message>
    <message>
        <source>Save the run file.</source>
        <translation>Die Laufdatei speichern.</translation>
    </message>
    <message>
        <source>the run was not kept in the history: %1</source>
        <translation>der Lauf wurde nicht im Verlauf abgelegt: %1</translation>
    </message>
    <message>
        <source>The method.</source>
        <translation>Die Methode.</translation>
    </message>
    <message>
        <source>Add a header, as &quot;Name: value&quot;.</source>
        <translation>Einen Header hinzufügen, als &quot;Name: Wert&quot;.</translation>
    </message>
    <message>
        <source>The body, or @FILE. The method becomes POST unless it is set.</source>
        <translation>Der Body oder @FILE. Ist keine Methode gesetzt, gilt POST.</translation>
    </message>
    <message>
        <source>Follow redirects.</source>
        <translation>Weiterleitungen folgen.</translation>
    </message>
    <message>
        <source>Do not verify the server&apos;s certificate.</source>
        <translation>Das Zertifikat des Servers nicht prüfen.</translation>
    </message>
    <message>
        <source>Trust the certificates in this file.</source>
        <translation>Den Zertifikaten in dieser Datei vertrauen.</translation>
    </message>
    <message>
        <source>The client certificate.</source>
        <translation>Das Client-Zertifikat.</translation>
    </message>
    <message>
        <source>The client certificate&apos;s key.</source>
        <translation>Der Schlüssel des Client-Zertifikats.</translation>
    </message>
    <message>
        <source>Go through this proxy.</source>
        <translation>Diesen Proxy verwenden.</translation>
    </message>
    <message>
        <source>Connect to this address for that host.</source>
        <translation>Für den genannten Host mit dieser Adresse verbinden.</translation>
    </message>
    <message>
        <source>make a scenario of it first, with &quot;stallscope import&quot;</source>
        <translation>erzeugen Sie daraus zuerst mit „stallscope import“ ein Szenario</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a file, an example (such as %2) or a URL (request.url starts with http:// or https://)</source>
        <translation>„%1“ ist weder eine Datei noch ein Beispiel (etwa %2) noch eine URL (request.url beginnt mit http:// oder https://)</translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, and &quot;%2&quot; has no =</source>
        <translation>--%1 erwartet NAME=VALUE, und „%2“ enthält kein =</translation>
    </message>
    <message>
        <source>Apply the scenario&apos;s own cure.</source>
        <translation>Die eigene Abhilfe des Szenarios anwenden.</translation>
    </message>
    <message>
        <source>Set any setting; &quot;stallscope settings&quot; lists them.</source>
        <translation>Eine beliebige Einstellung setzen; „stallscope settings“ listet alle auf.</translation>
    </message>
    <message>
        <source>Give {{NAME}} a value.</source>
        <translation>{{NAME}} einen Wert geben.</translation>
    </message>
    <message>
        <source>The same seed gives the same waits.</source>
        <translation>Derselbe Seed ergibt dieselben Wartezeiten.</translation>
    </message>
    <message>
        <source>this scenario names no cure</source>
        <translation>dieses Szenario nennt keine Abhilfe</translation>
    </message>
    <message>
        <source>-d is given more than once; give the whole body in one</source>
        <translation>-d ist mehrfach angegeben; geben Sie den ganzen Body auf einmal an</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 to 4294967295</source>
        <translation>„%1“ ist keine ganze Zahl von 0 bis 4294967295</translation>
    </message>
    <message>
        <source>Value of %1:</source>
        <translation>Wert von %1:</translation>
    </message>
    <message>
        <source>the credential is empty</source>
        <translation>die Zugangsdaten sind leer</translation>
    </message>
    <message>
        <source>the secret was not stored: %1. A run in a terminal will ask for it and keep it in memory; a script can use {{env.NAME}}.</source>
        <translation>das Geheimnis wurde nicht gespeichert: %1. Ein Lauf im Terminal fragt danach und hält es im Arbeitsspeicher; ein Skript kann {{env.NAME}} verwenden.</translation>
    </message>
    <message>
        <source>Keeps credentials in the system keychain, for use as {{secret.NAME}}. &quot;set&quot; reads the value from standard input.</source>
        <translation>Legt Zugangsdaten im Schlüsselbund des Systems ab, zur Verwendung als {{secret.NAME}}. „set“ liest den Wert von der Standardeingabe.</translation>
    </message>
    <message>
        <source>A host or origin that it may go to. Unless given, the first one that it is used for.</source>
        <translation>Ein Host oder Origin, an den es gehen darf. Ohne Angabe der erste, für den es verwendet wird.</translation>
    </message>
    <message>
        <source>there is no secret named %1</source>
        <translation>es gibt kein Geheimnis namens %1</translation>
    </message>
    <message>
        <source>Print the run file instead of text.</source>
        <translation>Die Laufdatei statt Text ausgeben.</translation>
    </message>
    <message>
        <source>Print every call, however many.</source>
        <translation>Alle Aufrufe ausgeben, egal wie viele.</translation>
    </message>
    <message>
        <source>Value of %1, kept in memory for this run only:</source>
        <translation>Wert von %1, nur für diesen Lauf im Arbeitsspeicher gehalten:</translation>
    </message>
    <message>
        <source>nothing was sent</source>
        <translation>es wurde nichts gesendet</translation>
    </message>
    <message>
        <source>Nothing was sent; pass --yes to go ahead.</source>
        <translation>Es wurde nichts gesendet; geben Sie --yes an, um fortzufahren.</translation>
    </message>
    <message>
        <source>Go ahead? [y/N, or a for always]</source>
        <translation>Fortfahren? [y/N, oder a = immer]</translation>
    </message>
    <message>
        <source>Go ahead? [y/N]</source>
        <translation>Fortfahren? [y/N]</translation>
    </message>
    <message>
        <source>Seen by the lab at %1</source>
        <translation>Vom Labor unter %1 beobachtet</translation>
    </message>
    <message>
        <source>Calls: %1</source>
        <translation>Aufrufe: %1</translation>
    </message>
    <message>
        <source>Try: %1</source>
        <translation>Vorschlag: %1</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Aufruf %1</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, ab %2</translation>
    </message>
    <message>
        <source>backoff</source>
        <translation>Backoff</translation>
    </message>
    <message>
        <source>These are the %1 worst of %2 calls; save with -o, and &quot;show --all&quot; prints every one.</source>
        <translation>Dies sind die %1 schlechtesten von %2 Aufrufen; speichern Sie mit -o, dann gibt „show --all“ alle aus.</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>%1 of %2 succeeded, in %3</source>
        <translation>%1 von %2 erfolgreich, in %3</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>Goodput</translation>
    </message>
    <message>
        <source>%1 successes a second</source>
        <translation>%1 Erfolge pro Sekunde</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>%1, or %2 per call</source>
        <translation>%1, also %2 je Aufruf</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>p50 %1, p90 %2, p99 %3, max %4</source>
        <translation>p50 %1, p90 %2, p99 %3, max. %4</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>Breaker</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>hits %1, misses %2, waits %3</source>
        <translation>Treffer %1, Fehlgriffe %2, gewartet %3</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>%1 opened</source>
        <translation>%1 geöffnet</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>the window opens one file; to run from the terminal, use &quot;stallscope run&quot;</source>
        <translation>das Fenster öffnet nur eine Datei; für einen Lauf im Terminal verwenden Sie „stallscope run“</translation>
    </message>
    <message>
        <source>the window needs a display, and there is none; try &quot;stallscope run flaky-upstream&quot;</source>
        <translation>das Fenster braucht ein Display, aber es gibt keines; versuchen Sie „stallscope run flaky-upstream“</translation>
    </message>
    <message>
        <source>A fresh key, as the control</source>
        <translation>Ein neuer Schlüssel, zur Kontrolle</translation>
    </message>
    <message>
        <source>The same key again</source>
        <translation>Derselbe Schlüssel noch einmal</translation>
    </message>
    <message>
        <source>The reply lost, then a retry</source>
        <translation>Antwort verloren, dann Wiederholung</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>Zwei gleichzeitig</translation>
    </message>
    <message>
        <source>The same key with another body</source>
        <translation>Derselbe Schlüssel mit anderem Body</translation>
    </message>
    <message>
        <source>Not run.</source>
        <translation>Nicht ausgeführt.</translation>
    </message>
    <message>
        <source>key %1, reply dropped: %2</source>
        <translation>Schlüssel %1, Antwort verworfen: %2</translation>
    </message>
    <message>
        <source>key %1: %2</source>
        <translation>Schlüssel %1: %2</translation>
    </message>
    <message>
        <source>count: %1, then %2</source>
        <translation>Zähler: %1, dann %2</translation>
    </message>
    <message>
        <source>A fresh key was not accepted either, so something other than the key may stop repeats.</source>
        <translation>Auch ein neuer Schlüssel wurde nicht angenommen; vielleicht verhindert also etwas anderes als der Schlüssel Wiederholungen.</translation>
    </message>
    <message>
        <source>The count does not move by the same amount for each new operation, so it proves nothing.</source>
        <translation>Der Zähler ändert sich nicht bei jedem neuen Vorgang um denselben Betrag und beweist daher nichts.</translation>
    </message>
    <message>
        <source>Each new operation moves the count by %1.</source>
        <translation>Jeder neue Vorgang ändert den Zähler um %1.</translation>
    </message>
    <message>
        <source>Replies to separate operations differ in: %1.</source>
        <translation>Antworten auf getrennte Vorgänge unterscheiden sich in: %1.</translation>
    </message>
    <message>
        <source>This check is inconclusive, because the control (a request with a fresh key) did not pass.</source>
        <translation>Diese Prüfung ist nicht aussagekräftig, weil die Kontrolle (eine Anfrage mit neuem Schlüssel) nicht bestanden wurde.</translation>
    </message>
    <message>
        <source>The count moved by %1, not by %2: the work was done again.</source>
        <translation>Der Zähler änderte sich um %1 statt um %2: Der Vorgang wurde erneut ausgeführt.</translation>
    </message>
    <message>
        <source>One of the two requests failed.</source>
        <translation>Eine der beiden Anfragen ist gescheitert.</translation>
    </message>
    <message>
        <source>The count moved by %1, where %2 was expected.</source>
        <translation>Der Zähler änderte sich um %1; erwartet war %2.</translation>
    </message>
    <message>
        <source>The second request was refused with 409.</source>
        <translation>Die zweite Anfrage wurde mit 409 abgelehnt.</translation>
    </message>
    <message>
        <source>The second request had no effect.</source>
        <translation>Die zweite Anfrage hatte keinen Effekt.</translation>
    </message>
    <message>
        <source>The second request got the first one&apos;s reply.</source>
        <translation>Die zweite Anfrage erhielt die Antwort der ersten.</translation>
    </message>
    <message>
        <source>The second reply has the first one&apos;s %1.</source>
        <translation>Die zweite Antwort stimmt mit der ersten in %1 überein.</translation>
    </message>
    <message>
        <source>The replies differ in %1, as those of two operations do.</source>
        <translation>Die Antworten unterscheiden sich in %1, wie die zweier Vorgänge.</translation>
    </message>
    <message>
        <source>The server was too quick for the two to overlap.</source>
        <translation>Der Server war zu schnell, als dass sich die beiden überschnitten hätten.</translation>
    </message>
    <message>
        <source>It was refused.</source>
        <translation>Die Anfrage wurde abgelehnt.</translation>
    </message>
    <message>
        <source>It was refused, though perhaps for the changed body itself.</source>
        <translation>Die Anfrage wurde abgelehnt, vielleicht aber wegen des geänderten Bodys selbst.</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>unklar</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>nicht bestanden</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Unsafe: one key can do the work twice.</source>
        <translation>Unsicher: Ein Schlüssel kann den Vorgang doppelt ausführen.</translation>
    </message>
    <message>
        <source>Safe: no repeat of a key did the work twice.</source>
        <translation>Sicher: Keine Wiederholung eines Schlüssels führte den Vorgang doppelt aus.</translation>
    </message>
    <message>
        <source>Inconclusive: this audit cannot tell whether keys are honoured.</source>
        <translation>Unklar: Diese Prüfung kann nicht feststellen, ob Schlüssel beachtet werden.</translation>
    </message>
    <message>
        <source>The first request did not succeed: %1</source>
        <translation>Die erste Anfrage war nicht erfolgreich: %1</translation>
    </message>
    <message>
        <source>Effects in the lab</source>
        <translation>Effekte im Labor</translation>
    </message>
    <message>
        <source>Success rate</source>
        <translation>Erfolgsquote</translation>
    </message>
    <message>
        <source>Successes a second</source>
        <translation>Erfolge pro Sekunde</translation>
    </message>
    <message>
        <source>Attempts per call</source>
        <translation>Versuche je Aufruf</translation>
    </message>
    <message>
        <source>Connections opened</source>
        <translation>Geöffnete Verbindungen</translation>
    </message>
    <message>
        <source>Connection reuse</source>
        <translation>Wiederverwendung</translation>
    </message>
    <message>
        <source>Latency p%1</source>
        <translation>Latenz p%1</translation>
    </message>
    <message>
        <source>Cold calls (new connection)</source>
        <translation>Kalte Aufrufe (neu verbunden)</translation>
    </message>
    <message>
        <source>Cold p%1</source>
        <translation>Kalt p%1</translation>
    </message>
    <message>
        <source>Warm calls (reused connection)</source>
        <translation>Warme Aufrufe (Verbindung wiederverwendet)</translation>
    </message>
    <message>
        <source>Warm p%1</source>
        <translation>Warm p%1</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>%1 %2 → %3</source>
        <translation>%1 %2 → %3</translation>
    </message>
    <message>
        <source>%1 against A: %2.</source>
        <translation>%1 gegenüber A: %2.</translation>
    </message>
    <message>
        <source>%1 against A: the differences are within noise.</source>
        <translation>%1 gegenüber A: Die Unterschiede liegen im Rauschen.</translation>
    </message>
    <message>
        <source>There is only one run, and nothing to compare it with.</source>
        <translation>Es gibt nur einen Lauf und nichts, womit er sich vergleichen ließe.</translation>
    </message>
    <message>
        <source>A run was stopped early, so its figures are partial.</source>
        <translation>Ein Lauf wurde vorzeitig gestoppt; seine Zahlen sind daher unvollständig.</translation>
    </message>
    <message>
        <source>Compared with run A: ≈ means within noise; ? means too few calls to tell.</source>
        <translation>Gegenüber Lauf A: ≈ heißt im Rauschen; ? heißt zu wenige Aufrufe für eine Aussage.</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>verbunden</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2, %3</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>%1, not verified</source>
        <translation>%1, nicht geprüft</translation>
    </message>
    <message>
        <source>Cipher</source>
        <translation>Cipher</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>Client-Zertifikat</translation>
    </message>
    <message>
        <source>sent</source>
        <translation>gesendet</translation>
    </message>
    <message>
        <source>issued by %1</source>
        <translation>ausgestellt von %1</translation>
    </message>
    <message>
        <source>valid %1 to %2</source>
        <translation>gültig von %1 bis %2</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>für %1</translation>
    </message>
    <message>
        <source>SHA-256 %1</source>
        <translation>SHA-256 %1</translation>
    </message>
    <message>
        <source>Certificate %1</source>
        <translation>Zertifikat %1</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Key store</source>
        <translation>Schlüsselspeicher</translation>
    </message>
    <message>
        <source>Request id</source>
        <translation>Anfrage-ID</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Versucht</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Empfangen</translation>
    </message>
    <message>
        <source>Interim status</source>
        <translation>Zwischenstatus</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Body</translation>
    </message>
    <message>
        <source>Peer</source>
        <translation>Gegenstelle</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>Local port</source>
        <translation>Lokaler Port</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Opened at</source>
        <translation>Geöffnet bei</translation>
    </message>
    <message>
        <source>Lived</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>%1 of the %2 promised</source>
        <translation>%1 von angekündigten %2</translation>
    </message>
    <message>
        <source>%1 on the wire, %2 decoded</source>
        <translation>%1 übertragen, %2 dekodiert</translation>
    </message>
    <message>
        <source>%1; only the start is kept</source>
        <translation>%1; nur der Anfang wird behalten</translation>
    </message>
    <message>
        <source>The lab made %1 at %2.</source>
        <translation>Das Labor hat %1 bei %2 verbucht.</translation>
    </message>
    <message>
        <source>The lab knew the key and replayed the stored reply, with no new effect.</source>
        <translation>Das Labor kannte den Schlüssel und sendete die gespeicherte Antwort, ohne neuen Effekt.</translation>
    </message>
    <message>
        <source>The lab was still working on this key&apos;s first request.</source>
        <translation>Das Labor bearbeitete noch die erste Anfrage mit diesem Schlüssel.</translation>
    </message>
    <message>
        <source>The lab had seen this key with another request.</source>
        <translation>Das Labor kannte diesen Schlüssel von einer anderen Anfrage.</translation>
    </message>
    <message>
        <source>The lab requires a key.</source>
        <translation>Das Labor verlangt einen Schlüssel.</translation>
    </message>
    <message>
        <source>The request&apos;s If-Match version was out of date, so the lab changed nothing.</source>
        <translation>Die If-Match-Version der Anfrage war veraltet, daher änderte das Labor nichts.</translation>
    </message>
    <message>
        <source>The lab already had this order number, and made no new order.</source>
        <translation>Das Labor kannte diese Bestellnummer schon und legte keine neue Bestellung an.</translation>
    </message>
    <message>
        <source>The lab had already deleted it.</source>
        <translation>Das Labor hatte es bereits gelöscht.</translation>
    </message>
    <message>
        <source>The lab was at capacity, and its queue was full.</source>
        <translation>Das Labor war ausgelastet und seine Warteschlange voll.</translation>
    </message>
    <message>
        <source>The lab was stopped before it had done the work.</source>
        <translation>Das Labor wurde gestoppt, bevor es den Vorgang ausgeführt hatte.</translation>
    </message>
    <message numerus="yes">
        <source>%n charge(s)</source>
        <translation>
            <numerusform>%n Abbuchung</numerusform>
            <numerusform>%n Abbuchungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%n Bestellung</numerusform>
            <numerusform>%n Bestellungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n update(s)</source>
        <translation>
            <numerusform>%n Änderung</numerusform>
            <numerusform>%n Änderungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deletion(s)</source>
        <translation>
            <numerusform>%n Löschung</numerusform>
            <numerusform>%n Löschungen</numerusform>
        </translation>
    </message>
    <message>
        <source>charge #%1</source>
        <translation>Abbuchung #%1</translation>
    </message>
    <message>
        <source>order #%1</source>
        <translation>Bestellung #%1</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>deletion #%1</source>
        <translation>Löschung #%1</translation>
    </message>
    <message>
        <source>It queued in the lab for %1.</source>
        <translation>Die Anfrage stand %1 in der Warteschlange des Labors.</translation>
    </message>
    <message>
        <source>The client had already gone.</source>
        <translation>Der Client war schon weg.</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation>
            <numerusform>%n Anfrage</numerusform>
            <numerusform>%n Anfragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>breaker open</source>
        <translation>Breaker offen</translation>
    </message>
    <message>
        <source>breaker half open</source>
        <translation>Breaker halb offen</translation>
    </message>
    <message>
        <source>breaker closed</source>
        <translation>Breaker geschlossen</translation>
    </message>
    <message>
        <source>The client closed %1 connections and opened new ones soon after, at a cost of %2 each.</source>
        <translation>Der Client schloss %1 Verbindungen und öffnete kurz darauf neue, was jeweils %2 kostete.</translation>
    </message>
    <message>
        <source>The pool keeps fewer idle connections than the calls need at once.</source>
        <translation>Der Pool behält weniger untätige Verbindungen, als die Aufrufe gleichzeitig brauchen.</translation>
    </message>
    <message>
        <source>Keep %1 idle</source>
        <translation>%1 im Leerlauf halten</translation>
    </message>
    <message>
        <source>Read each response to its end before closing it.</source>
        <translation>Lesen Sie jede Antwort bis zum Ende, bevor Sie sie schließen.</translation>
    </message>
    <message>
        <source>Make one client and share it between calls.</source>
        <translation>Erzeugen Sie einen Client und nutzen Sie ihn für alle Aufrufe.</translation>
    </message>
    <message>
        <source>Read to the end</source>
        <translation>Bis zum Ende lesen</translation>
    </message>
    <message>
        <source>Share one client</source>
        <translation>Einen Client teilen</translation>
    </message>
    <message>
        <source>Connections reach pool.max_lifetime after only a few requests.</source>
        <translation>Verbindungen erreichen pool.max_lifetime schon nach wenigen Anfragen.</translation>
    </message>
    <message>
        <source>Remove the lifetime limit</source>
        <translation>Lebensdauer unbegrenzt</translation>
    </message>
    <message>
        <source>Error bodies are larger than pool.drain_limit; raise it, or make them smaller.</source>
        <translation>Fehler-Bodys sind größer als pool.drain_limit; erhöhen Sie es oder verkleinern Sie die Bodys.</translation>
    </message>
    <message numerus="yes">
        <source>Pauses of up to %1 were longer than the idle timeout of %2, so %n attempt(s) had to open a new connection, at a cost of %3 each.</source>
        <translation>
            <numerusform>Pausen von bis zu %1 überschritten das Leerlauf-Timeout von %2, daher musste %n Versuch neu verbinden, was %3 kostete.</numerusform>
            <numerusform>Pausen von bis zu %1 überschritten das Leerlauf-Timeout von %2, daher mussten %n Versuche neu verbinden, was jeweils %3 kostete.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep idle connections for longer than the pauses, but not as long as the server does.</source>
        <translation>Halten Sie untätige Verbindungen länger, als die Pausen dauern, aber nicht so lange wie der Server.</translation>
    </message>
    <message>
        <source>Keep them for %1</source>
        <translation>%1 lang halten</translation>
    </message>
    <message numerus="yes">
        <source>The server closed %n idle connection(s) during a pause, probably for its own idle timeout; each new dial cost %1.</source>
        <translation>
            <numerusform>Der Server schloss in einer Pause %n untätige Verbindung, wohl wegen seines eigenen Leerlauf-Timeouts; der Neuaufbau kostete %1.</numerusform>
            <numerusform>Der Server schloss in einer Pause %n untätige Verbindungen, wohl wegen seines eigenen Leerlauf-Timeouts; jeder Neuaufbau kostete %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep pool.idle_timeout below the server&apos;s idle timeout, so that the server never closes a connection just as a request is sent on it.</source>
        <translation>Halten Sie pool.idle_timeout unter dem Leerlauf-Timeout des Servers, damit er eine Verbindung nie genau dann schließt, wenn eine Anfrage darauf gesendet wird.</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) waited %1 on average for a connection, which is %2 of all the time spent.</source>
        <translation>
            <numerusform>%n Versuch wartete %1 auf eine Verbindung; das sind %2 der gesamten Zeit.</numerusform>
            <numerusform>%n Versuche warteten im Mittel %1 auf eine Verbindung; das sind %2 der gesamten Zeit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Calls that hang hold the pool, and healthy ones wait behind them. Cut hangs short with a tighter limit, or enlarge the pool.</source>
        <translation>Hängende Aufrufe belegen den Pool, und intakte warten dahinter. Kürzen Sie Hänger mit einem engeren Limit ab oder vergrößern Sie den Pool.</translation>
    </message>
    <message>
        <source>The pool of %1 is too small for this load.</source>
        <translation>Der Pool der Größe %1 ist für diese Last zu klein.</translation>
    </message>
    <message>
        <source>The server allows fewer HTTP/2 streams at once than there are callers.</source>
        <translation>Der Server erlaubt weniger gleichzeitige HTTP/2-Streams, als es Aufrufer gibt.</translation>
    </message>
    <message>
        <source>Lift the pool&apos;s limit</source>
        <translation>Pool-Limit aufheben</translation>
    </message>
    <message>
        <source>With so few cases, this could be chance.</source>
        <translation>Bei so wenigen Fällen kann das Zufall sein.</translation>
    </message>
    <message>
        <source>Close after %1 idle</source>
        <translation>Nach %1 Leerlauf schließen</translation>
    </message>
    <message>
        <source>Read every response to its end and close it, on error paths too.</source>
        <translation>Lesen Sie jede Antwort bis zum Ende und schließen Sie sie, auch in Fehlerpfaden.</translation>
    </message>
    <message numerus="yes">
        <source>Responses that nobody read held %n connection(s) until the run ended.</source>
        <translation>
            <numerusform>Ungelesene Antworten belegten %n Verbindung bis zum Ende des Laufs.</numerusform>
            <numerusform>Ungelesene Antworten belegten %n Verbindungen bis zum Ende des Laufs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Send a key per call</source>
        <translation>Schlüssel je Aufruf senden</translation>
    </message>
    <message>
        <source>Every attempt had the same key, but the server ignores keys. A key protects only if the server honours it.</source>
        <translation>Jeder Versuch hatte denselben Schlüssel, aber der Server ignoriert Schlüssel. Ein Schlüssel schützt nur, wenn der Server ihn beachtet.</translation>
    </message>
    <message>
        <source>Make the lab honour keys</source>
        <translation>Schlüssel im Labor beachten</translation>
    </message>
    <message>
        <source>Every attempt had the same key, but the server had forgotten it by the time of the retry.</source>
        <translation>Jeder Versuch hatte denselben Schlüssel, aber der Server hatte ihn bei der Wiederholung schon vergessen.</translation>
    </message>
    <message>
        <source>Send If-Match with the version that you read, or one idempotency key on every attempt.</source>
        <translation>Senden Sie If-Match mit der gelesenen Version oder bei jedem Versuch denselben Idempotenzschlüssel.</translation>
    </message>
    <message>
        <source>Give the order a unique order_number, or send one idempotency key on every attempt.</source>
        <translation>Geben Sie der Bestellung eine eindeutige order_number oder senden Sie bei jedem Versuch denselben Idempotenzschlüssel.</translation>
    </message>
    <message>
        <source>Send one idempotency key on every attempt of a call.</source>
        <translation>Senden Sie bei jedem Versuch eines Aufrufs denselben Idempotenzschlüssel.</translation>
    </message>
    <message numerus="yes">
        <source>The lab made %1 for %n call(s).</source>
        <translation>
            <numerusform>Das Labor hat %1 für %n Aufruf verbucht.</numerusform>
            <numerusform>Das Labor hat %1 für %n Aufrufe verbucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>The requests had no key or id, so it is not certain that they were one call.</source>
        <translation>Die Anfragen hatten weder Schlüssel noch ID; es ist daher nicht sicher, dass sie ein einziger Aufruf waren.</translation>
    </message>
    <message numerus="yes">
        <source>A %1 that may have been processed was sent again with no key, %n time(s).</source>
        <translation>
            <numerusform>Ein möglicherweise verarbeitetes %1 wurde %n-mal ohne Schlüssel erneut gesendet.</numerusform>
            <numerusform>Ein möglicherweise verarbeitetes %1 wurde %n-mal ohne Schlüssel erneut gesendet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A %1 that may have been processed was sent again under a different key, %n time(s).</source>
        <translation>
            <numerusform>Ein möglicherweise verarbeitetes %1 wurde %n-mal mit einem anderen Schlüssel erneut gesendet.</numerusform>
            <numerusform>Ein möglicherweise verarbeitetes %1 wurde %n-mal mit einem anderen Schlüssel erneut gesendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The server had answered with an error, and only it knows whether the work was done first.</source>
        <translation>Der Server hatte mit einem Fehler geantwortet, und nur er weiß, ob der Vorgang vorher ausgeführt wurde.</translation>
    </message>
    <message>
        <source>Send one idempotency key on every attempt, or do not retry this write.</source>
        <translation>Senden Sie bei jedem Versuch denselben Idempotenzschlüssel oder wiederholen Sie diesen Schreibzugriff nicht.</translation>
    </message>
    <message>
        <source>Make the key once, outside the retry loop.</source>
        <translation>Erzeugen Sie den Schlüssel einmal, außerhalb der Wiederholungsschleife.</translation>
    </message>
    <message numerus="yes">
        <source>%n write(s) ended with no definite answer, and may have been processed.</source>
        <translation>
            <numerusform>%n Schreibzugriff endete ohne eindeutige Antwort und wurde möglicherweise verarbeitet.</numerusform>
            <numerusform>%n Schreibzugriffe endeten ohne eindeutige Antwort und wurden möglicherweise verarbeitet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The lab&apos;s ledger shows that it applied %1.</source>
        <translation>Laut seinem Journal hat das Labor %1 davon ausgeführt.</translation>
    </message>
    <message>
        <source>Send it again later with the same key, or look it up on the server by its request id.</source>
        <translation>Senden Sie die Anfrage später mit demselben Schlüssel erneut oder suchen Sie sie auf dem Server anhand ihrer Anfrage-ID.</translation>
    </message>
    <message>
        <source>Look it up on the server before sending it again. With a key that the server honours, it could be retried.</source>
        <translation>Sehen Sie auf dem Server nach, bevor Sie die Anfrage erneut senden. Mit einem Schlüssel, den der Server beachtet, ließe sie sich wiederholen.</translation>
    </message>
    <message>
        <source>No limit covers %1, so a call can hang there for ever.</source>
        <translation>Kein Limit gilt für %1; dort kann ein Aufruf also endlos hängen.</translation>
    </message>
    <message>
        <source>Limit the whole attempt, which covers every phase.</source>
        <translation>Begrenzen Sie den gesamten Versuch; das deckt jede Phase ab.</translation>
    </message>
    <message>
        <source>Limit an attempt to 10 s</source>
        <translation>Versuch auf 10 s begrenzen</translation>
    </message>
    <message>
        <source>Shorten them</source>
        <translation>Limits verkürzen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The %1 limit of %2 always comes first, so these can never fire: %3.</source>
        <translation>Das Limit %1 von %2 greift immer zuerst, daher können diese nie auslösen: %3.</translation>
    </message>
    <message>
        <source>Make them shorter than it, or turn them off.</source>
        <translation>Wählen Sie sie kürzer als dieses Limit oder schalten Sie sie aus.</translation>
    </message>
    <message>
        <source>%1 attempts of up to %2, with their waits, can take %3, but the deadline is %4.</source>
        <translation>%1 Versuche von bis zu %2 können samt Wartezeiten %3 dauern, die Frist beträgt aber %4.</translation>
    </message>
    <message>
        <source>Shorten the attempts or lengthen the deadline, if the last retries should get their turn.</source>
        <translation>Verkürzen Sie die Versuche oder verlängern Sie die Frist, wenn auch die letzten Wiederholungen zum Zug kommen sollen.</translation>
    </message>
    <message>
        <source>Set the deadline to %1</source>
        <translation>Frist auf %1 setzen</translation>
    </message>
    <message>
        <source>The key store forgets a claim after %1, but a call can last %2.</source>
        <translation>Der Schlüsselspeicher vergisst eine Reservierung nach %1, ein Aufruf kann aber %2 dauern.</translation>
    </message>
    <message>
        <source>Keep claims for longer than the slowest call, or another run may send the key meanwhile.</source>
        <translation>Halten Sie Reservierungen länger, als der langsamste Aufruf dauert, sonst kann ein anderer Lauf den Schlüssel inzwischen senden.</translation>
    </message>
    <message>
        <source>Keep claims for %1</source>
        <translation>Reservierungen %1 halten</translation>
    </message>
    <message>
        <source>The lab forgets a key after %1, but a call and its processing can last %2.</source>
        <translation>Das Labor vergisst einen Schlüssel nach %1, ein Aufruf samt Verarbeitung kann aber %2 dauern.</translation>
    </message>
    <message>
        <source>Keep keys for longer than the slowest call, or a late retry counts as new.</source>
        <translation>Halten Sie Schlüssel länger, als der langsamste Aufruf dauert, sonst gilt eine späte Wiederholung als neu.</translation>
    </message>
    <message>
        <source>Keep keys for %1</source>
        <translation>Schlüssel %1 halten</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origin</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Since (UTC)</source>
        <translation>Seit (UTC)</translation>
    </message>
    <message>
        <source>Expires (UTC)</source>
        <translation>Ablauf (UTC)</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Inhaber</translation>
    </message>
    <message>
        <source>done (%1)</source>
        <translation>erledigt (%1)</translation>
    </message>
    <message>
        <source>outcome unknown</source>
        <translation>Ausgang unbekannt</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>in Arbeit</translation>
    </message>
    <message>
        <source>Already done with status %1, by %2 at %3.</source>
        <translation>Bereits erledigt mit Status %1, durch %2 am %3.</translation>
    </message>
    <message>
        <source>In progress, or lost: %1 sent this key at %2 and got no definite answer. Look it up on the server before you clear the claim.</source>
        <translation>In Arbeit oder verloren: %1 sendete diesen Schlüssel am %2 und erhielt keine eindeutige Antwort. Sehen Sie auf dem Server nach, bevor Sie die Reservierung aufheben.</translation>
    </message>
    <message>
        <source>In progress: %1 has held this key since %2. If that process has crashed, clear its claim.</source>
        <translation>In Arbeit: %1 hält diesen Schlüssel seit %2. Ist dieser Prozess abgestürzt, heben Sie seine Reservierung auf.</translation>
    </message>
    <message>
        <source>Nothing was sent. Look at the calls that held the connections.</source>
        <translation>Es wurde nichts gesendet. Sehen Sie sich die Aufrufe an, die die Verbindungen belegten.</translation>
    </message>
    <message>
        <source>Nothing was sent. Check the resolver, or try the address directly with network.resolve.</source>
        <translation>Es wurde nichts gesendet. Prüfen Sie den Resolver oder versuchen Sie die Adresse direkt mit network.resolve.</translation>
    </message>
    <message>
        <source>Nothing was sent. Suspect a firewall that drops packets, a dead address or a full backlog.</source>
        <translation>Es wurde nichts gesendet. Infrage kommen eine Firewall, die Pakete verwirft, eine tote Adresse oder ein volles Backlog.</translation>
    </message>
    <message>
        <source>Nothing was sent. The proxy accepted the connection, so suspect the path from the proxy to the server.</source>
        <translation>Es wurde nichts gesendet. Der Proxy nahm die Verbindung an; verdächtig ist also sein Weg zum Server.</translation>
    </message>
    <message>
        <source>Nothing was sent. TCP works, so suspect a load balancer with no backend, or the path&apos;s MTU.</source>
        <translation>Es wurde nichts gesendet. TCP funktioniert; infrage kommen also ein Load Balancer ohne Backend oder die MTU des Pfads.</translation>
    </message>
    <message>
        <source>The request did not get out in time. Suspect a server or proxy that has stopped reading.</source>
        <translation>Die Anfrage ging nicht rechtzeitig hinaus. Vermutlich liest ein Server oder Proxy nicht mehr weiter.</translation>
    </message>
    <message>
        <source>The request was sent. Search the server&apos;s logs for its request id.</source>
        <translation>Die Anfrage war gesendet. Suchen Sie in den Logs des Servers nach ihrer Anfrage-ID.</translation>
    </message>
    <message>
        <source>The response began and did not finish. Suspect whatever produces the body, or a proxy in between.</source>
        <translation>Die Antwort begann, kam aber nicht zum Ende. Infrage kommen die Quelle des Bodys oder ein Proxy dazwischen.</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) hung in the %1 phase until the %2 limit of %3 fired.</source>
        <translation>
            <numerusform>%n Versuch hing in der Phase %1, bis das Limit %2 von %3 auslöste.</numerusform>
            <numerusform>%n Versuche hingen in der Phase %1, bis das Limit %2 von %3 auslöste.</numerusform>
        </translation>
    </message>
    <message>
        <source>An injected fault (%1) slowed them; run without it to see the server&apos;s share.</source>
        <translation>Eine injizierte Störung (%1) bremste sie; ein Lauf ohne die Störung zeigt den Anteil des Servers.</translation>
    </message>
    <message>
        <source>These had an injected fault (%1), so do not blame the server.</source>
        <translation>Hier war eine Störung injiziert (%1); es liegt also nicht am Server.</translation>
    </message>
    <message>
        <source>Retries turned %1 calls into %2 attempts, %3 times the load, and %4 of them failed again.</source>
        <translation>Wiederholungen machten aus %1 Aufrufen %2 Versuche, die %3-fache Last, und %4 davon scheiterten erneut.</translation>
    </message>
    <message>
        <source>A failing server needs less load, not more. Use a retry budget or a circuit breaker.</source>
        <translation>Ein versagender Server braucht weniger Last, nicht mehr. Verwenden Sie ein Wiederholungsbudget oder einen Circuit Breaker.</translation>
    </message>
    <message>
        <source>Use a retry budget</source>
        <translation>Wiederholungsbudget nutzen</translation>
    </message>
    <message>
        <source>%1 of %2 callers made their first retry within the same %3.</source>
        <translation>Bei %1 von %2 Aufrufern fiel die erste Wiederholung in dieselbe Spanne von %3.</translation>
    </message>
    <message>
        <source>The server gave them all the same Retry-After; it should vary it.</source>
        <translation>Der Server gab allen dasselbe Retry-After; er sollte es variieren.</translation>
    </message>
    <message>
        <source>They hit the server as one spike. Spread the waits with full jitter.</source>
        <translation>Sie treffen den Server als eine einzige Lastspitze. Streuen Sie die Wartezeiten mit vollem Jitter.</translation>
    </message>
    <message>
        <source>Use full jitter</source>
        <translation>Vollen Jitter nutzen</translation>
    </message>
    <message>
        <source>This is not the server&apos;s doing. Make fewer calls at once, or use a less busy machine.</source>
        <translation>Das liegt nicht am Server. Starten Sie weniger Aufrufe gleichzeitig oder nutzen Sie einen weniger ausgelasteten Rechner.</translation>
    </message>
    <message>
        <source>%1 of the attempts&apos; time was spent inside Stallscope, before their requests were sent.</source>
        <translation>%1 der Zeit der Versuche vergingen in Stallscope, bevor ihre Anfragen gesendet wurden.</translation>
    </message>
    <message>
        <source>%1 of %2 calls failed; the open circuit breaker kept %3 of them from being sent.</source>
        <translation>%1 von %2 Aufrufen gescheitert; bei %3 davon verhinderte der offene Circuit Breaker das Senden.</translation>
    </message>
    <message>
        <source>Nothing was sent: %1.</source>
        <translation>Es wurde nichts gesendet: %1.</translation>
    </message>
    <message>
        <source>%1 of %2 calls failed; %3 of them were not sent, the first because: %4.</source>
        <translation>%1 von %2 Aufrufen gescheitert; %3 davon nicht gesendet, Grund beim ersten: %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n call(s) failed before any attempt.</source>
        <translation>
            <numerusform>%1 von %n Aufruf vor dem ersten Versuch gescheitert.</numerusform>
            <numerusform>%1 von %n Aufrufen vor dem ersten Versuch gescheitert.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (injected: %2)</source>
        <translation>%1 (injiziert: %2)</translation>
    </message>
    <message numerus="yes">
        <source>The call failed after %n attempt(s): %1.</source>
        <translation>
            <numerusform>Der Aufruf scheiterte nach %n Versuch: %1.</numerusform>
            <numerusform>Der Aufruf scheiterte nach %n Versuchen: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The call failed after %n attempt(s): %1; %2.</source>
        <translation>
            <numerusform>Der Aufruf scheiterte nach %n Versuch: %1; %2.</numerusform>
            <numerusform>Der Aufruf scheiterte nach %n Versuchen: %1; %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier attempt got no definite answer and may have done the work, which could explain the last attempt&apos;s response.</source>
        <translation>Ein früherer Versuch erhielt keine eindeutige Antwort und hat den Vorgang vielleicht ausgeführt; das könnte die Antwort auf den letzten Versuch erklären.</translation>
    </message>
    <message>
        <source>%1 of %2 calls failed: %3.</source>
        <translation>%1 von %2 Aufrufen gescheitert: %3.</translation>
    </message>
    <message>
        <source>%1 of %2 calls failed, most often because: %3.</source>
        <translation>%1 von %2 Aufrufen gescheitert, häufigster Grund: %3.</translation>
    </message>
    <message>
        <source>%1 of them may have been processed.</source>
        <translation>Möglicherweise verarbeitet: %1 davon.</translation>
    </message>
    <message>
        <source>The call succeeded with status %1 in %2.</source>
        <translation>Der Aufruf gelang mit Status %1 in %2.</translation>
    </message>
    <message>
        <source>All %1 calls succeeded with no retry; the median took %2.</source>
        <translation>Alle %1 Aufrufe gelangen ohne Wiederholung; der Median lag bei %2.</translation>
    </message>
    <message numerus="yes">
        <source>The call succeeded in %1, after %n failed attempt(s).</source>
        <translation>
            <numerusform>Der Aufruf gelang in %1, nach %n Fehlversuch.</numerusform>
            <numerusform>Der Aufruf gelang in %1, nach %n Fehlversuchen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %1 calls succeeded, after %n failed attempt(s).</source>
        <translation>
            <numerusform>Alle %1 Aufrufe gelangen, nach %n Fehlversuch.</numerusform>
            <numerusform>Alle %1 Aufrufe gelangen, nach %n Fehlversuchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Most often: %1.</source>
        <translation>Am häufigsten: %1.</translation>
    </message>
    <message>
        <source>Listening on %1</source>
        <translation>Lauscht auf %1</translation>
    </message>
    <message>
        <source>Point any program at that URL; its requests appear here.</source>
        <translation>Richten Sie ein beliebiges Programm auf diese URL; seine Anfragen erscheinen hier.</translation>
    </message>
    <message>
        <source>The client made %1.</source>
        <translation>Der Client machte %1.</translation>
    </message>
    <message>
        <source>%1. Stop to get the findings.</source>
        <translation>%1. Stoppen Sie, um die Befunde zu erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>Running: %1 of %n call(s) done, %2 failed.</source>
        <translation>
            <numerusform>Läuft: %1 von %n Aufruf beendet, %2 gescheitert.</numerusform>
            <numerusform>Läuft: %1 von %n Aufrufen beendet, %2 gescheitert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped after %1: of %n call(s), %2 succeeded and %3 failed.</source>
        <translation>
            <numerusform>Gestoppt nach %1: von %n Aufruf %2 erfolgreich und %3 gescheitert.</numerusform>
            <numerusform>Gestoppt nach %1: von %n Aufrufen %2 erfolgreich und %3 gescheitert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) may have been processed.</source>
        <translation>
            <numerusform>%n Aufruf wurde möglicherweise verarbeitet.</numerusform>
            <numerusform>%n Aufrufe wurden möglicherweise verarbeitet.</numerusform>
        </translation>
    </message>
    <message>
        <source>timeout</source>
        <translation>Timeout</translation>
    </message>
    <message>
        <source>DNS error</source>
        <translation>DNS-Fehler</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>unerreichbar</translation>
    </message>
    <message>
        <source>TLS error</source>
        <translation>TLS-Fehler</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>Reset</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>geschlossen</translation>
    </message>
    <message>
        <source>truncated</source>
        <translation>unvollständig</translation>
    </message>
    <message>
        <source>bad reply</source>
        <translation>Antwortfehler</translation>
    </message>
    <message>
        <source>proxy error</source>
        <translation>Proxy-Fehler</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>local error</source>
        <translation>lokaler Fehler</translation>
    </message>
    <message>
        <source>This failure (%1)</source>
        <translation>Dieser Fehler (%1)</translation>
    </message>
    <message>
        <source>Status %1</source>
        <translation>Status %1</translation>
    </message>
    <message>
        <source>%1 is transient. This %2 is not known to be safe to repeat, but retry.unsafe is on.</source>
        <translation>%1 ist vorübergehend. Ob sich dieses %2 sicher wiederholen lässt, ist nicht bekannt, aber retry.unsafe ist eingeschaltet.</translation>
    </message>
    <message>
        <source>%1 is transient, and the server never had the request.</source>
        <translation>%1 ist vorübergehend, und der Server hat die Anfrage nie erhalten.</translation>
    </message>
    <message>
        <source>%1 is transient, and means that the request was not processed.</source>
        <translation>%1 ist vorübergehend und bedeutet, dass die Anfrage nicht verarbeitet wurde.</translation>
    </message>
    <message>
        <source>%1 is transient, and %2 is safe to repeat.</source>
        <translation>%1 ist vorübergehend, und %2 lässt sich sicher wiederholen.</translation>
    </message>
    <message>
        <source>%1 is transient, and this %2 carries an idempotency key.</source>
        <translation>%1 ist vorübergehend, und dieses %2 trägt einen Idempotenzschlüssel.</translation>
    </message>
    <message>
        <source>%1 does not count as transient.</source>
        <translation>%1 gilt nicht als vorübergehend.</translation>
    </message>
    <message>
        <source>This %1 is not safe to repeat by the rules in retry.safe_when.</source>
        <translation>Dieses %1 lässt sich nach den Regeln in retry.safe_when nicht sicher wiederholen.</translation>
    </message>
    <message>
        <source>This %1 has no idempotency key, so sending it again could do the work twice.</source>
        <translation>Dieses %1 hat keinen Idempotenzschlüssel; erneutes Senden könnte den Vorgang also doppelt ausführen.</translation>
    </message>
    <message numerus="yes">
        <source>The limit of %n attempt(s) is reached; redirects and replays do not count.</source>
        <translation>
            <numerusform>Das Limit von %n Versuch ist erreicht; Weiterleitungen und Neusendungen zählen nicht.</numerusform>
            <numerusform>Das Limit von %n Versuchen ist erreicht; Weiterleitungen und Neusendungen zählen nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The limit of %n attempt(s) is reached.</source>
        <translation>
            <numerusform>Das Limit von %n Versuch ist erreicht.</numerusform>
            <numerusform>Das Limit von %n Versuchen ist erreicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>The deadline of %1 has passed.</source>
        <translation>Die Frist von %1 ist abgelaufen.</translation>
    </message>
    <message>
        <source>Retry-After asks for %1, which would pass the deadline of %2.</source>
        <translation>Retry-After verlangt %1, was die Frist von %2 überschreiten würde.</translation>
    </message>
    <message>
        <source>The next wait would pass the deadline of %1.</source>
        <translation>Die nächste Wartezeit würde die Frist von %1 überschreiten.</translation>
    </message>
    <message>
        <source>Retry-After asks for more than the %1 that retry.max_retry_after allows.</source>
        <translation>Retry-After verlangt mehr als die von retry.max_retry_after erlaubten %1.</translation>
    </message>
    <message>
        <source>The redirects go round in a loop; stopped after %1.</source>
        <translation>Die Weiterleitungen bilden eine Schleife; nach %1 gestoppt.</translation>
    </message>
    <message numerus="yes">
        <source>The limit of %n redirect(s) is reached.</source>
        <translation>
            <numerusform>Das Limit von %n Weiterleitung ist erreicht.</numerusform>
            <numerusform>Das Limit von %n Weiterleitungen ist erreicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>The redirect was not followed: %1.</source>
        <translation>Der Weiterleitung wurde nicht gefolgt: %1.</translation>
    </message>
    <message>
        <source>The retry budget is spent: too many of this run&apos;s attempts have failed.</source>
        <translation>Das Wiederholungsbudget ist aufgebraucht: Zu viele Versuche dieses Laufs sind gescheitert.</translation>
    </message>
    <message>
        <source>The circuit breaker is open.</source>
        <translation>Der Circuit Breaker ist offen.</translation>
    </message>
    <message>
        <source>The run was stopped.</source>
        <translation>Der Lauf wurde gestoppt.</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>gave up</source>
        <translation>aufgegeben</translation>
    </message>
    <message>
        <source>not sent</source>
        <translation>nicht gesendet</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>Pool wait</source>
        <translation>Pool-Warten</translation>
    </message>
    <message>
        <source>DNS</source>
        <translation>DNS</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Backoff</source>
        <translation>Backoff</translation>
    </message>
    <message>
        <source>#%1 stream %2</source>
        <translation>#%1 Stream %2</translation>
    </message>
    <message>
        <source>#%1 reused</source>
        <translation>#%1 wiederverw.</translation>
    </message>
    <message>
        <source>#%1 new</source>
        <translation>#%1 neu</translation>
    </message>
    <message>
        <source>succeeded</source>
        <translation>erfolgreich</translation>
    </message>
    <message>
        <source>retry in %1</source>
        <translation>erneut in %1</translation>
    </message>
    <message>
        <source>redirected</source>
        <translation>weitergeleitet</translation>
    </message>
    <message>
        <source>replayed</source>
        <translation>neu gesendet</translation>
    </message>
    <message>
        <source>not transient</source>
        <translation>nicht vorübergehend</translation>
    </message>
    <message>
        <source>unsafe to repeat</source>
        <translation>nicht wiederholbar</translation>
    </message>
    <message>
        <source>no attempts left</source>
        <translation>kein Versuch übrig</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>Retry-After too long</source>
        <translation>Retry-After zu lang</translation>
    </message>
    <message>
        <source>too many redirects</source>
        <translation>zu oft weitergeleitet</translation>
    </message>
    <message>
        <source>bad redirect</source>
        <translation>Weiterleitungsfehler</translation>
    </message>
    <message>
        <source>budget spent</source>
        <translation>Budget erschöpft</translation>
    </message>
    <message>
        <source>key in progress</source>
        <translation>Schlüssel in Arbeit</translation>
    </message>
    <message>
        <source>already done</source>
        <translation>schon erledigt</translation>
    </message>
    <message>
        <source>no retry seen</source>
        <translation>keine Wiederholung</translation>
    </message>
    <message>
        <source>the server closed it</source>
        <translation>vom Server geschlossen</translation>
    </message>
    <message>
        <source>the server reset it</source>
        <translation>vom Server zurückgesetzt</translation>
    </message>
    <message>
        <source>the network lost it</source>
        <translation>im Netzwerk verloren</translation>
    </message>
    <message>
        <source>it was not to be kept alive (Connection: close)</source>
        <translation>sollte nicht offen bleiben (Connection: close)</translation>
    </message>
    <message>
        <source>the server ended it with GOAWAY</source>
        <translation>vom Server mit GOAWAY beendet</translation>
    </message>
    <message>
        <source>we closed it: the server sent data while it was idle</source>
        <translation>von uns geschlossen: Der Server sendete Daten im Leerlauf</translation>
    </message>
    <message>
        <source>we closed it: idle for pool.idle_timeout</source>
        <translation>von uns geschlossen: pool.idle_timeout lang untätig</translation>
    </message>
    <message>
        <source>we closed it: over pool.max_idle_per_host</source>
        <translation>von uns geschlossen: über pool.max_idle_per_host</translation>
    </message>
    <message>
        <source>we closed it: over pool.max_idle</source>
        <translation>von uns geschlossen: über pool.max_idle</translation>
    </message>
    <message>
        <source>we closed it: older than pool.max_lifetime</source>
        <translation>von uns geschlossen: älter als pool.max_lifetime</translation>
    </message>
    <message>
        <source>we closed it: a limit fired</source>
        <translation>von uns geschlossen: Ein Limit löste aus</translation>
    </message>
    <message>
        <source>we closed it: a body was over pool.drain_limit</source>
        <translation>von uns geschlossen: Ein Body lag über pool.drain_limit</translation>
    </message>
    <message>
        <source>we closed it: the reply came before the request was fully sent</source>
        <translation>von uns geschlossen: Die Antwort kam vor dem Ende der Anfrage</translation>
    </message>
    <message>
        <source>we closed it: another connection was used instead</source>
        <translation>von uns geschlossen: Stattdessen wurde eine andere Verbindung verwendet</translation>
    </message>
    <message>
        <source>TLS failed</source>
        <translation>TLS gescheitert</translation>
    </message>
    <message>
        <source>the proxy gave no tunnel</source>
        <translation>kein Tunnel vom Proxy</translation>
    </message>
    <message>
        <source>we closed it: the reply was not valid</source>
        <translation>von uns geschlossen: Die Antwort war ungültig</translation>
    </message>
    <message>
        <source>we closed it: an error on this machine</source>
        <translation>von uns geschlossen: ein Fehler auf diesem Rechner</translation>
    </message>
    <message>
        <source>an injected fault reset it</source>
        <translation>von einer injizierten Störung zurückgesetzt</translation>
    </message>
    <message>
        <source>we closed it: a response was left unread</source>
        <translation>von uns geschlossen: Eine Antwort blieb ungelesen</translation>
    </message>
    <message>
        <source>an unread response held it until the run ended</source>
        <translation>bis zum Ende des Laufs von einer ungelesenen Antwort belegt</translation>
    </message>
    <message>
        <source>its client closed it</source>
        <translation>von ihrem Client geschlossen</translation>
    </message>
    <message>
        <source>we closed it: the run was stopped</source>
        <translation>von uns geschlossen: Der Lauf wurde gestoppt</translation>
    </message>
    <message>
        <source>it was open until the run ended</source>
        <translation>bis zum Ende des Laufs offen</translation>
    </message>
    <message>
        <source>Under way: %1</source>
        <translation>Läuft: %1</translation>
    </message>
    <message>
        <source>%1 (status %2)</source>
        <translation>%1 (Status %2)</translation>
    </message>
    <message>
        <source>The proxy wants credentials: %1</source>
        <translation>Der Proxy verlangt Zugangsdaten: %1</translation>
    </message>
    <message>
        <source>The server answered %1</source>
        <translation>Der Server antwortete mit %1</translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation>Es wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>The server did not process it.</source>
        <translation>Der Server hat die Anfrage nicht verarbeitet.</translation>
    </message>
    <message>
        <source>The request may have been processed.</source>
        <translation>Die Anfrage wurde möglicherweise verarbeitet.</translation>
    </message>
    <message>
        <source>Injected fault: %1. The client never heard the answer, which was %2.</source>
        <translation>Injizierte Störung: %1. Die Antwort erreichte den Client nie; sie lautete %2.</translation>
    </message>
    <message>
        <source>Injected fault: %1.</source>
        <translation>Injizierte Störung: %1.</translation>
    </message>
    <message>
        <source>the server did not process it</source>
        <translation>der Server hat die Anfrage nicht verarbeitet</translation>
    </message>
    <message>
        <source>the request may have been processed</source>
        <translation>die Anfrage wurde möglicherweise verarbeitet</translation>
    </message>
    <message>
        <source>the server answered</source>
        <translation>der Server hat geantwortet</translation>
    </message>
    <message>
        <source>Not retried</source>
        <translation>Nicht wiederholt</translation>
    </message>
    <message>
        <source>The run was stopped during the wait.</source>
        <translation>Der Lauf wurde während der Wartezeit gestoppt.</translation>
    </message>
    <message>
        <source>The circuit breaker opened during the wait.</source>
        <translation>Der Circuit Breaker öffnete während der Wartezeit.</translation>
    </message>
    <message>
        <source>The deadline passed before the next attempt.</source>
        <translation>Die Frist lief vor dem nächsten Versuch ab.</translation>
    </message>
    <message>
        <source>Retried after %1, as Retry-After asked</source>
        <translation>Nach %1 wiederholt, wie von Retry-After verlangt</translation>
    </message>
    <message>
        <source>Retried after %1</source>
        <translation>Nach %1 wiederholt</translation>
    </message>
    <message>
        <source>The client came back after %1</source>
        <translation>Der Client kam nach %1 zurück</translation>
    </message>
    <message>
        <source>Redirected</source>
        <translation>Weitergeleitet</translation>
    </message>
    <message>
        <source>The next hop is %1</source>
        <translation>Das nächste Ziel ist %1</translation>
    </message>
    <message>
        <source>Replayed at once</source>
        <translation>Sofort neu gesendet</translation>
    </message>
    <message>
        <source>The server did not process it, so this does not count as a retry.</source>
        <translation>Der Server hat die Anfrage nicht verarbeitet, daher zählt dies nicht als Wiederholung.</translation>
    </message>
    <message>
        <source>A reused connection died unanswered, and retry.replay_stale allows it.</source>
        <translation>Eine wiederverwendete Verbindung brach ohne Antwort ab, und retry.replay_stale erlaubt das Neusenden.</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>%1 is larger than the most allowed, %2</source>
        <translation>%1 ist größer als das Maximum von %2</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation>dies ist kein UTF-8-Text; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>the header that starts &quot;%1&quot; has no colon; write it as &quot;Name: value&quot;</source>
        <translation>der Header, der mit „%1“ beginnt, hat keinen Doppelpunkt; schreiben Sie ihn als „Name: Wert“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid header name</source>
        <translation>„%1“ ist kein gültiger Header-Name</translation>
    </message>
    <message>
        <source>the value of %1 holds a line break or another control character</source>
        <translation>der Wert von %1 enthält einen Zeilenumbruch oder ein anderes Steuerzeichen</translation>
    </message>
    <message>
        <source>%1 needs a unit: write %1ms or %1s</source>
        <translation>%1 braucht eine Einheit: Schreiben Sie %1ms oder %1s</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration; write it like 250ms, 1.5s or 2m</source>
        <translation>„%1“ ist keine Dauer; schreiben Sie etwa 250ms, 1.5s oder 2m</translation>
    </message>
    <message>
        <source>%1 is longer than the most allowed, 168h</source>
        <translation>%1 ist länger als das Maximum von 168h</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size; write it like 100, 64KiB or 1MiB</source>
        <translation>„%1“ ist keine Größe; schreiben Sie etwa 100, 64KiB oder 1MiB</translation>
    </message>
    <message>
        <source>%1 is larger than the most allowed, 1024GiB</source>
        <translation>%1 ist größer als das Maximum von 1024GiB</translation>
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
        <translation>%1 %</translation>
    </message>
    <message>
        <source>The outcome was not recorded, so the key stays in progress: %1</source>
        <translation>Der Ausgang wurde nicht festgehalten, daher bleibt der Schlüssel in Arbeit: %1</translation>
    </message>
    <message>
        <source>the secret %1 cannot be read: %2</source>
        <translation>das Geheimnis %1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>The secret %1 belongs to %2, and would now go to %3.</source>
        <translation>Das Geheimnis %1 gehört zu %2 und ginge jetzt an %3.</translation>
    </message>
    <message>
        <source>the file %1, to %2</source>
        <translation>die Datei %1 an %2</translation>
    </message>
    <message>
        <source>the secret %1, to %2</source>
        <translation>das Geheimnis %1 an %2</translation>
    </message>
    <message>
        <source>the environment variable %1, to %2</source>
        <translation>die Umgebungsvariable %1 an %2</translation>
    </message>
    <message>
        <source>the request has its own %1 header; remove that, or set this to off</source>
        <translation>die Anfrage hat einen eigenen Header %1; entfernen Sie ihn oder setzen Sie dies auf off</translation>
    </message>
    <message>
        <source>set either load.burst or load.concurrency, not both</source>
        <translation>setzen Sie entweder load.burst oder load.concurrency, nicht beides</translation>
    </message>
    <message>
        <source>a rate cannot be combined with load.concurrency, load.burst or load.pause</source>
        <translation>eine Rate lässt sich nicht mit load.concurrency, load.burst oder load.pause kombinieren</translation>
    </message>
    <message>
        <source>a store needs one key for each call; set idempotency.key to fixed, or add your own key header</source>
        <translation>ein Speicher braucht einen Schlüssel je Aufruf; setzen Sie idempotency.key auf fixed oder fügen Sie einen eigenen Schlüssel-Header hinzu</translation>
    </message>
    <message>
        <source>a credential is sent only when auth.type is set</source>
        <translation>Zugangsdaten werden nur gesendet, wenn auth.type gesetzt ist</translation>
    </message>
    <message>
        <source>a user is sent only when auth.type is basic</source>
        <translation>ein Benutzer wird nur gesendet, wenn auth.type auf basic steht</translation>
    </message>
    <message>
        <source>a value is sent only when idempotency.key is fixed</source>
        <translation>ein Wert wird nur gesendet, wenn idempotency.key auf fixed steht</translation>
    </message>
    <message>
        <source>%1 has a meaning of its own in HTTP</source>
        <translation>%1 hat in HTTP eine eigene Bedeutung</translation>
    </message>
    <message>
        <source>the request id uses that header; change request.request_id_header</source>
        <translation>die Anfrage-ID verwendet diesen Header; ändern Sie request.request_id_header</translation>
    </message>
    <message>
        <source>This may send up to %1 %2 requests to %3.</source>
        <translation>Dies kann bis zu %1 %2-Anfragen an %3 senden.</translation>
    </message>
    <message>
        <source>%1 Each of them may change data there.</source>
        <translation>%1 Jede davon kann dort Daten ändern.</translation>
    </message>
    <message numerus="yes">
        <source>%n argument(s) that are neither an option nor a URL were left out.</source>
        <translation>
            <numerusform>%n Argument, das weder Option noch URL ist, wurde ausgelassen.</numerusform>
            <numerusform>%n Argumente, die weder Option noch URL sind, wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>the curl command has no URL</source>
        <translation>der curl-Befehl enthält keine URL</translation>
    </message>
    <message>
        <source>These options have no equivalent here: %1</source>
        <translation>Diese Optionen haben hier keine Entsprechung: %1</translation>
    </message>
    <message>
        <source>These options only shape curl&apos;s own output: %1</source>
        <translation>Diese Optionen betreffen nur die Ausgabe von curl: %1</translation>
    </message>
    <message>
        <source>A variable&apos;s value is not URL-encoded when it is filled in.</source>
        <translation>Der Wert einer Variablen wird beim Einsetzen nicht URL-kodiert.</translation>
    </message>
    <message>
        <source>The body was to come from standard input, and was left out.</source>
        <translation>Der Body sollte von der Standardeingabe kommen und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The file %1 was left out: a file can only be the whole body.</source>
        <translation>Die Datei %1 wurde ausgelassen: Eine Datei kann nur der ganze Body sein.</translation>
    </message>
    <message>
        <source>--data drops a file&apos;s line breaks; here the file is sent as it is.</source>
        <translation>--data entfernt die Zeilenumbrüche einer Datei; hier wird die Datei unverändert gesendet.</translation>
    </message>
    <message>
        <source>What follows the semicolon in the form field %1 was left out.</source>
        <translation>Was im Formularfeld %1 auf das Semikolon folgt, wurde ausgelassen.</translation>
    </message>
    <message>
        <source>--user shows no password; put it in auth.value.</source>
        <translation>--user enthält kein Passwort; tragen Sie es in auth.value ein.</translation>
    </message>
    <message>
        <source>curl would make several URLs of the braces or brackets; here they are text.</source>
        <translation>curl würde aus den geschweiften oder eckigen Klammern mehrere URLs bilden; hier gelten sie als Text.</translation>
    </message>
    <message>
        <source>the command is larger than the most allowed, %1</source>
        <translation>der Befehl ist größer als das Maximum von %1</translation>
    </message>
    <message>
        <source>The requests after --next were left out.</source>
        <translation>Die Anfragen nach --next wurden ausgelassen.</translation>
    </message>
    <message>
        <source>--%1 needs a value; was all of the command copied?</source>
        <translation>--%1 braucht einen Wert; wurde der ganze Befehl kopiert?</translation>
    </message>
    <message>
        <source>--%1 takes its value from a variable, and was left out.</source>
        <translation>--%1 bezieht seinen Wert aus einer Variablen und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>--%1 needs a number</source>
        <translation>--%1 braucht eine Zahl</translation>
    </message>
    <message>
        <source>--retry-max-time became the deadline, which also ends an attempt that is under way; curl lets it finish.</source>
        <translation>--retry-max-time wurde zur Frist, die auch einen laufenden Versuch beendet; curl lässt ihn zu Ende laufen.</translation>
    </message>
    <message>
        <source>--location-trusted became --location: credentials never follow to another origin.</source>
        <translation>--location-trusted wurde zu --location: Zugangsdaten folgen nie zu einem anderen Origin.</translation>
    </message>
    <message>
        <source>this run watched someone else&apos;s client, so it has no policy to write as code</source>
        <translation>dieser Lauf hat einen fremden Client beobachtet und hat daher keine Regeln, die sich als Code schreiben ließen</translation>
    </message>
    <message>
        <source>The uploaded file %1 may be missing from the body; browsers do not record it.</source>
        <translation>Die hochgeladene Datei %1 fehlt möglicherweise im Body; Browser zeichnen sie nicht auf.</translation>
    </message>
    <message>
        <source>The request had a body that the file does not hold as text.</source>
        <translation>Die Anfrage hatte einen Body, den die Datei nicht als Text enthält.</translation>
    </message>
    <message>
        <source>This is not an http or https request, and cannot be run.</source>
        <translation>Dies ist keine http- oder https-Anfrage; sie lässt sich nicht ausführen.</translation>
    </message>
    <message>
        <source>its JSON is damaged or cut short (%1)</source>
        <translation>ihr JSON ist beschädigt oder unvollständig (%1)</translation>
    </message>
    <message>
        <source>the file holds more than %1 requests</source>
        <translation>die Datei enthält mehr als %1 Anfragen</translation>
    </message>
    <message>
        <source>To repeat it with Stallscope %1:</source>
        <translation>Zum Wiederholen mit Stallscope %1:</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>this line should start an HTTP request, like &quot;GET https://example.com&quot;</source>
        <translation>diese Zeile sollte eine HTTP-Anfrage einleiten, etwa „GET https://example.com“</translation>
    </message>
    <message>
        <source>The directive @%1 was left out.</source>
        <translation>Die Direktive @%1 wurde ausgelassen.</translation>
    </message>
    <message>
        <source>A script was left out.</source>
        <translation>Ein Skript wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Variables in the body&apos;s file are not filled in.</source>
        <translation>Variablen in der Body-Datei werden nicht eingesetzt.</translation>
    </message>
    <message>
        <source>{{%1}} has no value in this file; give the variable %2 one.</source>
        <translation>{{%1}} hat in dieser Datei keinen Wert; geben Sie der Variablen %2 einen.</translation>
    </message>
    <message>
        <source>the file is larger than the most allowed, %1</source>
        <translation>die Datei ist größer als das Maximum von %1</translation>
    </message>
    <message>
        <source>What starts at these lines is not an HTTP request, and was skipped: %1</source>
        <translation>Was in diesen Zeilen beginnt, ist keine HTTP-Anfrage und wurde übersprungen: %1</translation>
    </message>
    <message>
        <source>A header was left out: %1.</source>
        <translation>Ein Header wurde ausgelassen: %1.</translation>
    </message>
    <message>
        <source>What follows the command is not run: %1 …</source>
        <translation>Was auf den Befehl folgt, wird nicht ausgeführt: %1 …</translation>
    </message>
    <message>
        <source>the command has a quote that is never closed; was all of it copied?</source>
        <translation>ein Anführungszeichen im Befehl wird nie geschlossen; wurde der ganze Befehl kopiert?</translation>
    </message>
    <message>
        <source>An argument holds bytes that are not UTF-8, and they were replaced; send such a body from a file.</source>
        <translation>Ein Argument enthält Bytes, die kein UTF-8 sind und ersetzt wurden; senden Sie einen solchen Body aus einer Datei.</translation>
    </message>
    <message>
        <source>%1 needs a shell, and is kept as plain text.</source>
        <translation>%1 braucht eine Shell und bleibt als reiner Text stehen.</translation>
    </message>
    <message>
        <source>this is not a curl command</source>
        <translation>dies ist kein curl-Befehl</translation>
    </message>
    <message>
        <source>timeouts.%1 = %2, in the %3 phase</source>
        <translation>timeouts.%1 = %2, in der Phase %3</translation>
    </message>
    <message>
        <source>(call %1)</source>
        <translation>(Aufruf %1)</translation>
    </message>
    <message>
        <source>Started (UTC)</source>
        <translation>Beginn (UTC)</translation>
    </message>
    <message>
        <source>Idempotency key</source>
        <translation>Idempotenzschlüssel</translation>
    </message>
    <message>
        <source>Limit that fired</source>
        <translation>Ausgelöstes Limit</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>These are the %1 worst of %2 calls. The CSV export has every attempt.</source>
        <translation>Dies sind die %1 schlechtesten von %2 Aufrufen. Der CSV-Export enthält jeden Versuch.</translation>
    </message>
    <message>
        <source>an audit needs a write, such as POST; %1 has no effect to repeat</source>
        <translation>eine Prüfung braucht einen Schreibzugriff, etwa POST; %1 hat keinen Effekt, der sich wiederholen ließe</translation>
    </message>
    <message>
        <source>a field to count needs a URL to find it at</source>
        <translation>ein Zählfeld braucht eine URL, unter der es zu finden ist</translation>
    </message>
    <message>
        <source>The audit sends 8 real %1 requests to %2. If keys are honoured 4 of them take effect, and otherwise all may.</source>
        <translation>Die Prüfung sendet 8 echte %1-Anfragen an %2. Werden Schlüssel beachtet, wirken 4 davon, sonst möglicherweise alle.</translation>
    </message>
    <message>
        <source>the lab</source>
        <translation>das Labor</translation>
    </message>
    <message>
        <source>It also reads the count 8 times.</source>
        <translation>Außerdem liest sie 8-mal den Zähler.</translation>
    </message>
    <message>
        <source>The count cannot be read.</source>
        <translation>Der Zähler lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>It must be a number, a JSON list, or a JSON object with just one of those; otherwise name the field.</source>
        <translation>Er muss eine Zahl, eine JSON-Liste oder ein JSON-Objekt mit genau einem solchen Wert sein; geben Sie sonst das Feld an.</translation>
    </message>
    <message>
        <source>Set pool.idle_timeout to %1.</source>
        <translation>Setzen Sie pool.idle_timeout auf %1.</translation>
    </message>
    <message>
        <source>the longest idle time must be from 100ms to 24h</source>
        <translation>der längste Leerlauf muss zwischen 100ms und 24h liegen</translation>
    </message>
    <message>
        <source>The first request got no answer, so there was no connection to watch.</source>
        <translation>Die erste Anfrage blieb ohne Antwort, daher gab es keine Verbindung zu beobachten.</translation>
    </message>
    <message>
        <source>The server keeps no connection: it closes each after the reply.</source>
        <translation>Der Server hält keine Verbindung offen: Er schließt jede nach der Antwort.</translation>
    </message>
    <message>
        <source>Every call pays for a new one, whatever the pool&apos;s settings.</source>
        <translation>Jeder Aufruf muss eine neue aufbauen, egal wie der Pool eingestellt ist.</translation>
    </message>
    <message>
        <source>The server closes an idle connection after %1.</source>
        <translation>Der Server schließt eine untätige Verbindung nach %1.</translation>
    </message>
    <message>
        <source>How it ended: %1.</source>
        <translation>So endete sie: %1.</translation>
    </message>
    <message>
        <source>Stopped. The longest idle time that a connection survived was %1.</source>
        <translation>Gestoppt. Der längste Leerlauf, den eine Verbindung überstand, war %1.</translation>
    </message>
    <message>
        <source>A connection still worked after %1 idle.</source>
        <translation>Eine Verbindung funktionierte nach %1 Leerlauf noch.</translation>
    </message>
    <message>
        <source>Any pool.idle_timeout up to %1 is safe; probe for longer to find the limit.</source>
        <translation>Jedes pool.idle_timeout bis %1 ist sicher; messen Sie länger, um das Limit zu finden.</translation>
    </message>
    <message>
        <source>No idle timeout explains what was seen.</source>
        <translation>Kein Leerlauf-Timeout erklärt die Beobachtungen.</translation>
    </message>
    <message>
        <source>Connections that failed after being idle: %1. Connections that survived: %2, the longest after %3 idle.</source>
        <translation>Verbindungen, die nach Leerlauf versagten: %1. Verbindungen, die ihn überstanden: %2, die längste nach %3 Leerlauf.</translation>
    </message>
    <message>
        <source>A connection still worked after %1 idle; after %2 idle, a request hung.</source>
        <translation>Nach %1 Leerlauf funktionierte eine Verbindung noch; nach %2 Leerlauf hing eine Anfrage.</translation>
    </message>
    <message>
        <source>A connection still worked after %1 idle; after %2 idle, a request was cut off.</source>
        <translation>Nach %1 Leerlauf funktionierte eine Verbindung noch; nach %2 Leerlauf wurde eine Anfrage abgebrochen.</translation>
    </message>
    <message>
        <source>An idle connection is dropped silently after about %1, with no close to tell the client.</source>
        <translation>Eine untätige Verbindung wird nach etwa %1 still verworfen, ohne dass ein Schließen es dem Client anzeigt.</translation>
    </message>
    <message>
        <source>Sending a first request</source>
        <translation>Erste Anfrage wird gesendet</translation>
    </message>
    <message>
        <source>Connections have been idle for %1 of at most %2</source>
        <translation>Verbindungen ruhen seit %1 von höchstens %2</translation>
    </message>
    <message>
        <source>Narrowing down a silent drop: %1 of %2</source>
        <translation>Stilles Verwerfen wird eingegrenzt: %1 von %2</translation>
    </message>
    <message>
        <source>give from 2 to %1 values, separated by commas</source>
        <translation>geben Sie 2 bis %1 Werte an, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>this system cannot leave a SYN unanswered</source>
        <translation>dieses System kann ein SYN nicht unbeantwortet lassen</translation>
    </message>
    <message>
        <source>the lab cannot listen on %1: %2</source>
        <translation>das Labor kann nicht auf %1 lauschen: %2</translation>
    </message>
    <message>
        <source>The lab closed the connection: too much was sent ahead</source>
        <translation>Das Labor schloss die Verbindung: Es wurde zu viel vorab gesendet</translation>
    </message>
    <message>
        <source>The lab&apos;s reply was not HTTP</source>
        <translation>Die Antwort des Labors war kein HTTP</translation>
    </message>
    <message>
        <source>The lab closed the connection</source>
        <translation>Das Labor schloss die Verbindung</translation>
    </message>
    <message>
        <source>The lab reset the connection</source>
        <translation>Das Labor setzte die Verbindung zurück</translation>
    </message>
    <message>
        <source>The lab closed the connection in the middle of the body</source>
        <translation>Das Labor schloss die Verbindung mitten im Body</translation>
    </message>
    <message>
        <source>The lab closed the connection after lab.client_timeout</source>
        <translation>Das Labor schloss die Verbindung nach lab.client_timeout</translation>
    </message>
    <message>
        <source>The client gave up after %1</source>
        <translation>Der Client gab nach %1 auf</translation>
    </message>
    <message>
        <source>The lab was stopped</source>
        <translation>Das Labor wurde gestoppt</translation>
    </message>
    <message>
        <source>a client does not take this setting</source>
        <translation>ein Client nimmt diese Einstellung nicht an</translation>
    </message>
    <message>
        <source>The headers are longer than %1</source>
        <translation>Die Header sind länger als %1</translation>
    </message>
    <message>
        <source>The reply is not HTTP</source>
        <translation>Die Antwort ist kein HTTP</translation>
    </message>
    <message>
        <source>The first line is not valid HTTP/1</source>
        <translation>Die erste Zeile ist kein gültiges HTTP/1</translation>
    </message>
    <message>
        <source>Header line %1 is malformed</source>
        <translation>Header-Zeile %1 ist fehlerhaft</translation>
    </message>
    <message>
        <source>The server switched to another protocol (101)</source>
        <translation>Der Server wechselte zu einem anderen Protokoll (101)</translation>
    </message>
    <message>
        <source>Content-Length is not one number</source>
        <translation>Content-Length ist keine einzelne Zahl</translation>
    </message>
    <message>
        <source>A chunk&apos;s size line, or the trailers, are too long</source>
        <translation>Die Größenzeile eines Chunks oder die Trailer sind zu lang</translation>
    </message>
    <message>
        <source>A chunk is longer than its stated size</source>
        <translation>Ein Chunk ist länger als angegeben</translation>
    </message>
    <message>
        <source>A chunk&apos;s size is not a number</source>
        <translation>Die Größe eines Chunks ist keine Zahl</translation>
    </message>
    <message>
        <source>a key needs its certificate; set tls.cert_file</source>
        <translation>ein Schlüssel braucht sein Zertifikat; setzen Sie tls.cert_file</translation>
    </message>
    <message>
        <source>cannot read a PEM certificate from %1: %2</source>
        <translation>aus %1 lässt sich kein PEM-Zertifikat lesen: %2</translation>
    </message>
    <message>
        <source>%1 holds no PEM key that fits the certificate, or tls.key_password is wrong: %2</source>
        <translation>%1 enthält keinen zum Zertifikat passenden PEM-Schlüssel, oder tls.key_password ist falsch: %2</translation>
    </message>
    <message>
        <source>OpenSSL error %1</source>
        <translation>OpenSSL-Fehler %1</translation>
    </message>
    <message>
        <source>The server did not answer in TLS; the port may speak plain HTTP</source>
        <translation>Der Server antwortete nicht mit TLS; der Port spricht vielleicht unverschlüsseltes HTTP</translation>
    </message>
    <message>
        <source>The server offers no TLS version that tls.min_version allows</source>
        <translation>Der Server bietet keine TLS-Version an, die tls.min_version erlaubt</translation>
    </message>
    <message>
        <source>The server requires a client certificate</source>
        <translation>Der Server verlangt ein Client-Zertifikat</translation>
    </message>
    <message>
        <source>The server refused our client certificate (%1)</source>
        <translation>Der Server lehnte unser Client-Zertifikat ab (%1)</translation>
    </message>
    <message>
        <source>TLS broke down (%1)</source>
        <translation>TLS brach ab (%1)</translation>
    </message>
    <message>
        <source>The TLS handshake failed (%1)</source>
        <translation>Der TLS-Handshake scheiterte (%1)</translation>
    </message>
    <message>
        <source>The certificate expired on %1 (%2)</source>
        <translation>Das Zertifikat ist am %1 abgelaufen (%2)</translation>
    </message>
    <message>
        <source>The certificate is not valid before %1 (%2)</source>
        <translation>Das Zertifikat ist erst ab %1 gültig (%2)</translation>
    </message>
    <message>
        <source>The certificate has the wrong name: it is for %1, not for %2</source>
        <translation>Das Zertifikat hat den falschen Namen: Es gilt für %1, nicht für %2</translation>
    </message>
    <message>
        <source>The certificate has an unknown issuer: it is self-signed (%1)</source>
        <translation>Das Zertifikat hat einen unbekannten Aussteller: Es ist selbstsigniert (%1)</translation>
    </message>
    <message>
        <source>The certificate has an unknown issuer (%1)</source>
        <translation>Das Zertifikat hat einen unbekannten Aussteller (%1)</translation>
    </message>
    <message>
        <source>The certificate failed a check (%1)</source>
        <translation>Das Zertifikat bestand eine Prüfung nicht (%1)</translation>
    </message>
    <message>
        <source>the body holds a credential, and the Location is another origin</source>
        <translation>der Body enthält Zugangsdaten, und Location verweist auf einen anderen Origin</translation>
    </message>
    <message>
        <source>this must be a single value, not a list or a table</source>
        <translation>dies muss ein einzelner Wert sein, keine Liste oder Tabelle</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false</source>
        <translation>„%1“ ist weder true noch false</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>a number, %1 to %2</source>
        <translation>eine Zahl, %1 bis %2</translation>
    </message>
    <message>
        <source>%1 is outside the range %2</source>
        <translation>%1 liegt außerhalb des Bereichs %2</translation>
    </message>
    <message>
        <source>a size</source>
        <translation>eine Größe</translation>
    </message>
    <message>
        <source>a path</source>
        <translation>ein Pfad</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that HTTP allows: use letters, digits and hyphens</source>
        <translation>„%1“ ist kein in HTTP erlaubter Name: Verwenden Sie Buchstaben, Ziffern und Bindestriche</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>%1 (or %2)</source>
        <translation>%1 (oder %2)</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>this must be a list in square brackets</source>
        <translation>dies muss eine Liste in eckigen Klammern sein</translation>
    </message>
    <message>
        <source>the list may not be empty</source>
        <translation>die Liste darf nicht leer sein</translation>
    </message>
    <message>
        <source>a list: %1</source>
        <translation>eine Liste: %1</translation>
    </message>
    <message>
        <source>there is no URL</source>
        <translation>die URL fehlt</translation>
    </message>
    <message>
        <source>the URL holds a line break or another control character</source>
        <translation>die URL enthält einen Zeilenumbruch oder ein anderes Steuerzeichen</translation>
    </message>
    <message>
        <source>the URL must start with http:// or https://</source>
        <translation>die URL muss mit http:// oder https:// beginnen</translation>
    </message>
    <message>
        <source>the URL is not valid: %1</source>
        <translation>die URL ist ungültig: %1</translation>
    </message>
    <message>
        <source>the URL has no host</source>
        <translation>die URL hat keinen Host</translation>
    </message>
    <message>
        <source>the URL&apos;s port must be from 1 to 65535</source>
        <translation>der Port der URL muss zwischen 1 und 65535 liegen</translation>
    </message>
    <message>
        <source>the range %1 ends before it starts</source>
        <translation>der Bereich %1 endet vor seinem Anfang</translation>
    </message>
    <message>
        <source>the lab writes %1 itself; use size=</source>
        <translation>das Labor schreibt %1 selbst; verwenden Sie size=</translation>
    </message>
    <message>
        <source>effect= is yes or no</source>
        <translation>effect= ist yes oder no</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a status nor one of: %2</source>
        <translation>„%1“ ist weder ein Status noch einer dieser Werte: %2</translation>
    </message>
    <message>
        <source>there is no preset &quot;%1&quot;; did you mean %2?</source>
        <translation>es gibt keine Vorlage „%1“; meinten Sie %2?</translation>
    </message>
    <message>
        <source>CONNECT opens a tunnel; to use a proxy, set network.proxy</source>
        <translation>CONNECT öffnet einen Tunnel; für einen Proxy setzen Sie network.proxy</translation>
    </message>
    <message>
        <source>the request has its own %1 header; remove that, or set this to none</source>
        <translation>die Anfrage hat einen eigenen Header %1; entfernen Sie ihn oder setzen Sie dies auf none</translation>
    </message>
    <message>
        <source>set either body or body_file, not both</source>
        <translation>setzen Sie entweder body oder body_file, nicht beides</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read</source>
        <translation>%1 ist keine lesbare Datei</translation>
    </message>
    <message>
        <source>HEAD cannot have a body</source>
        <translation>HEAD kann keinen Body haben</translation>
    </message>
    <message>
        <source>a fixed key needs a value</source>
        <translation>ein fester Schlüssel braucht einen Wert</translation>
    </message>
    <message>
        <source>a proxy is written like http://host:3128, socks5://host:1080 or socks5h://host:1080</source>
        <translation>ein Proxy wird als http://host:3128, socks5://host:1080 oder socks5h://host:1080 angegeben</translation>
    </message>
    <message>
        <source>SOCKS5 allows at most 255 bytes for a user name or a password</source>
        <translation>SOCKS5 erlaubt höchstens 255 Bytes für einen Benutzernamen oder ein Passwort</translation>
    </message>
    <message>
        <source>the environment variable %1 cannot be used: %2</source>
        <translation>die Umgebungsvariable %1 ist nicht verwendbar: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not HOST:PORT:ADDRESS, such as api.example.com:443:192.0.2.7</source>
        <translation>„%1“ hat nicht die Form HOST:PORT:ADDRESS, etwa api.example.com:443:192.0.2.7</translation>
    </message>
    <message>
        <source>this file has format %1 and needs a newer Stallscope</source>
        <translation>diese Datei hat Format %1 und braucht ein neueres Stallscope</translation>
    </message>
    <message>
        <source>it must be %1</source>
        <translation>der Wert muss %1 sein</translation>
    </message>
    <message>
        <source>it is set twice</source>
        <translation>der Wert ist doppelt gesetzt</translation>
    </message>
    <message>
        <source>there is no such setting; did you mean %1?</source>
        <translation>diese Einstellung gibt es nicht; meinten Sie %1?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not KEY=VALUE</source>
        <translation>„%1“ hat nicht die Form KEY=VALUE</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What this experiment is called.</source>
        <translation>Der Name dieses Experiments.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>What to look at, and what to change.</source>
        <translation>Worauf zu achten und was zu ändern ist.</translation>
    </message>
    <message>
        <source>Start from the timeouts, retries and pool of a well-known client.</source>
        <translation>Von den Timeouts, Wiederholungen und dem Pool eines bekannten Clients ausgehen.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>The HTTP method.</source>
        <translation>Die HTTP-Methode.</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>An http or https URL; {{lab}} stands for the built-in server.</source>
        <translation>Eine http- oder https-URL; {{lab}} steht für den eingebauten Server.</translation>
    </message>
    <message>
        <source>The request body, sent whole on every attempt.</source>
        <translation>Der Body der Anfrage, bei jedem Versuch vollständig gesendet.</translation>
    </message>
    <message>
        <source>Body file</source>
        <translation>Body-Datei</translation>
    </message>
    <message>
        <source>A file to stream as the body, read anew on every attempt.</source>
        <translation>Eine Datei, die als Body gestreamt und bei jedem Versuch neu gelesen wird.</translation>
    </message>
    <message>
        <source>Request id header</source>
        <translation>Anfrage-ID-Header</translation>
    </message>
    <message>
        <source>The header that carries one id for all attempts of a call; empty for none.</source>
        <translation>Der Header, der eine gemeinsame ID für alle Versuche eines Aufrufs trägt; leer für keinen.</translation>
    </message>
    <message>
        <source>Follow redirects</source>
        <translation>Weiterleitung folgen</translation>
    </message>
    <message>
        <source>Follow redirects; each hop is an attempt, outside retry.max_attempts.</source>
        <translation>Weiterleitungen folgen; jede ist ein Versuch, außerhalb von retry.max_attempts.</translation>
    </message>
    <message>
        <source>Max redirects</source>
        <translation>Max. Weiterleitungen</translation>
    </message>
    <message>
        <source>The most redirects that one call follows.</source>
        <translation>Die Höchstzahl an Weiterleitungen, denen ein Aufruf folgt.</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Kompression</translation>
    </message>
    <message>
        <source>Wait for 100 Continue</source>
        <translation>100 Continue abwarten</translation>
    </message>
    <message>
        <source>Send Expect: 100-continue, and hold the body back this long for the server&apos;s go-ahead.</source>
        <translation>Expect: 100-continue senden und den Body bis zur Freigabe des Servers höchstens so lange zurückhalten.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>The user name for basic.</source>
        <translation>Der Benutzername für basic.</translation>
    </message>
    <message>
        <source>Credential</source>
        <translation>Zugangsdaten</translation>
    </message>
    <message>
        <source>The token, password or key, best given as {{secret.NAME}}.</source>
        <translation>Token, Passwort oder Schlüssel, am besten als {{secret.NAME}}.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>The header that carries an API key.</source>
        <translation>Der Header, der einen API-Schlüssel trägt.</translation>
    </message>
    <message>
        <source>The longest wait for a free connection or HTTP/2 stream.</source>
        <translation>Die längste Wartezeit auf eine freie Verbindung oder einen HTTP/2-Stream.</translation>
    </message>
    <message>
        <source>The longest time to look up the host&apos;s addresses.</source>
        <translation>Die längste Zeit für das Auflösen der Adressen des Hosts.</translation>
    </message>
    <message>
        <source>The longest time to open a TCP connection, a proxy&apos;s tunnel included.</source>
        <translation>Die längste Zeit für den Aufbau einer TCP-Verbindung, samt Tunnel eines Proxys.</translation>
    </message>
    <message>
        <source>The longest time for the TLS handshake.</source>
        <translation>Die längste Zeit für den TLS-Handshake.</translation>
    </message>
    <message>
        <source>The longest time for which sending the request may make no progress.</source>
        <translation>Die längste Zeit, in der das Senden der Anfrage ohne Fortschritt bleiben darf.</translation>
    </message>
    <message>
        <source>The longest time from the end of the request to the end of the final headers.</source>
        <translation>Die längste Zeit vom Ende der Anfrage bis zum Ende der endgültigen Header.</translation>
    </message>
    <message>
        <source>The longest silence in the response body.</source>
        <translation>Die längste Stille im Body der Antwort.</translation>
    </message>
    <message>
        <source>One attempt</source>
        <translation>Ein Versuch</translation>
    </message>
    <message>
        <source>The longest time for one attempt, all phases together.</source>
        <translation>Die längste Zeit für einen Versuch, alle Phasen zusammen.</translation>
    </message>
    <message>
        <source>Whole call</source>
        <translation>Ganzer Aufruf</translation>
    </message>
    <message>
        <source>The deadline of a call, with all its attempts and waits.</source>
        <translation>Die Frist eines Aufrufs, mit allen Versuchen und Wartezeiten.</translation>
    </message>
    <message>
        <source>Count DNS and the TLS handshake against the connect limit too, as curl does.</source>
        <translation>Auch DNS und den TLS-Handshake auf das Limit für das Verbinden anrechnen, wie curl es tut.</translation>
    </message>
    <message>
        <source>The most attempts in one call; 1 never retries.</source>
        <translation>Die Höchstzahl an Versuchen je Aufruf; bei 1 wird nie wiederholt.</translation>
    </message>
    <message>
        <source>First wait</source>
        <translation>Erste Wartezeit</translation>
    </message>
    <message>
        <source>The wait before the first retry, before jitter.</source>
        <translation>Die Wartezeit vor der ersten Wiederholung, ohne Jitter.</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Multiplikator</translation>
    </message>
    <message>
        <source>Each wait is this many times the one before.</source>
        <translation>Jede Wartezeit ist um diesen Faktor länger als die vorige.</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Max. Wartezeit</translation>
    </message>
    <message>
        <source>The wait stops growing here, before jitter.</source>
        <translation>Ab hier wächst die Wartezeit nicht weiter, ohne Jitter gerechnet.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Jitter</translation>
    </message>
    <message>
        <source>How waits are randomised, so that callers do not retry together.</source>
        <translation>Wie Wartezeiten gestreut werden, damit Aufrufer nicht gleichzeitig wiederholen.</translation>
    </message>
    <message>
        <source>Jitter factor</source>
        <translation>Jitter-Faktor</translation>
    </message>
    <message>
        <source>The spread of centered and added jitter, as a share of the wait.</source>
        <translation>Die Streuung bei Jitter centered und added, als Anteil der Wartezeit.</translation>
    </message>
    <message>
        <source>Shortest wait</source>
        <translation>Min. Wartezeit</translation>
    </message>
    <message>
        <source>Jitter never makes a wait shorter than this.</source>
        <translation>Jitter verkürzt eine Wartezeit nie unter diesen Wert.</translation>
    </message>
    <message>
        <source>First retry at once</source>
        <translation>Erstes Mal sofort</translation>
    </message>
    <message>
        <source>Skip the wait before the first retry, as urllib3 does.</source>
        <translation>Die Wartezeit vor der ersten Wiederholung auslassen, wie urllib3 es tut.</translation>
    </message>
    <message>
        <source>The statuses that count as transient.</source>
        <translation>Die Statuscodes, die als vorübergehend gelten.</translation>
    </message>
    <message>
        <source>The statuses that count as transient only when they come with Retry-After.</source>
        <translation>Die Statuscodes, die nur zusammen mit Retry-After als vorübergehend gelten.</translation>
    </message>
    <message>
        <source>Retry 409 with a key</source>
        <translation>409 mit Schlüssel</translation>
    </message>
    <message>
        <source>Count 409 as transient when a key was sent: its first request may still be running.</source>
        <translation>409 als vorübergehend werten, wenn ein Schlüssel gesendet wurde: Seine erste Anfrage läuft vielleicht noch.</translation>
    </message>
    <message>
        <source>The failures that count as transient.</source>
        <translation>Die Fehler, die als vorübergehend gelten.</translation>
    </message>
    <message>
        <source>Retry-After</source>
        <translation>Retry-After</translation>
    </message>
    <message>
        <source>How to treat the server&apos;s Retry-After. floor: wait at least that long. replace: wait exactly that long. ignore: use only the backoff.</source>
        <translation>Umgang mit dem Retry-After des Servers. floor: mindestens so lange warten. replace: genau so lange warten. ignore: nur den Backoff verwenden.</translation>
    </message>
    <message>
        <source>Retry-After only on</source>
        <translation>Retry-After nur bei</translation>
    </message>
    <message>
        <source>The only statuses whose Retry-After is heeded; empty for all.</source>
        <translation>Die einzigen Statuscodes, deren Retry-After beachtet wird; leer für alle.</translation>
    </message>
    <message>
        <source>Longest Retry-After</source>
        <translation>Max. Retry-After</translation>
    </message>
    <message>
        <source>The longest Retry-After that is waited for.</source>
        <translation>Das längste Retry-After, das abgewartet wird.</translation>
    </message>
    <message>
        <source>If it is longer</source>
        <translation>Wenn länger</translation>
    </message>
    <message>
        <source>Whether a longer Retry-After ends the call at once, or is cut to the longest.</source>
        <translation>Ob ein längeres Retry-After den Aufruf sofort beendet oder auf das Maximum gekürzt wird.</translation>
    </message>
    <message>
        <source>Safe to repeat when</source>
        <translation>Wiederholbar bei</translation>
    </message>
    <message>
        <source>Retry unsafe writes</source>
        <translation>Unsicher wiederholen</translation>
    </message>
    <message>
        <source>Retry a write without a key even if it may have been processed; this is how people get charged twice.</source>
        <translation>Einen Schreibzugriff ohne Schlüssel auch dann wiederholen, wenn er verarbeitet worden sein könnte; so kommt es zu doppelten Abbuchungen.</translation>
    </message>
    <message>
        <source>When a reused connection closes with no response, resend at once without counting against max_attempts. &quot;safe&quot; resends only requests that are safe to repeat, as Go does; &quot;any&quot; resends all, as curl does.</source>
        <translation>Schließt eine wiederverwendete Verbindung ohne Antwort, sofort erneut senden, ohne Anrechnung auf max_attempts. &quot;safe&quot; sendet wie Go nur sicher wiederholbare Anfragen erneut, &quot;any&quot; wie curl alle.</translation>
    </message>
    <message>
        <source>A pool of tokens shared by all calls (gRPC uses 10). Each failure takes one token, and retries stop while half or fewer are left.</source>
        <translation>Ein Vorrat an Tokens, den sich alle Aufrufe teilen (gRPC verwendet 10). Jeder Fehlschlag kostet ein Token; solange höchstens die Hälfte übrig ist, wird nicht wiederholt.</translation>
    </message>
    <message>
        <source>Budget refill</source>
        <translation>Budget-Auffüllung</translation>
    </message>
    <message>
        <source>The tokens that a success gives back.</source>
        <translation>Die Tokens, die ein Erfolg zurückgibt.</translation>
    </message>
    <message>
        <source>Use a breaker</source>
        <translation>Breaker nutzen</translation>
    </message>
    <message>
        <source>Fail calls without sending them while the server is failing.</source>
        <translation>Aufrufe ungesendet scheitern lassen, solange der Server versagt.</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>Fehlerquote</translation>
    </message>
    <message>
        <source>The share of failed calls that opens the breaker.</source>
        <translation>Der Anteil gescheiterter Aufrufe, der den Breaker öffnet.</translation>
    </message>
    <message>
        <source>Minimum calls</source>
        <translation>Min. Aufrufe</translation>
    </message>
    <message>
        <source>It stays closed with fewer calls than this in the window.</source>
        <translation>Bei weniger Aufrufen im Zeitfenster bleibt er geschlossen.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Zeitfenster</translation>
    </message>
    <message>
        <source>How far back calls are counted.</source>
        <translation>Wie weit zurück Aufrufe gezählt werden.</translation>
    </message>
    <message>
        <source>Open for</source>
        <translation>Offen für</translation>
    </message>
    <message>
        <source>How long it stays open before it lets one call try.</source>
        <translation>Wie lange er offen bleibt, bevor er einen Aufruf zur Probe durchlässt.</translation>
    </message>
    <message>
        <source>Send an idempotency key, which lets writes be retried; that is safe only if the server honours it.</source>
        <translation>Einen Idempotenzschlüssel senden, womit Schreibzugriffe wiederholt werden dürfen; sicher ist das nur, wenn der Server ihn beachtet.</translation>
    </message>
    <message>
        <source>Fixed value</source>
        <translation>Fester Wert</translation>
    </message>
    <message>
        <source>The key when it is fixed; {{call}} is the call&apos;s number.</source>
        <translation>Der Schlüssel bei fixed; {{call}} ist die Nummer des Aufrufs.</translation>
    </message>
    <message>
        <source>The header that carries the key.</source>
        <translation>Der Header, der den Schlüssel trägt.</translation>
    </message>
    <message>
        <source>Quoted</source>
        <translation>Anführungszeichen</translation>
    </message>
    <message>
        <source>Put the key in double quotes, as the IETF draft does; Stripe takes it bare.</source>
        <translation>Den Schlüssel in doppelte Anführungszeichen setzen, wie im IETF-Entwurf; Stripe erwartet ihn ohne.</translation>
    </message>
    <message>
        <source>Reserve (claim) each idempotency key in a store before sending it, so that no other run sends the same key: off, local, or redis://HOST:PORT.</source>
        <translation>Jeden Idempotenzschlüssel vor dem Senden in einem Speicher reservieren, damit kein anderer Lauf denselben sendet: off, local oder redis://HOST:PORT.</translation>
    </message>
    <message>
        <source>Claims expire after</source>
        <translation>Reservierungen gelten</translation>
    </message>
    <message>
        <source>How long the store remembers a key.</source>
        <translation>Wie lange sich der Speicher einen Schlüssel merkt.</translation>
    </message>
    <message>
        <source>The most open connections to one host; further attempts wait.</source>
        <translation>Die Höchstzahl offener Verbindungen zu einem Host; weitere Versuche warten.</translation>
    </message>
    <message>
        <source>Idle per host</source>
        <translation>Untätig je Host</translation>
    </message>
    <message>
        <source>The most idle connections kept for one host; 0 keeps none.</source>
        <translation>Die Höchstzahl untätiger Verbindungen, die für einen Host gehalten werden; bei 0 keine.</translation>
    </message>
    <message>
        <source>Idle in total</source>
        <translation>Untätig gesamt</translation>
    </message>
    <message>
        <source>The most idle connections kept for all hosts; the longest idle goes first.</source>
        <translation>Die Höchstzahl untätiger Verbindungen für alle Hosts; die am längsten untätige entfällt zuerst.</translation>
    </message>
    <message>
        <source>Idle timeout</source>
        <translation>Leerlauf-Timeout</translation>
    </message>
    <message>
        <source>Close a connection that has been idle this long.</source>
        <translation>Eine Verbindung schließen, die so lange untätig war.</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>Start no request on a connection older than this.</source>
        <translation>Auf einer älteren Verbindung keine Anfrage mehr beginnen.</translation>
    </message>
    <message>
        <source>TCP keepalive</source>
        <translation>TCP-Keepalive</translation>
    </message>
    <message>
        <source>Probe a silent connection this often, rounded up to whole seconds.</source>
        <translation>Eine stille Verbindung in diesem Abstand prüfen, aufgerundet auf ganze Sekunden.</translation>
    </message>
    <message>
        <source>Drain limit</source>
        <translation>Leerlese-Limit</translation>
    </message>
    <message>
        <source>Read up to this much of an error response&apos;s body, so that the connection can be reused. If the body is larger, close the connection.</source>
        <translation>Höchstens so viel vom Body einer Fehlerantwort lesen, damit die Verbindung wiederverwendbar bleibt. Ist der Body größer, wird sie geschlossen.</translation>
    </message>
    <message>
        <source>HTTP/2</source>
        <translation>HTTP/2</translation>
    </message>
    <message>
        <source>auto: use HTTP/2 if the TLS handshake offers it. off: never use it. prior-knowledge: always use it, without negotiating.</source>
        <translation>auto: HTTP/2 verwenden, wenn der TLS-Handshake es anbietet. off: nie verwenden. prior-knowledge: immer verwenden, ohne Aushandlung.</translation>
    </message>
    <message>
        <source>Imitate a common client bug. client-per-call: a new pool for each call. close-unread: close responses without reading them. leak-body: neither read nor close them.</source>
        <translation>Einen häufigen Client-Fehler nachahmen. client-per-call: ein neuer Pool je Aufruf. close-unread: Antworten ungelesen schließen. leak-body: sie weder lesen noch schließen.</translation>
    </message>
    <message>
        <source>Verify the server</source>
        <translation>Server prüfen</translation>
    </message>
    <message>
        <source>Check the server&apos;s certificate and name.</source>
        <translation>Zertifikat und Namen des Servers prüfen.</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>CA-Datei</translation>
    </message>
    <message>
        <source>Trust the PEM certificates in this file instead of the system&apos;s.</source>
        <translation>Den PEM-Zertifikaten in dieser Datei statt denen des Systems vertrauen.</translation>
    </message>
    <message>
        <source>Oldest version</source>
        <translation>Älteste Version</translation>
    </message>
    <message>
        <source>The oldest TLS version to accept.</source>
        <translation>Die älteste akzeptierte TLS-Version.</translation>
    </message>
    <message>
        <source>Client key</source>
        <translation>Client-Schlüssel</translation>
    </message>
    <message>
        <source>The certificate&apos;s PEM private key, if it is in a file of its own.</source>
        <translation>Der private PEM-Schlüssel des Zertifikats, falls er in einer eigenen Datei liegt.</translation>
    </message>
    <message>
        <source>Key password</source>
        <translation>Schlüsselpasswort</translation>
    </message>
    <message>
        <source>An http, socks5 or socks5h URL; env follows http_proxy, https_proxy, all_proxy and no_proxy; off uses none.</source>
        <translation>Eine http-, socks5- oder socks5h-URL; env folgt http_proxy, https_proxy, all_proxy und no_proxy; off verwendet keinen Proxy.</translation>
    </message>
    <message>
        <source>No proxy for</source>
        <translation>Kein Proxy für</translation>
    </message>
    <message>
        <source>Hosts, domains and subnets to reach directly.</source>
        <translation>Hosts, Domains und Subnetze, die direkt angesprochen werden.</translation>
    </message>
    <message>
        <source>Tunnel plain HTTP</source>
        <translation>Auch HTTP tunneln</translation>
    </message>
    <message>
        <source>Use CONNECT for http URLs too, so that the proxy&apos;s time shows apart from the server&apos;s.</source>
        <translation>CONNECT auch für http-URLs verwenden, damit die Zeit des Proxys getrennt von der des Servers erscheint.</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Entries HOST:PORT:ADDRESS that replace DNS; repeat a host to give it several addresses.</source>
        <translation>Einträge HOST:PORT:ADDRESS, die DNS ersetzen; wiederholen Sie einen Host, um ihm mehrere Adressen zu geben.</translation>
    </message>
    <message>
        <source>Concurrency</source>
        <translation>Gleichzeitig</translation>
    </message>
    <message>
        <source>How many callers run in parallel. Each starts its next call when its previous one has ended.</source>
        <translation>Wie viele Aufrufer parallel laufen. Jeder startet seinen nächsten Aufruf, sobald der vorige beendet ist.</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Burst</translation>
    </message>
    <message>
        <source>Start this many calls together, wait for all, pause, and again.</source>
        <translation>So viele Aufrufe zugleich starten, auf alle warten, pausieren und von vorn beginnen.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The pause between bursts, or between one caller&apos;s calls.</source>
        <translation>Die Pause zwischen Bursts oder zwischen den Aufrufen eines Aufrufers.</translation>
    </message>
    <message>
        <source>Calls per second</source>
        <translation>Aufrufe/Sekunde</translation>
    </message>
    <message>
        <source>Start calls at this rate, whatever the server does.</source>
        <translation>Aufrufe mit dieser Rate starten, egal was der Server tut.</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Injected faults</source>
        <translation>Injizierte Störungen</translation>
    </message>
    <message>
        <source>Faults that Stallscope injects on the client side, so they work against any server. Each attempt of a call takes the next step, and the last step repeats.</source>
        <translation>Störungen, die Stallscope auf der Client-Seite injiziert und die daher bei jedem Server wirken. Jeder Versuch eines Aufrufs nimmt den nächsten Schritt; der letzte wiederholt sich.</translation>
    </message>
    <message>
        <source>Cure</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>The name of this scenario&apos;s suggested fix (its cure).</source>
        <translation>Der Name der vorgeschlagenen Abhilfe dieses Szenarios.</translation>
    </message>
    <message>
        <source>Cure&apos;s settings</source>
        <translation>Werte der Abhilfe</translation>
    </message>
    <message>
        <source>KEY=VALUE entries that --cure, or the window&apos;s button, applies.</source>
        <translation>Einträge KEY=VALUE, die --cure oder die Schaltfläche im Fenster anwendet.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>How the lab (the built-in test server) answers. Each request takes the next step, and the last step repeats.</source>
        <translation>Wie das Labor (der eingebaute Testserver) antwortet. Jede Anfrage nimmt den nächsten Schritt; der letzte wiederholt sich.</translation>
    </message>
    <message>
        <source>Script scope</source>
        <translation>Skript gilt je</translation>
    </message>
    <message>
        <source>Whether each call starts the script anew, or all share one.</source>
        <translation>Ob jeder Aufruf das Skript von vorn beginnt oder alle sich eines teilen.</translation>
    </message>
    <message>
        <source>Listener</source>
        <translation>Listener</translation>
    </message>
    <message>
        <source>What happens to a new connection.</source>
        <translation>Was mit einer neuen Verbindung geschieht.</translation>
    </message>
    <message>
        <source>Serve HTTPS, with a certificate made at start.</source>
        <translation>HTTPS anbieten, mit einem beim Start erzeugten Zertifikat.</translation>
    </message>
    <message>
        <source>How long the lab keeps a connection between requests.</source>
        <translation>Wie lange das Labor eine Verbindung zwischen Anfragen offen hält.</translation>
    </message>
    <message>
        <source>When idle too long</source>
        <translation>Zu lange untätig</translation>
    </message>
    <message>
        <source>What the lab does with a connection that is idle too long. close: closes it. 408: sends 408, then closes. race: closes just as the next request arrives. drop: silently ignores it from then on.</source>
        <translation>Was das Labor mit einer Verbindung tut, die zu lange im Leerlauf ist. close: schließt sie. 408: sendet 408 und schließt. race: schließt genau beim Eintreffen der nächsten Anfrage. drop: ignoriert sie fortan stillschweigend.</translation>
    </message>
    <message>
        <source>Requests per connection</source>
        <translation>Anfragen/Verbindung</translation>
    </message>
    <message>
        <source>Close a connection after this many requests.</source>
        <translation>Eine Verbindung nach so vielen Anfragen schließen.</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>How many requests the lab works on at once.</source>
        <translation>Wie viele Anfragen das Labor gleichzeitig bearbeitet.</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>How many more may wait for capacity; the rest get 503.</source>
        <translation>Wie viele weitere auf Kapazität warten dürfen; der Rest erhält 503.</translation>
    </message>
    <message>
        <source>Keep a ledger</source>
        <translation>Journal führen</translation>
    </message>
    <message>
        <source>Have the lab record an effect for each write: a charge, an order, a new version or a deletion.</source>
        <translation>Das Labor für jeden Schreibzugriff einen Effekt verbuchen lassen: eine Abbuchung, eine Bestellung, eine neue Version oder eine Löschung.</translation>
    </message>
    <message>
        <source>Idempotency keys</source>
        <translation>Idempotenzschlüssel</translation>
    </message>
    <message>
        <source>Whether the lab honours idempotency keys, honours and requires them, or ignores them.</source>
        <translation>Ob das Labor Idempotenzschlüssel beachtet, sie beachtet und verlangt oder sie ignoriert.</translation>
    </message>
    <message>
        <source>Keys expire after</source>
        <translation>Schlüssel gelten</translation>
    </message>
    <message>
        <source>How long after its first request the lab remembers a key.</source>
        <translation>Wie lange sich das Labor einen Schlüssel nach dessen erster Anfrage merkt.</translation>
    </message>
    <message>
        <source>Soft delete</source>
        <translation>Soft Delete</translation>
    </message>
    <message>
        <source>Answer a repeated DELETE with success, not 404.</source>
        <translation>Ein wiederholtes DELETE mit Erfolg statt mit 404 beantworten.</translation>
    </message>
    <message>
        <source>Slow clients</source>
        <translation>Langsame Clients</translation>
    </message>
    <message>
        <source>Disconnect a client that takes this long to send its headers, pauses this long in its body, or reads none of the reply for this long.</source>
        <translation>Einen Client trennen, der so lange für seine Header braucht, so lange im Body schweigt oder so lange keine Antwort abnimmt.</translation>
    </message>
    <message>
        <source>Largest body</source>
        <translation>Größter Body</translation>
    </message>
    <message>
        <source>Answer a larger request with 413.</source>
        <translation>Eine größere Anfrage mit 413 beantworten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IP address</source>
        <translation>„%1“ ist keine IP-Adresse</translation>
    </message>
    <message>
        <source>an IP address</source>
        <translation>eine IP-Adresse</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Where the lab listens; any but a loopback address lets other machines in.</source>
        <translation>Wo das Labor lauscht; jede Adresse außer Loopback lässt andere Rechner herein.</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>The lab&apos;s port; 0 picks a free one.</source>
        <translation>Der Port des Labors; 0 wählt einen freien.</translation>
    </message>
    <message>
        <source>in step &quot;%1&quot;: %2</source>
        <translation>in Schritt „%1“: %2</translation>
    </message>
    <message>
        <source>a step is empty</source>
        <translation>ein Schritt ist leer</translation>
    </message>
    <message>
        <source>%1 takes no options</source>
        <translation>%1 nimmt keine Optionen an</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an option here; use %2=</source>
        <translation>„%1“ ist hier keine Option; verwenden Sie %2=</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3</source>
        <translation>„%1“ ist keine Zahl von %2 bis %3</translation>
    </message>
    <message>
        <source>the variables expand to too much text, or are nested too deeply</source>
        <translation>die Variablen ergeben zu viel Text oder sind zu tief verschachtelt</translation>
    </message>
    <message>
        <source>a {{ is never closed; write {{{{ for literal braces</source>
        <translation>ein {{ wird nie geschlossen; schreiben Sie {{{{ für die Klammern selbst</translation>
    </message>
    <message>
        <source>the environment variable %1 is not set</source>
        <translation>die Umgebungsvariable %1 ist nicht gesetzt</translation>
    </message>
    <message>
        <source>{{%1}} is not defined; add it to the variables, or write {{{{ for literal braces</source>
        <translation>{{%1}} ist nicht definiert; fügen Sie es den Variablen hinzu oder schreiben Sie {{{{ für die Klammern selbst</translation>
    </message>
    <message>
        <source>{{%1}} is defined in terms of itself</source>
        <translation>{{%1}} ist durch sich selbst definiert</translation>
    </message>
    <message>
        <source>a secret&apos;s name may hold only letters, digits, _ and -</source>
        <translation>der Name eines Geheimnisses darf nur Buchstaben, Ziffern, _ und - enthalten</translation>
    </message>
    <message>
        <source>a variable&apos;s name may hold only letters, digits, _ and -</source>
        <translation>der Name einer Variablen darf nur Buchstaben, Ziffern, _ und - enthalten</translation>
    </message>
    <message>
        <source>{{%1}} is built in; choose another name</source>
        <translation>{{%1}} ist vordefiniert; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>cannot make the folder %1</source>
        <translation>der Ordner %1 lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>cannot open %1: %2</source>
        <translation>%1 lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>%1 has format %2 and needs a newer Stallscope</source>
        <translation>%1 hat Format %2 und braucht ein neueres Stallscope</translation>
    </message>
    <message>
        <source>cannot use %1: %2</source>
        <translation>%1 ist nicht verwendbar: %2</translation>
    </message>
    <message>
        <source>the history has no run @%1</source>
        <translation>der Verlauf enthält keinen Lauf @%1</translation>
    </message>
    <message>
        <source>the history is empty</source>
        <translation>der Verlauf ist leer</translation>
    </message>
    <message>
        <source>the key store %1 gave no answer within %2</source>
        <translation>der Schlüsselspeicher %1 antwortete nicht innerhalb von %2</translation>
    </message>
    <message>
        <source>a claim has format %1 and needs a newer Stallscope</source>
        <translation>eine Reservierung hat Format %1 und braucht ein neueres Stallscope</translation>
    </message>
    <message>
        <source>a claim in the key store is damaged</source>
        <translation>eine Reservierung im Schlüsselspeicher ist beschädigt</translation>
    </message>
    <message>
        <source>a store is off, local, or like redis://:{{secret.NAME}}@host:6379/0</source>
        <translation>ein Speicher ist off, local oder hat die Form redis://:{{secret.NAME}}@host:6379/0</translation>
    </message>
    <message>
        <source>%1 does not answer like Redis</source>
        <translation>%1 antwortet nicht wie Redis</translation>
    </message>
    <message>
        <source>%1 refused: %2</source>
        <translation>%1 lehnte ab: %2</translation>
    </message>
    <message>
        <source>no answer within %1</source>
        <translation>keine Antwort innerhalb von %1</translation>
    </message>
    <message>
        <source>cannot reach %1: %2</source>
        <translation>%1 ist nicht erreichbar: %2</translation>
    </message>
    <message>
        <source>no unlocked keyring answered (such as GNOME Keyring or KWallet)</source>
        <translation>kein entsperrter Schlüsselbund hat geantwortet (etwa GNOME Keyring oder KWallet)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a host name nor an origin such as https://example.com:8443</source>
        <translation>„%1“ ist weder ein Hostname noch ein Origin wie https://example.com:8443</translation>
    </message>
    <message>
        <source>this is not a run file: its JSON is damaged or cut short (%1)</source>
        <translation>dies ist keine Laufdatei: Ihr JSON ist beschädigt oder unvollständig (%1)</translation>
    </message>
    <message>
        <source>this run has format %1 and needs a newer Stallscope</source>
        <translation>dieser Lauf hat Format %1 und braucht ein neueres Stallscope</translation>
    </message>
    <message>
        <source>this is not a run file: it lacks &quot;format&quot; or &quot;calls&quot;</source>
        <translation>dies ist keine Laufdatei: &quot;format&quot; oder &quot;calls&quot; fehlt</translation>
    </message>
    <message>
        <source>the run file is damaged: %1 is missing or wrong</source>
        <translation>die Laufdatei ist beschädigt: %1 fehlt oder ist falsch</translation>
    </message>
    <message>
        <source>Stopped by the user</source>
        <translation>Vom Benutzer gestoppt</translation>
    </message>
    <message>
        <source>%1, after %2 of %3 bytes</source>
        <translation>%1, nach %2 von %3 Bytes</translation>
    </message>
    <message>
        <source>The body is not valid %1</source>
        <translation>Der Body ist kein gültiges %1</translation>
    </message>
    <message>
        <source>Stopped decoding: %1 of %2 had grown to %3</source>
        <translation>Dekodieren abgebrochen: %1 %2 waren auf %3 angewachsen</translation>
    </message>
    <message>
        <source>The body&apos;s %1 stream stops short</source>
        <translation>Der %1-Datenstrom des Bodys endet vorzeitig</translation>
    </message>
    <message>
        <source>The server closed the connection in the middle of the body</source>
        <translation>Der Server schloss die Verbindung mitten im Body</translation>
    </message>
    <message>
        <source>The server closed the connection</source>
        <translation>Der Server schloss die Verbindung</translation>
    </message>
    <message>
        <source>The server reset the connection</source>
        <translation>Der Server setzte die Verbindung zurück</translation>
    </message>
    <message>
        <source>The connection was lost (%1)</source>
        <translation>Die Verbindung ging verloren (%1)</translation>
    </message>
    <message>
        <source>This machine, not the server, failed: %1</source>
        <translation>Fehler auf diesem Rechner, nicht beim Server: %1</translation>
    </message>
    <message>
        <source>%1 refused the connection</source>
        <translation>%1 lehnte die Verbindung ab</translation>
    </message>
    <message>
        <source>%1 cannot be reached (%2)</source>
        <translation>%1 ist nicht erreichbar (%2)</translation>
    </message>
    <message>
        <source>Cannot find %1 (%2)</source>
        <translation>%1 wurde nicht gefunden (%2)</translation>
    </message>
    <message>
        <source>Cannot connect to the proxy: %1</source>
        <translation>Keine Verbindung zum Proxy: %1</translation>
    </message>
    <message>
        <source>The proxy dropped the connection</source>
        <translation>Der Proxy trennte die Verbindung</translation>
    </message>
    <message>
        <source>The connection was reset</source>
        <translation>Die Verbindung wurde zurückgesetzt</translation>
    </message>
    <message>
        <source>HTTP/2 broke down (%1)</source>
        <translation>HTTP/2 brach ab (%1)</translation>
    </message>
    <message>
        <source>The server does not speak HTTP/2</source>
        <translation>Der Server spricht kein HTTP/2</translation>
    </message>
    <message>
        <source>The server ended the connection before it took this request (GOAWAY, %1)</source>
        <translation>Der Server beendete die Verbindung, bevor er diese Anfrage annahm (GOAWAY, %1)</translation>
    </message>
    <message>
        <source>%1 (after GOAWAY, %2)</source>
        <translation>%1 (nach GOAWAY, %2)</translation>
    </message>
    <message>
        <source>The server refused the stream</source>
        <translation>Der Server lehnte den Stream ab</translation>
    </message>
    <message>
        <source>The server reset the stream (%1)</source>
        <translation>Der Server setzte den Stream zurück (%1)</translation>
    </message>
    <message>
        <source>The stream ended without a final status</source>
        <translation>Der Stream endete ohne endgültigen Status</translation>
    </message>
    <message>
        <source>The server ended the stream in the middle of the body</source>
        <translation>Der Server beendete den Stream mitten im Body</translation>
    </message>
    <message>
        <source>The body is longer than its Content-Length</source>
        <translation>Der Body ist länger als seine Content-Length</translation>
    </message>
    <message>
        <source>waiting for a free connection</source>
        <translation>beim Warten auf eine freie Verbindung</translation>
    </message>
    <message>
        <source>looking up the host</source>
        <translation>beim Auflösen des Hosts</translation>
    </message>
    <message>
        <source>connecting</source>
        <translation>beim Verbinden</translation>
    </message>
    <message>
        <source>waiting for the proxy&apos;s tunnel</source>
        <translation>beim Warten auf den Tunnel des Proxys</translation>
    </message>
    <message>
        <source>in the TLS handshake</source>
        <translation>im TLS-Handshake</translation>
    </message>
    <message>
        <source>sending the request</source>
        <translation>beim Senden der Anfrage</translation>
    </message>
    <message>
        <source>waiting for response headers</source>
        <translation>beim Warten auf die Antwort-Header</translation>
    </message>
    <message>
        <source>reading the body</source>
        <translation>beim Lesen des Bodys</translation>
    </message>
    <message>
        <source>No free connection within %1</source>
        <translation>Keine freie Verbindung innerhalb von %1</translation>
    </message>
    <message>
        <source>No answer from DNS within %1</source>
        <translation>Keine DNS-Antwort innerhalb von %1</translation>
    </message>
    <message>
        <source>No tunnel from the proxy within %1</source>
        <translation>Kein Tunnel vom Proxy innerhalb von %1</translation>
    </message>
    <message>
        <source>No connection within %1</source>
        <translation>Keine Verbindung innerhalb von %1</translation>
    </message>
    <message>
        <source>No TLS handshake within %1</source>
        <translation>Kein TLS-Handshake innerhalb von %1</translation>
    </message>
    <message>
        <source>The server took no byte of the request for %1</source>
        <translation>Der Server nahm %1 lang kein Byte der Anfrage an</translation>
    </message>
    <message>
        <source>No response headers within %1</source>
        <translation>Keine Antwort-Header innerhalb von %1</translation>
    </message>
    <message>
        <source>The body was silent for %1</source>
        <translation>Im Body herrschte %1 lang Stille</translation>
    </message>
    <message>
        <source>The attempt&apos;s %1 ran out while %2</source>
        <translation>Das Versuchslimit von %1 lief %2 ab</translation>
    </message>
    <message>
        <source>The call&apos;s deadline of %1 passed while %2</source>
        <translation>Die Aufruffrist von %1 lief %2 ab</translation>
    </message>
    <message>
        <source>The proxy does not speak SOCKS5</source>
        <translation>Der Proxy spricht kein SOCKS5</translation>
    </message>
    <message>
        <source>The proxy wants credentials</source>
        <translation>Der Proxy verlangt Zugangsdaten</translation>
    </message>
    <message>
        <source>The proxy refused our credentials</source>
        <translation>Der Proxy lehnte unsere Zugangsdaten ab</translation>
    </message>
    <message>
        <source>The proxy&apos;s answer cannot be read: %1</source>
        <translation>Die Antwort des Proxys ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>The proxy wants credentials (%1)</source>
        <translation>Der Proxy verlangt Zugangsdaten (%1)</translation>
    </message>
    <message>
        <source>The proxy refused our credentials (%1)</source>
        <translation>Der Proxy lehnte unsere Zugangsdaten ab (%1)</translation>
    </message>
    <message>
        <source>The proxy could not reach the server (%1)</source>
        <translation>Der Proxy konnte den Server nicht erreichen (%1)</translation>
    </message>
    <message>
        <source>The proxy would not open a tunnel (%1)</source>
        <translation>Der Proxy verweigerte einen Tunnel (%1)</translation>
    </message>
    <message>
        <source>The server refused the proxy&apos;s connection</source>
        <translation>Der Server lehnte die Verbindung des Proxys ab</translation>
    </message>
    <message>
        <source>The proxy could not reach the server (SOCKS code %1)</source>
        <translation>Der Proxy konnte den Server nicht erreichen (SOCKS-Code %1)</translation>
    </message>
    <message>
        <source>The proxy would not open a tunnel (SOCKS code %1)</source>
        <translation>Der Proxy verweigerte einen Tunnel (SOCKS-Code %1)</translation>
    </message>
    <message>
        <source>Limit: %1. Phase: %2.</source>
        <translation>Limit: %1. Phase: %2.</translation>
    </message>
    <message>
        <source>In the lab</source>
        <translation>Im Labor</translation>
    </message>
    <message>
        <source>Step: %1.</source>
        <translation>Schritt: %1.</translation>
    </message>
    <message>
        <source>Not sent: %1</source>
        <translation>Nicht gesendet: %1</translation>
    </message>
    <message>
        <source>Over the whole call, %1.</source>
        <translation>Für den ganzen Aufruf gilt: %1.</translation>
    </message>
    <message>
        <source>Connection #%1</source>
        <translation>Verbindung #%1</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>follow redirects</source>
        <translation>mit Weiterleitung</translation>
    </message>
    <message>
        <source>no redirects</source>
        <translation>ohne Weiterleitung</translation>
    </message>
    <message>
        <source>headers %1, call %2</source>
        <translation>Header %1, Aufruf %2</translation>
    </message>
    <message>
        <source>%1 attempts, jitter %2</source>
        <translation>%1 Versuche, Jitter %2</translation>
    </message>
    <message>
        <source>own header</source>
        <translation>eigener Header</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>kein Schlüssel</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>Schlüssel %1</translation>
    </message>
    <message>
        <source>%1 idle, %2</source>
        <translation>%1 untätig, %2</translation>
    </message>
    <message>
        <source>%1 open, %2</source>
        <translation>%1 offen, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n Aufruf</numerusform>
            <numerusform>%n Aufrufe</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 a second</source>
        <translation>%1, %2 pro Sekunde</translation>
    </message>
    <message>
        <source>%1, bursts of %2</source>
        <translation>%1, Bursts zu %2</translation>
    </message>
    <message>
        <source>%1, %2 at once</source>
        <translation>%1, %2 gleichzeitig</translation>
    </message>
    <message>
        <source>not verified</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>geprüft</translation>
    </message>
    <message>
        <source>client certificate</source>
        <translation>Client-Zertifikat</translation>
    </message>
    <message>
        <source>chosen addresses</source>
        <translation>feste Adressen</translation>
    </message>
    <message>
        <source>proxy as in env</source>
        <translation>Proxy laut Umgebung</translation>
    </message>
    <message>
        <source>direct</source>
        <translation>direkt</translation>
    </message>
    <message>
        <source>own proxy</source>
        <translation>eigener Proxy</translation>
    </message>
    <message>
        <source>not in use</source>
        <translation>nicht verwendet</translation>
    </message>
    <message>
        <source>opens at %1</source>
        <translation>öffnet bei %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Send this?</source>
        <translation>Wirklich senden?</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Immer erlauben</translation>
    </message>
    <message>
        <source>Secret %1</source>
        <translation>Geheimnis %1</translation>
    </message>
    <message>
        <source>Its value, to be kept in memory until you quit:</source>
        <translation>Sein Wert, der bis zum Beenden im Arbeitsspeicher bleibt:</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>the window needs a display and a build with STALLSCOPE_WINDOW; see --help</source>
        <translation>das Fenster braucht eine Anzeige und einen Build mit STALLSCOPE_WINDOW; siehe --help</translation>
    </message>
    <message>
        <source>The count did not move for the first write, so it proves nothing.</source>
        <translation>Der Zähler hat sich beim ersten Schreibzugriff nicht bewegt und beweist daher nichts.</translation>
    </message>
    <message>
        <source>The runs share an idempotency key, so a later one may have been answered from the first. Use a key per call.</source>
        <translation>Die Läufe teilen einen Idempotenzschlüssel; ein späterer wurde daher vielleicht aus dem ersten beantwortet. Verwenden Sie einen Schlüssel pro Aufruf.</translation>
    </message>
    <message>
        <source>To send it again all the same, clear its claim.</source>
        <translation>Um ihn trotzdem erneut zu senden, löschen Sie seine Reservierung.</translation>
    </message>
    <message>
        <source>The key store had not answered by then.</source>
        <translation>Der Schlüsselspeicher hatte bis dahin nicht geantwortet.</translation>
    </message>
    <message>
        <source>The headers in the file %1 were left out.</source>
        <translation>Die Header in der Datei %1 wurden ausgelassen.</translation>
    </message>
    <message>
        <source>The method is sent in capitals.</source>
        <translation>Die Methode wird in Großbuchstaben gesendet.</translation>
    </message>
    <message>
        <source>With --request, curl keeps the method after a redirect; here a 303 makes it GET, and so do a 301 and a 302 after POST.</source>
        <translation>Mit --request behält curl die Methode nach einer Weiterleitung; hier wird sie bei 303 zu GET, nach POST auch bei 301 und 302.</translation>
    </message>
    <message>
        <source>The credentials were left out: of the HTTP password schemes Stallscope supports only Basic, which would send the password itself.</source>
        <translation>Die Zugangsdaten wurden ausgelassen: Von den HTTP-Passwortverfahren unterstützt Stallscope nur Basic, und das würde das Passwort selbst senden.</translation>
    </message>
    <message>
        <source>With --fail, curl retries every status from 400; here only those in retry.statuses.</source>
        <translation>Mit --fail wiederholt curl jeden Status ab 400; hier nur die in retry.statuses.</translation>
    </message>
    <message>
        <source>The file lacks the credentials; replace each %1 before you run it.</source>
        <translation>Der Datei fehlen die Zugangsdaten; ersetzen Sie vor dem Ausführen jedes %1.</translation>
    </message>
    <message>
        <source>no reply</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>Each CREDENTIAL_n is an environment variable to set, in place of a credential that was not recorded.</source>
        <translation>Jedes CREDENTIAL_n ist eine zu setzende Umgebungsvariable und steht für Zugangsdaten, die nicht aufgezeichnet wurden.</translation>
    </message>
    <message>
        <source>What comes before the command is not run: %1 …</source>
        <translation>Was vor dem Befehl steht, wird nicht ausgeführt: %1 …</translation>
    </message>
    <message>
        <source>Curly quotes do not quote; replace them with straight ones, and paste again.</source>
        <translation>Typografische Anführungszeichen wirken nicht; ersetzen Sie sie durch gerade und fügen Sie erneut ein.</translation>
    </message>
    <message>
        <source>the other body must differ from the request&apos;s</source>
        <translation>der andere Body muss sich von dem der Anfrage unterscheiden</translation>
    </message>
    <message>
        <source>The last, with the key %1, was under way and may have been processed.</source>
        <translation>Der letzte, mit dem Schlüssel %1, war unterwegs und wurde vielleicht verarbeitet.</translation>
    </message>
    <message numerus="yes">
        <source>It was stopped after %n write(s).</source>
        <translation>
            <numerusform>Es wurde nach %n Schreibzugriff gestoppt.</numerusform>
            <numerusform>Es wurde nach %n Schreibzugriffen gestoppt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write %1 of %2</source>
        <translation>Schreibzugriff %1 von %2</translation>
    </message>
    <message>
        <source>The reply was %1, and many servers close after an error. Probe a URL that succeeds.</source>
        <translation>Die Antwort war %1, und viele Server schließen nach einem Fehler. Prüfen Sie eine URL, die gelingt.</translation>
    </message>
    <message>
        <source>its local ports are used up, or it has no address for that network</source>
        <translation>seine lokalen Ports sind aufgebraucht, oder er hat keine Adresse für dieses Netz</translation>
    </message>
    <message>
        <source>By then, the first of them had received %1 of its response body.</source>
        <translation>Bis dahin hatte der erste davon %1 seines Antwort-Bodys empfangen.</translation>
    </message>
    <message>
        <source>Call %1 had been in the %2 phase for %3.</source>
        <translation>Aufruf %1 war seit %3 in der Phase %2.</translation>
    </message>
    <message>
        <source>this key is nested too deeply</source>
        <translation>dieser Schlüssel ist zu tief verschachtelt</translation>
    </message>
    <message>
        <source>Delay in Stallscope</source>
        <translation>Verzug in Stallscope</translation>
    </message>
    <message>
        <source>%1 of the send phase was spent inside Stallscope</source>
        <translation>%1 der Phase send vergingen in Stallscope</translation>
    </message>
    <message>
        <source>Sent as %1</source>
        <translation>Gesendet als %1</translation>
    </message>
    <message>
        <source>The server treated the different body as a repeat and reported success, so a key reused by mistake goes unnoticed.</source>
        <translation>Der Server behandelte den abweichenden Body als Wiederholung und meldete Erfolg; ein versehentlich wiederverwendeter Schlüssel fällt so nicht auf.</translation>
    </message>
    <message>
        <source>The request is redirected to %1. An audit follows no redirect, so audit that URL.</source>
        <translation>Die Anfrage wird zu %1 weitergeleitet. Die Prüfung folgt keiner Weiterleitung; prüfen Sie diese URL.</translation>
    </message>
    <message>
        <source>The request went through the proxy %1, so this may be its doing and not the server&apos;s.</source>
        <translation>Die Anfrage lief über den Proxy %1; es kann also an ihm liegen statt am Server.</translation>
    </message>
    <message>
        <source>the idempotency key counts as a credential, and the Location is another origin</source>
        <translation>der Idempotenzschlüssel zählt zu den Zugangsdaten, und Location verweist auf einen anderen Origin</translation>
    </message>
    <message>
        <source>%1 is the input, and would be overwritten</source>
        <translation>%1 ist die Eingabe und würde überschrieben</translation>
    </message>
    <message>
        <source>A variable in a path is not filled in; correct %1.</source>
        <translation>Eine Variable in einem Pfad wird nicht ersetzt; korrigieren Sie %1.</translation>
    </message>
    <message>
        <source>it must be above 0; for none, freeze the connection</source>
        <translation>der Wert muss größer als 0 sein; für Stillstand frieren Sie die Verbindung ein</translation>
    </message>
    <message>
        <source>give a number of times or a length of time, not both</source>
        <translation>geben Sie eine Anzahl oder eine Dauer an, nicht beides</translation>
    </message>
    <message>
        <source>it must be less than the size</source>
        <translation>der Wert muss kleiner als die Größe sein</translation>
    </message>
    <message>
        <source>it must be at least 1ms</source>
        <translation>der Wert muss mindestens 1ms sein</translation>
    </message>
    <message>
        <source>Request headers</source>
        <translation>Anfrage-Header</translation>
    </message>
    <message>
        <source>attempt %1, call %2</source>
        <translation>Versuch %1, Aufruf %2</translation>
    </message>
    <message>
        <source>Recommends timeout, retry and pool settings from a saved run, with the reason for each.</source>
        <translation>Empfiehlt anhand eines gespeicherten Laufs Einstellungen für Timeouts, Wiederholungen und Pool, jeweils mit Begründung.</translation>
    </message>
    <message>
        <source>Run the scenario without the advice and with it, and compare.</source>
        <translation>Das Szenario ohne und mit der Empfehlung ausführen und vergleichen.</translation>
    </message>
    <message>
        <source>Save the scenario with the advice.</source>
        <translation>Das Szenario mit der Empfehlung speichern.</translation>
    </message>
    <message>
        <source>this run watched someone else&apos;s client, which cannot be run again from here</source>
        <translation>dieser Lauf hat einen fremden Client beobachtet, der sich von hier nicht erneut ausführen lässt</translation>
    </message>
    <message>
        <source>saved runs are compared as they are, and take only --json and --report</source>
        <translation>gespeicherte Läufe werden verglichen, wie sie sind, und nehmen nur --json und --report</translation>
    </message>
    <message>
        <source>Save a before-and-after report: Markdown for FILE.md, else HTML.</source>
        <translation>Einen Vorher-nachher-Bericht speichern: Markdown bei FILE.md, sonst HTML.</translation>
    </message>
    <message>
        <source>give a whole number from 20 to 50000</source>
        <translation>geben Sie eine ganze Zahl von 20 bis 50000 an</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… und %n weiterer</numerusform>
            <numerusform>… und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, which fails a check</source>
        <translation>%1, was eine Prüfung nicht besteht</translation>
    </message>
    <message>
        <source>%1 UTC  call %2, attempt %3: %4</source>
        <translation>%1 UTC  Aufruf %2, Versuch %3: %4</translation>
    </message>
    <message>
        <source>Save a JUnit report, with a test case for each check.</source>
        <translation>Einen JUnit-Bericht speichern, mit einem Testfall je Prüfung.</translation>
    </message>
    <message>
        <source>the run was cut short: %1</source>
        <translation>der Lauf wurde abgebrochen: %1</translation>
    </message>
    <message>
        <source>Connect to this Unix socket.</source>
        <translation>Mit diesem Unix-Socket verbinden.</translation>
    </message>
    <message>
        <source>Require this, such as &quot;p99 &lt; 300ms&quot; or &quot;status == 201&quot;. Checks decide the exit status.</source>
        <translation>Dies verlangen, etwa &quot;p99 &lt; 300ms&quot; oder &quot;status == 201&quot;. Prüfungen bestimmen den Exit-Status.</translation>
    </message>
    <message>
        <source>seen: %1</source>
        <translation>gesehen: %1</translation>
    </message>
    <message>
        <source>The server asked for HTTP/1.1.</source>
        <translation>Der Server verlangte HTTP/1.1.</translation>
    </message>
    <message>
        <source>a store needs one key for each call, not one per attempt</source>
        <translation>ein Speicher braucht einen Schlüssel je Aufruf, nicht je Versuch</translation>
    </message>
    <message>
        <source>an FTP proxy, or a proxy with headers of its own, is not supported</source>
        <translation>ein FTP-Proxy oder ein Proxy mit eigenen Headern wird nicht unterstützt</translation>
    </message>
    <message>
        <source>its TLS configuration asks for a version below 1.2, chosen ciphers or curves, OCSP or backend options, which are not supported</source>
        <translation>die TLS-Konfiguration verlangt eine Version unter 1.2, bestimmte Chiffren oder Kurven, OCSP oder Backend-Optionen, was nicht unterstützt wird</translation>
    </message>
    <message>
        <source>a client&apos;s calls cannot share a key; give each request its own</source>
        <translation>die Aufrufe eines Clients können keinen Schlüssel teilen; geben Sie jeder Anfrage ihren eigenen</translation>
    </message>
    <message>
        <source>no call has ended yet</source>
        <translation>noch kein Aufruf ist beendet</translation>
    </message>
    <message>
        <source>The server asked for a login.</source>
        <translation>Der Server verlangte eine Anmeldung.</translation>
    </message>
    <message>
        <source>The proxy asked for a login.</source>
        <translation>Der Proxy verlangte eine Anmeldung.</translation>
    </message>
    <message>
        <source>The program chose to ignore what is wrong with the certificate.</source>
        <translation>Das Programm hat die Mängel des Zertifikats bewusst ignoriert.</translation>
    </message>
    <message>
        <source>the redirect policy does not allow it</source>
        <translation>die Umleitungsrichtlinie erlaubt es nicht</translation>
    </message>
    <message>
        <source>the body&apos;s device is not open for reading</source>
        <translation>das Gerät des Bodys ist nicht zum Lesen geöffnet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a method that can be sent</source>
        <translation>„%1“ ist keine Methode, die sich senden lässt</translation>
    </message>
    <message>
        <source>a synchronous request is not supported</source>
        <translation>eine synchrone Anfrage wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the idempotency key is empty, holds a control character, or is given twice</source>
        <translation>der Idempotenzschlüssel ist leer, enthält ein Steuerzeichen oder ist doppelt angegeben</translation>
    </message>
    <message>
        <source>No byte moved within the transfer timeout</source>
        <translation>Innerhalb des Übertragungslimits floss kein Byte</translation>
    </message>
    <message>
        <source>This manager uses no cache</source>
        <translation>Dieser Manager verwendet keinen Cache</translation>
    </message>
    <message>
        <source>Operation canceled</source>
        <translation>Vorgang abgebrochen</translation>
    </message>
    <message>
        <source>advice needs at least 5 successful attempts, and is good from 300; this run has %1</source>
        <translation>eine Empfehlung braucht mindestens 5 erfolgreiche Versuche und ist ab 300 gut; dieser Lauf hat %1</translation>
    </message>
    <message>
        <source>The slow calls share a cause (queueing, a server pause or a rate limit), so timing them out sooner would only add load. The advised timeouts let them finish.</source>
        <translation>Die langsamen Aufrufe haben eine gemeinsame Ursache (Warteschlange, Serverpause oder Ratenlimit); sie früher abzubrechen brächte nur mehr Last. Die empfohlenen Timeouts lassen sie zu Ende laufen.</translation>
    </message>
    <message>
        <source>The server is overloaded, and more retries would keep it so.</source>
        <translation>Der Server ist überlastet, und mehr Wiederholungen hielten ihn so.</translation>
    </message>
    <message>
        <source>Retries happen only when the request was never sent, or the server declined it without processing it.</source>
        <translation>Wiederholt wird nur, wenn die Anfrage nie gesendet wurde oder der Server sie unbearbeitet ablehnte.</translation>
    </message>
    <message>
        <source>%1 of attempts would fail or time out. If attempts fail independently, %2 calls in a million still fail after all retries.</source>
        <translation>%1 der Versuche würden fehlschlagen oder ins Timeout laufen. Scheitern Versuche unabhängig voneinander, schlagen %2 von einer Million Aufrufen auch nach allen Wiederholungen fehl.</translation>
    </message>
    <message>
        <source>A server that fails needs a moment to recover.</source>
        <translation>Ein Server, der ausfällt, braucht einen Moment zur Erholung.</translation>
    </message>
    <message>
        <source>A stalled attempt has waited already, so the pause can be short.</source>
        <translation>Ein hängender Versuch hat schon gewartet, also kann die Pause kurz sein.</translation>
    </message>
    <message>
        <source>Each further failure doubles the pause.</source>
        <translation>Jeder weitere Fehlschlag verdoppelt die Pause.</translation>
    </message>
    <message>
        <source>No pause needs to be longer.</source>
        <translation>Keine Pause muss länger sein.</translation>
    </message>
    <message>
        <source>Random waits keep callers that failed together from retrying together.</source>
        <translation>Zufällige Wartezeiten verhindern, dass gemeinsam gescheiterte Aufrufer auch gemeinsam wiederholen.</translation>
    </message>
    <message>
        <source>Successes must refill the retry budget faster than this server&apos;s usual failures drain it.</source>
        <translation>Erfolge müssen das Wiederholungsbudget schneller auffüllen, als die üblichen Fehlschläge dieses Servers es leeren.</translation>
    </message>
    <message>
        <source>It leaves room for one lost SYN, which is sent again after a second.</source>
        <translation>Es lässt Raum für ein verlorenes SYN, das nach einer Sekunde erneut gesendet wird.</translation>
    </message>
    <message>
        <source>Three times the slowest time measured, and at least one second.</source>
        <translation>Das Dreifache der längsten gemessenen Zeit, mindestens eine Sekunde.</translation>
    </message>
    <message>
        <source>No healthy upload or download paused for nearly this long.</source>
        <translation>Kein intakter Upload oder Download pausierte annähernd so lange.</translation>
    </message>
    <message>
        <source>This covers opening a new connection, waiting for the response and reading its body.</source>
        <translation>Das reicht, um eine neue Verbindung zu öffnen, auf die Antwort zu warten und ihren Body zu lesen.</translation>
    </message>
    <message>
        <source>This covers all attempts and the waits between them.</source>
        <translation>Das reicht für alle Versuche und die Wartezeiten dazwischen.</translation>
    </message>
    <message>
        <source>Up to %1 attempts ran at once. The pool must be able to keep a connection for each of them.</source>
        <translation>Bis zu %1 Versuche liefen gleichzeitig. Der Pool muss für jeden eine Verbindung vorhalten können.</translation>
    </message>
    <message>
        <source>pool.max_idle must not be smaller than pool.max_idle_per_host.</source>
        <translation>pool.max_idle darf nicht kleiner sein als pool.max_idle_per_host.</translation>
    </message>
    <message>
        <source>%1 attempts are too few to estimate even p95, so the timeout may cut off healthy calls. Run 300 or more.</source>
        <translation>%1 Versuche sind zu wenige, um auch nur p95 zu schätzen; das Timeout kann also gesunde Aufrufe abbrechen. Führen Sie 300 oder mehr aus.</translation>
    </message>
    <message>
        <source>%1 attempts are enough for an upper bound on %2 with 95% confidence, but not on higher percentiles.</source>
        <translation>%1 Versuche reichen für eine Obergrenze von %2 mit 95 % Konfidenz, aber nicht für höhere Perzentile.</translation>
    </message>
    <message>
        <source>An attempt that timed out says only that it would have taken longer.</source>
        <translation>Ein Versuch mit Zeitüberschreitung sagt nur, dass er länger gedauert hätte.</translation>
    </message>
    <message>
        <source>The advice</source>
        <translation>Die Empfehlung</translation>
    </message>
    <message>
        <source>Expected: p99 %1 → %2, success rate %3 → %4, requests per call %5 → %6.</source>
        <translation>Erwartet: p99 %1 → %2, Erfolgsquote %3 → %4, Anfragen je Aufruf %5 → %6.</translation>
    </message>
    <message>
        <source>too few calls to judge: %1 ended, and %2 are needed; the slowest took %3</source>
        <translation>zu wenige Aufrufe für ein Urteil: %1 beendet, nötig sind %2; der langsamste dauerte %3</translation>
    </message>
    <message>
        <source>no call came to its end</source>
        <translation>kein Aufruf kam zu Ende</translation>
    </message>
    <message>
        <source>%1% (%2 of %3)</source>
        <translation>%1 % (%2 von %3)</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>nicht gefunden</translation>
    </message>
    <message>
        <source>all %1 responses passed</source>
        <translation>alle %1 Antworten bestanden</translation>
    </message>
    <message>
        <source>%1 of %2 calls did not pass; call %3: %4</source>
        <translation>%1 von %2 Aufrufen bestanden nicht; Aufruf %3: %4</translation>
    </message>
    <message>
        <source>the call failed: %1</source>
        <translation>der Aufruf schlug fehl: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no finding&apos;s code; did you mean %2?</source>
        <translation>„%1“ ist kein Code eines Befunds; meinten Sie %2?</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>The count is estimated from a sample of the run.</source>
        <translation>Die Zahl ist aus einer Stichprobe des Laufs geschätzt.</translation>
    </message>
    <message>
        <source>Fix the server: a response needs a correct Content-Length, or chunked encoding.</source>
        <translation>Reparieren Sie den Server: Eine Antwort braucht eine korrekte Content-Length oder Chunked-Encoding.</translation>
    </message>
    <message>
        <source>The server&apos;s Content-Length of %1 is too short, so the body was cut off.</source>
        <translation>Die Content-Length %1 des Servers ist zu kurz, daher wurde der Body abgeschnitten.</translation>
    </message>
    <message>
        <source>These extra bytes followed the response: %1.</source>
        <translation>Auf die Antwort folgten diese überzähligen Bytes: %1.</translation>
    </message>
    <message>
        <source>The server announces or sends a body with status %1, where no body is allowed.</source>
        <translation>Der Server kündigt bei Status %1 einen Body an oder sendet einen, obwohl keiner erlaubt ist.</translation>
    </message>
    <message>
        <source>The response has Transfer-Encoding.</source>
        <translation>Die Antwort hat Transfer-Encoding.</translation>
    </message>
    <message>
        <source>A client that reuses the connection takes those bytes for the next response. Mend the server.</source>
        <translation>Ein Client, der die Verbindung wiederverwendet, hält diese Bytes für die nächste Antwort. Reparieren Sie den Server.</translation>
    </message>
    <message>
        <source>The response has no length and no chunks, and the server leaves the connection open.</source>
        <translation>Die Antwort hat weder Länge noch Chunks, und der Server lässt die Verbindung offen.</translation>
    </message>
    <message>
        <source>Only a close could end it; %1 had arrived, ending in %2.</source>
        <translation>Nur ein Schließen könnte sie beenden; %1 waren angekommen, zuletzt %2.</translation>
    </message>
    <message>
        <source>The server began its headers and never finished them.</source>
        <translation>Der Server begann seine Header und beendete sie nie.</translation>
    </message>
    <message>
        <source>The empty line is missing after %1.</source>
        <translation>Nach %1 fehlt die Leerzeile.</translation>
    </message>
    <message>
        <source>Mend the server: headers end with an empty line, and must be flushed.</source>
        <translation>Reparieren Sie den Server: Header enden mit einer Leerzeile und müssen abgeschickt werden.</translation>
    </message>
    <message>
        <source>The server&apos;s Content-Length of %1 is too long, so the client waits for bytes that never come.</source>
        <translation>Die Content-Length %1 des Servers ist zu lang, daher wartet der Client auf Bytes, die nie kommen.</translation>
    </message>
    <message>
        <source>The %1 bytes that came are whole JSON, ending in %2.</source>
        <translation>Die %1 angekommenen Bytes sind vollständiges JSON und enden mit %2.</translation>
    </message>
    <message>
        <source>The server sends extra bytes after a complete response.</source>
        <translation>Der Server sendet überzählige Bytes hinter einer vollständigen Antwort.</translation>
    </message>
    <message>
        <source>The slow replies have %1 in common.</source>
        <translation>Die langsamen Antworten haben %1 gemeinsam.</translation>
    </message>
    <message>
        <source>The failures have %1 in common.</source>
        <translation>Die Fehlschläge haben %1 gemeinsam.</translation>
    </message>
    <message>
        <source>Look at what is different there; if it names a backend, take that out of rotation.</source>
        <translation>Sehen Sie nach, was dort anders ist; nennt es ein Backend, nehmen Sie es aus der Verteilung.</translation>
    </message>
    <message>
        <source>One of the host&apos;s addresses, %1, accepts connections and never answers.</source>
        <translation>Eine Adresse des Hosts, %1, nimmt Verbindungen an und antwortet nie.</translation>
    </message>
    <message>
        <source>One of the host&apos;s addresses, %1, does not connect.</source>
        <translation>Eine Adresse des Hosts, %1, verbindet nicht.</translation>
    </message>
    <message>
        <source>Take that address out of DNS, or mend the machine behind it.</source>
        <translation>Nehmen Sie die Adresse aus dem DNS oder reparieren Sie die Maschine dahinter.</translation>
    </message>
    <message>
        <source>Use only %1</source>
        <translation>Nur %1 verwenden</translation>
    </message>
    <message>
        <source>The server&apos;s HTTP/2 flow-control window never opened, so the body could not be sent.</source>
        <translation>Das HTTP/2-Flusskontrollfenster des Servers öffnete sich nie, daher ließ sich der Body nicht senden.</translation>
    </message>
    <message>
        <source>Its handler is not reading the body, or its HTTP/2 is at fault; try pool.http2=off.</source>
        <translation>Sein Handler liest den Body nicht, oder sein HTTP/2 ist fehlerhaft; probieren Sie pool.http2=off.</translation>
    </message>
    <message>
        <source>The server has stopped reading the request: its TCP window is closed.</source>
        <translation>Der Server liest die Anfrage nicht mehr: Sein TCP-Fenster ist geschlossen.</translation>
    </message>
    <message>
        <source>The server sent only interim responses (%1), and never a final one.</source>
        <translation>Der Server sandte nur Zwischenantworten (%1) und nie eine endgültige.</translation>
    </message>
    <message>
        <source>It has the request, and says that it is still working. Look at what that work waits for.</source>
        <translation>Er hat die Anfrage und sagt, dass er noch arbeitet. Sehen Sie nach, worauf diese Arbeit wartet.</translation>
    </message>
    <message>
        <source>Compression (%1) is holding the stream back.</source>
        <translation>Die Kompression (%1) hält den Strom zurück.</translation>
    </message>
    <message>
        <source>The compressor waits for more before it sends anything. Ask for no compression, or have the server flush.</source>
        <translation>Der Kompressor wartet auf mehr, bevor er etwas sendet. Verlangen Sie keine Kompression, oder lassen Sie den Server den Puffer leeren.</translation>
    </message>
    <message>
        <source>The stream may also have nothing to say.</source>
        <translation>Der Strom kann auch einfach nichts zu sagen haben.</translation>
    </message>
    <message>
        <source>Ask for no compression</source>
        <translation>Keine Kompression verlangen</translation>
    </message>
    <message>
        <source>The peer&apos;s machine acknowledged the request, and was still answering at the TCP level.</source>
        <translation>Der Rechner der Gegenseite bestätigte die Anfrage und antwortete auf TCP-Ebene noch.</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) hung in the %1 phase, and were given up after %2.</source>
        <translation>
            <numerusform>%n Versuch hing in der Phase %1 und wurde nach %2 aufgegeben.</numerusform>
            <numerusform>%n Versuche hingen in der Phase %1 und wurden nach %2 aufgegeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the path and its firewalls, not at the server&apos;s logs.</source>
        <translation>Sehen Sie auf den Weg und seine Firewalls, nicht in die Logs des Servers.</translation>
    </message>
    <message numerus="yes">
        <source>The kernel retransmitted %1 TCP segments, in %n attempt(s).</source>
        <translation>
            <numerusform>Der Kernel sandte %1 TCP-Segmente erneut, in %n Versuch.</numerusform>
            <numerusform>Der Kernel sandte %1 TCP-Segmente erneut, in %n Versuchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Packets that open a connection go unanswered.</source>
        <translation>Pakete, die eine Verbindung öffnen, bleiben unbeantwortet.</translation>
    </message>
    <message>
        <source>A firewall that drops them and a server whose backlog is full look the same.</source>
        <translation>Eine Firewall, die sie verwirft, und ein Server mit vollem Backlog sehen gleich aus.</translation>
    </message>
    <message>
        <source>Check the firewall, and the server&apos;s listen queue.</source>
        <translation>Prüfen Sie die Firewall und die Listen-Warteschlange des Servers.</translation>
    </message>
    <message>
        <source>The path died after the request had been acknowledged.</source>
        <translation>Der Weg brach ab, nachdem die Anfrage bestätigt war.</translation>
    </message>
    <message numerus="yes">
        <source>Keepalive probes went unanswered, in %n attempt(s).</source>
        <translation>
            <numerusform>Keepalive-Proben blieben unbeantwortet, in %n Versuch.</numerusform>
            <numerusform>Keepalive-Proben blieben unbeantwortet, in %n Versuchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The peer&apos;s machine may be down, rather than the network.</source>
        <translation>Statt des Netzes kann auch die Maschine der Gegenseite ausgefallen sein.</translation>
    </message>
    <message>
        <source>Packets are being lost on the way.</source>
        <translation>Unterwegs gehen Pakete verloren.</translation>
    </message>
    <message>
        <source>A missing acknowledgement does not prove that the request was missed.</source>
        <translation>Eine fehlende Bestätigung beweist nicht, dass die Anfrage nicht ankam.</translation>
    </message>
    <message>
        <source>Try a small request: if only large ones are lost, suspect the path&apos;s MTU.</source>
        <translation>Probieren Sie eine kleine Anfrage: Gehen nur große verloren, verdächtigen Sie die MTU des Wegs.</translation>
    </message>
    <message>
        <source>Requests queue: the server works on about %1 at once, or %2 a second.</source>
        <translation>Anfragen stauen sich: Der Server bearbeitet etwa %1 gleichzeitig, oder %2 je Sekunde.</translation>
    </message>
    <message>
        <source>Requests queue: the server takes about %1 a second.</source>
        <translation>Anfragen stauen sich: Der Server nimmt etwa %1 je Sekunde.</translation>
    </message>
    <message>
        <source>Latency is %1 when few requests are ahead in the queue, and %2 when %3 are ahead.</source>
        <translation>Die Latenz beträgt %1, wenn wenige Anfragen in der Warteschlange voraus sind, und %2, wenn es %3 sind.</translation>
    </message>
    <message>
        <source>The queue may be a rate limiter&apos;s, a pool&apos;s or a lock&apos;s.</source>
        <translation>Die Warteschlange kann die eines Ratenbegrenzers, eines Pools oder einer Sperre sein.</translation>
    </message>
    <message>
        <source>Send fewer requests, or add server capacity. Shorter timeouts and retries would only lengthen the queue.</source>
        <translation>Senden Sie weniger Anfragen oder erhöhen Sie die Serverkapazität. Kürzere Timeouts und Wiederholungen würden die Warteschlange nur verlängern.</translation>
    </message>
    <message>
        <source>Send %1 a second</source>
        <translation>%1 je Sekunde senden</translation>
    </message>
    <message numerus="yes">
        <source>Make %n call(s) at once</source>
        <translation>
            <numerusform>%n Aufruf gleichzeitig</numerusform>
            <numerusform>%n Aufrufe gleichzeitig</numerusform>
        </translation>
    </message>
    <message>
        <source>Latency climbs steadily, from %1 to %2.</source>
        <translation>Die Latenz steigt stetig, von %1 auf %2.</translation>
    </message>
    <message>
        <source>Look at the server&apos;s load and memory over these minutes.</source>
        <translation>Sehen Sie sich Last und Speicher des Servers in diesen Minuten an.</translation>
    </message>
    <message>
        <source>The server refuses requests beyond %1 at once.</source>
        <translation>Der Server lehnt Anfragen über %1 gleichzeitig ab.</translation>
    </message>
    <message>
        <source>The server refuses requests above about %1 a second.</source>
        <translation>Der Server lehnt Anfragen über etwa %1 je Sekunde ab.</translation>
    </message>
    <message>
        <source>The server says that it gets too many requests.</source>
        <translation>Der Server sagt, dass er zu viele Anfragen bekommt.</translation>
    </message>
    <message>
        <source>It let %1 through, which shows no steady rate; other clients may share the quota.</source>
        <translation>Er ließ %1 durch, was keine feste Rate zeigt; andere Clients teilen vielleicht das Kontingent.</translation>
    </message>
    <message>
        <source>A fault that comes at even intervals would look the same.</source>
        <translation>Ein Fehler in gleichmäßigen Abständen sähe genauso aus.</translation>
    </message>
    <message>
        <source>The redirects go round in a loop.</source>
        <translation>Die Umleitungen laufen im Kreis.</translation>
    </message>
    <message>
        <source>%1 was asked for %2 times.</source>
        <translation>%1 wurde %2-mal angefragt.</translation>
    </message>
    <message>
        <source>Suspect a proxy that hides the scheme or the host from the server.</source>
        <translation>Verdächtigen Sie einen Proxy, der dem Server Schema oder Host verbirgt.</translation>
    </message>
    <message>
        <source>The redirects go round in a loop, because the server wants its cookie back.</source>
        <translation>Die Umleitungen laufen im Kreis, weil der Server sein Cookie zurückhaben will.</translation>
    </message>
    <message>
        <source>It might loop with the cookie too.</source>
        <translation>Sie könnten auch mit dem Cookie kreisen.</translation>
    </message>
    <message>
        <source>Keep cookies across redirects, and check the cookie&apos;s Domain, Path and Secure against the URL.</source>
        <translation>Behalten Sie Cookies über Umleitungen, und vergleichen Sie Domain, Path und Secure des Cookies mit der URL.</translation>
    </message>
    <message>
        <source>Keep cookies</source>
        <translation>Cookies behalten</translation>
    </message>
    <message>
        <source>The server redirects back to the same URL, and wants its cookie.</source>
        <translation>Der Server leitet auf dieselbe URL zurück und will sein Cookie.</translation>
    </message>
    <message>
        <source>A client that keeps no cookies would go round in a loop here.</source>
        <translation>Ein Client ohne Cookies liefe hier im Kreis.</translation>
    </message>
    <message>
        <source>%1 calls carried one idempotency key, %2.</source>
        <translation>%1 Aufrufe trugen denselben Idempotenzschlüssel, %2.</translation>
    </message>
    <message>
        <source>If they are meant as separate operations, remove the fixed key and send a key per call.</source>
        <translation>Sind es getrennte Vorgänge, entfernen Sie den festen Schlüssel und senden Sie einen je Aufruf.</translation>
    </message>
    <message>
        <source>A server that honours it takes them for one operation, and answers the rest with a replay.</source>
        <translation>Ein Server, der ihn beachtet, hält sie für einen Vorgang und beantwortet die übrigen mit der gespeicherten Antwort.</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) failed on our side.</source>
        <translation>
            <numerusform>%n Versuch scheiterte auf unserer Seite.</numerusform>
            <numerusform>%n Versuche scheiterten auf unserer Seite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stallscope could not keep up with the rate, and missed %1 scheduled call starts.</source>
        <translation>Stallscope kam mit der Rate nicht mit und verpasste %1 geplante Aufrufstarts.</translation>
    </message>
    <message>
        <source>Stallscope itself fell behind: one of its timers fired %1 late.</source>
        <translation>Stallscope selbst geriet in Verzug: Einer seiner Timer löste %1 zu spät aus.</translation>
    </message>
    <message>
        <source>Durations measured at that moment may be too long, and it is not known which ones.</source>
        <translation>Damals gemessene Zeiten können zu lang sein; welche, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>The server paused for %1, and then answered everything at once.</source>
        <translation>Der Server hielt %1 lang an und beantwortete dann alles auf einmal.</translation>
    </message>
    <message>
        <source>The server pauses for %1, about every %2.</source>
        <translation>Der Server hält %1 lang an, etwa alle %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) stalled and were released together, first at %1 UTC.</source>
        <translation>
            <numerusform>%n Versuch stockte und wurde um %1 UTC freigegeben.</numerusform>
            <numerusform>%n Versuche stockten und wurden gemeinsam freigegeben, zuerst um %1 UTC.</numerusform>
        </translation>
    </message>
    <message>
        <source>A proxy on the way, or a lock that every request needs, would look the same.</source>
        <translation>Ein Proxy unterwegs oder eine Sperre, die jede Anfrage braucht, sähe genauso aus.</translation>
    </message>
    <message>
        <source>Look at that moment for garbage collection, a blocked event loop, a reload or a throttled container.</source>
        <translation>Suchen Sie zu diesem Zeitpunkt nach Garbage Collection, einer blockierten Ereignisschleife, einem Neuladen oder einem gedrosselten Container.</translation>
    </message>
    <message>
        <source>The request&apos;s Transfer-Encoding does not end in chunked, or stands beside a Content-Length.</source>
        <translation>Das Transfer-Encoding der Anfrage endet nicht mit chunked oder steht neben einer Content-Length.</translation>
    </message>
    <message>
        <source>The request says Content-Length: %1, but its body has %2 bytes.</source>
        <translation>Die Anfrage sagt Content-Length: %1, aber ihr Body hat %2 Bytes.</translation>
    </message>
    <message>
        <source>The request has a body and no Content-Length.</source>
        <translation>Die Anfrage hat einen Body und keine Content-Length.</translation>
    </message>
    <message>
        <source>It is sent as typed, and its connection is never used again. A server waits for bytes that are missing, and takes any surplus for another request. Remove the header to have it worked out.</source>
        <translation>Sie wird wie eingegeben gesendet, und ihre Verbindung wird nie wieder verwendet. Ein Server wartet auf fehlende Bytes und hält überzählige für eine weitere Anfrage. Entfernen Sie den Header, damit er berechnet wird.</translation>
    </message>
    <message>
        <source>It is sent as typed. Correct it, unless that is what you are testing.</source>
        <translation>Sie wird wie eingegeben gesendet. Berichtigen Sie das, sofern Sie nicht genau das testen.</translation>
    </message>
    <message>
        <source>The event stream is open, but sends only pings and no event.</source>
        <translation>Der Ereignisstrom ist offen, sendet aber nur Pings und kein Ereignis.</translation>
    </message>
    <message numerus="yes">
        <source>%n ping(s) came in %1.</source>
        <translation>
            <numerusform>%n Ping kam in %1.</numerusform>
            <numerusform>%n Pings kamen in %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a live event stream, not a hang.</source>
        <translation>Dies ist ein laufender Ereignisstrom, kein Hänger.</translation>
    </message>
    <message>
        <source>The body was still arriving, at %1 a second: it is slow, not hung.</source>
        <translation>Der Body kam noch an, mit %1 je Sekunde: Er ist langsam, hängt aber nicht.</translation>
    </message>
    <message>
        <source>Give it longer, and let timeouts.body_idle catch a real stall.</source>
        <translation>Geben Sie ihm länger, und lassen Sie timeouts.body_idle ein echtes Stocken fangen.</translation>
    </message>
    <message>
        <source>%1 had come in %2. It states no length, and may be a stream with no end.</source>
        <translation>%1 waren in %2 gekommen. Er nennt keine Länge und kann ein endloser Strom sein.</translation>
    </message>
    <message>
        <source>%1 of %2 had come; at that rate it takes %3.</source>
        <translation>%1 von %2 waren gekommen; bei dieser Rate dauert es %3.</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>%1 erlauben</translation>
    </message>
    <message>
        <source>%1 of %2 attempts took far longer than the rest: up to %3, where %4 is usual.</source>
        <translation>%1 von %2 Versuchen dauerten weit länger als die übrigen: bis zu %3, wo %4 üblich ist.</translation>
    </message>
    <message>
        <source>The slowest spent %1 in the %2 phase.</source>
        <translation>Der langsamste verbrachte %1 in der Phase %2.</translation>
    </message>
    <message>
        <source>The server&apos;s own timing puts %1 in &quot;%2&quot;.</source>
        <translation>Die eigene Messung des Servers legt %1 in „%2“.</translation>
    </message>
    <message>
        <source>The request had not left yet, so look at DNS and the network, not at the server&apos;s code.</source>
        <translation>Die Anfrage war noch nicht abgegangen; sehen Sie also auf DNS und Netz, nicht in den Code des Servers.</translation>
    </message>
    <message>
        <source>Look these calls up in the server&apos;s logs, by their request ids and times.</source>
        <translation>Suchen Sie diese Aufrufe in den Logs des Servers, nach Anfrage-ID und Uhrzeit.</translation>
    </message>
    <message>
        <source>They were the first, so the server may only have been cold.</source>
        <translation>Sie waren die ersten, also war der Server vielleicht nur kalt.</translation>
    </message>
    <message>
        <source>They all fall in one stretch, from %1 UTC.</source>
        <translation>Sie fallen alle in einen Zeitraum, ab %1 UTC.</translation>
    </message>
    <message>
        <source>With one caller, a pause of the whole server looks the same.</source>
        <translation>Bei einem einzigen Aufrufer sieht eine Pause des ganzen Servers genauso aus.</translation>
    </message>
    <message>
        <source>The server, or something in between, forgets idle connections. Keep the idle timeout below its own.</source>
        <translation>Der Server oder etwas dazwischen vergisst ruhende Verbindungen. Halten Sie das Leerlauflimit unter seinem.</translation>
    </message>
    <message>
        <source>The server answered %1 before the upload had left.</source>
        <translation>Der Server antwortete mit %1, bevor der Upload abgegangen war.</translation>
    </message>
    <message numerus="yes">
        <source>At least %1 of its %2 were never sent, in %n attempt(s).</source>
        <translation>
            <numerusform>Mindestens %1 seiner %2 wurden nie gesendet, in %n Versuch.</numerusform>
            <numerusform>Mindestens %1 seiner %2 wurden nie gesendet, in %n Versuchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Do not trust that success: check what the server stored. Its handler does not read the whole body.</source>
        <translation>Trauen Sie diesem Erfolg nicht: Prüfen Sie, was der Server gespeichert hat. Sein Handler liest nicht den ganzen Body.</translation>
    </message>
    <message>
        <source>The server never said 100 Continue, so the body was held back for %1.</source>
        <translation>Der Server sagte nie 100 Continue, daher wurde der Body %1 zurückgehalten.</translation>
    </message>
    <message numerus="yes">
        <source>That delayed %n attempt(s).</source>
        <translation>
            <numerusform>Das verzögerte %n Versuch.</numerusform>
            <numerusform>Das verzögerte %n Versuche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Send no Expect header to this server.</source>
        <translation>Senden Sie diesem Server keinen Expect-Header.</translation>
    </message>
    <message>
        <source>Send no Expect</source>
        <translation>Kein Expect senden</translation>
    </message>
    <message>
        <source>Something upstream gives up after %1: that is its timeout, not ours.</source>
        <translation>Etwas auf dem Weg gibt nach %1 auf: Das ist dessen Zeitlimit, nicht unseres.</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) ended in &quot;%1&quot; after %2 to %3.</source>
        <translation>
            <numerusform>%n Versuch endete nach %2 bis %3 mit „%1“.</numerusform>
            <numerusform>%n Versuche endeten nach %2 bis %3 mit „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>The server may simply take that long to fail.</source>
        <translation>Der Server kann auch einfach so lange brauchen, um zu scheitern.</translation>
    </message>
    <message>
        <source>Look for that value in the load balancer&apos;s queue and connect timeouts; the backends are full or away.</source>
        <translation>Suchen Sie diesen Wert in den Warteschlangen- und Verbindungslimits des Load Balancers; die Backends sind voll oder fort.</translation>
    </message>
    <message numerus="yes">
        <source>Running: %n call(s) done, %1 failed.</source>
        <translation>
            <numerusform>Läuft: %n Aufruf fertig, %1 fehlgeschlagen.</numerusform>
            <numerusform>Läuft: %n Aufrufe fertig, %1 fehlgeschlagen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed attempt(s).</source>
        <translation>
            <numerusform>%n fehlgeschlagener Versuch.</numerusform>
            <numerusform>%n fehlgeschlagene Versuche.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 waiting, the oldest for %2.</source>
        <translation>%1 warten, der älteste seit %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) had not ended.</source>
        <translation>
            <numerusform>%n Aufruf war nicht beendet.</numerusform>
            <numerusform>%n Aufrufe waren nicht beendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Interrupted. %1</source>
        <translation>Unterbrochen. %1</translation>
    </message>
    <message>
        <source>Cut short. %1</source>
        <translation>Abgebrochen. %1</translation>
    </message>
    <message>
        <source>The program was killed or crashed. This is what it had stored, with every write that it sent.</source>
        <translation>Das Programm wurde beendet oder stürzte ab. Dies hatte es gespeichert, mit jedem gesendeten Schreibzugriff.</translation>
    </message>
    <message>
        <source>The run was ended because it could not be recorded: %1.</source>
        <translation>Der Lauf wurde beendet, weil er sich nicht aufzeichnen ließ: %1.</translation>
    </message>
    <message numerus="yes">
        <source>From %1 on, %n healthy call(s) were counted but not stored, to stay within load.disk_budget. Counts are exact.</source>
        <translation>
            <numerusform>Ab %1 wurde %n gesunder Aufruf gezählt, aber nicht gespeichert, um load.disk_budget einzuhalten. Die Zahlen sind exakt.</numerusform>
            <numerusform>Ab %1 wurden %n gesunde Aufrufe gezählt, aber nicht gespeichert, um load.disk_budget einzuhalten. Die Zahlen sind exakt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gap: at %1 UTC this machine or program was suspended for %2. No time shown includes that.</source>
        <translation>Lücke: Um %1 UTC war diese Maschine oder dieses Programm für %2 angehalten. Keine gezeigte Zeit enthält das.</translation>
    </message>
    <message>
        <source>There were %1 gaps in all.</source>
        <translation>Insgesamt gab es %1 Lücken.</translation>
    </message>
    <message numerus="yes">
        <source>%n start(s) missed the schedule. Latency counts from the scheduled start.</source>
        <translation>
            <numerusform>%n Start verpasste den Plan. Die Latenz zählt ab dem geplanten Start.</numerusform>
            <numerusform>%n Starts verpassten den Plan. Die Latenz zählt ab dem geplanten Start.</numerusform>
        </translation>
    </message>
    <message>
        <source>The body was still arriving, so fetching it again would end the same way.</source>
        <translation>Der Body kam noch an; ihn erneut zu holen endete genauso.</translation>
    </message>
    <message>
        <source>needs your consent</source>
        <translation>braucht Ihre Zustimmung</translation>
    </message>
    <message>
        <source>already streamed</source>
        <translation>schon weitergereicht</translation>
    </message>
    <message>
        <source>store failed</source>
        <translation>Speicher ausgefallen</translation>
    </message>
    <message>
        <source>we closed it: the request&apos;s declared length did not match its body</source>
        <translation>von uns geschlossen: Die angegebene Länge der Anfrage war nicht die ihres Bodys</translation>
    </message>
    <message>
        <source>we closed it: this machine had been suspended</source>
        <translation>von uns geschlossen: Diese Maschine war angehalten</translation>
    </message>
    <message>
        <source>The response had already been passed to the caller, or the request body cannot be read again.</source>
        <translation>Die Antwort war schon an den Aufrufer übergeben, oder der Body der Anfrage lässt sich nicht erneut lesen.</translation>
    </message>
    <message>
        <source>Not followed</source>
        <translation>Nicht gefolgt</translation>
    </message>
    <message>
        <source>The redirect leads to another machine, %1, and you have not agreed to send this there. Pass --yes, or in the window run again to be asked.</source>
        <translation>Die Umleitung führt zu einer anderen Maschine, %1, und Sie haben nicht zugestimmt, dies dorthin zu senden. Geben Sie --yes an, oder starten Sie im Fenster erneut, um gefragt zu werden.</translation>
    </message>
    <message>
        <source>%1 requests, to the program behind %2</source>
        <translation>%1-Anfragen, an das Programm hinter %2</translation>
    </message>
    <message>
        <source>%1 calls a second</source>
        <translation>%1 Aufrufe je Sekunde</translation>
    </message>
    <message>
        <source>up to %1 calls a second</source>
        <translation>bis zu %1 Aufrufe je Sekunde</translation>
    </message>
    <message>
        <source>calls as fast as the server answers, %1 at once</source>
        <translation>Aufrufe, so schnell der Server antwortet, %1 gleichzeitig</translation>
    </message>
    <message>
        <source>It makes %1.</source>
        <translation>Es macht %1.</translation>
    </message>
    <message>
        <source>It makes %1, until it is stopped.</source>
        <translation>Es macht %1, bis es angehalten wird.</translation>
    </message>
    <message>
        <source>It makes %1, for %2.</source>
        <translation>Es macht %1, für %2.</translation>
    </message>
    <message>
        <source>A call may take %1 requests.</source>
        <translation>Ein Aufruf kann %1 Anfragen brauchen.</translation>
    </message>
    <message>
        <source>This may send any number of %1 requests to %2.</source>
        <translation>Dies kann beliebig viele %1-Anfragen an %2 senden.</translation>
    </message>
    <message>
        <source>%1, and wherever it redirects them</source>
        <translation>%1 und wohin es sie umleitet</translation>
    </message>
    <message>
        <source>%1, or wherever else they are redirected</source>
        <translation>%1 oder wohin sie sonst umgeleitet werden</translation>
    </message>
    <message>
        <source>They carry the file %1.</source>
        <translation>Sie tragen die Datei %1.</translation>
    </message>
    <message>
        <source>the disk may be full</source>
        <translation>die Platte ist vielleicht voll</translation>
    </message>
    <message>
        <source>%1 is damaged, or needs a newer Stallscope</source>
        <translation>%1 ist beschädigt oder braucht ein neueres Stallscope</translation>
    </message>
    <message>
        <source>This is judged from the replies alone. A URL that counts effects would also reveal duplicate work that the replies hide.</source>
        <translation>Dies ist nur nach den Antworten beurteilt. Eine URL, die Effekte zählt, würde auch doppelte Arbeit aufdecken, die die Antworten verbergen.</translation>
    </message>
    <message>
        <source>Safe, judging by the replies: the server remembers keys, and no repeated request was answered as a new operation.</source>
        <translation>Sicher, den Antworten nach: Der Server merkt sich Schlüssel, und keine wiederholte Anfrage wurde als neuer Vorgang beantwortet.</translation>
    </message>
    <message>
        <source>%1 %2 → %3, which rests on very few calls</source>
        <translation>%1 %2 → %3, was auf sehr wenigen Aufrufen beruht</translation>
    </message>
    <message>
        <source>This sends up to %1 requests, in about a minute: %2.</source>
        <translation>Dies sendet bis zu %1 Anfragen, in etwa einer Minute: %2.</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Wie es ist</translation>
    </message>
    <message>
        <source>As it is, 4 at once</source>
        <translation>Wie es ist, 4 gleichzeitig</translation>
    </message>
    <message>
        <source>24 at once</source>
        <translation>24 gleichzeitig</translation>
    </message>
    <message>
        <source>Trial %1: %2</source>
        <translation>Probe %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>The trouble could not be reproduced: none of %n request(s) went wrong.</source>
        <translation>
            <numerusform>Die Störung ließ sich nicht nachstellen: %n Anfrage ging nicht schief.</numerusform>
            <numerusform>Die Störung ließ sich nicht nachstellen: Keine von %n Anfragen ging schief.</numerusform>
        </translation>
    </message>
    <message>
        <source>If it is rare, wait for it with load.duration=forever and load.stop_after_failures=1.</source>
        <translation>Ist sie selten, warten Sie mit load.duration=forever und load.stop_after_failures=1 darauf.</translation>
    </message>
    <message>
        <source>With the change, %1 of %2 calls went wrong. Without it, %3 of %4 did.</source>
        <translation>Mit der Änderung waren %1 von %2 Aufrufen gestört, ohne sie %3 von %4.</translation>
    </message>
    <message>
        <source>Only the address %1</source>
        <translation>Nur die Adresse %1</translation>
    </message>
    <message>
        <source>No Expect</source>
        <translation>Kein Expect</translation>
    </message>
    <message>
        <source>No compression</source>
        <translation>Keine Kompression</translation>
    </message>
    <message>
        <source>A new connection for each call</source>
        <translation>Eine neue Verbindung je Aufruf</translation>
    </message>
    <message>
        <source>One caller</source>
        <translation>Ein Aufrufer</translation>
    </message>
    <message>
        <source>a run that never ends cannot be compared with the next</source>
        <translation>ein Lauf, der nie endet, lässt sich nicht mit dem nächsten vergleichen</translation>
    </message>
    <message numerus="yes">
        <source>Run %1 of %2: %n call(s) done</source>
        <translation>
            <numerusform>Lauf %1 von %2: %n Aufruf fertig</numerusform>
            <numerusform>Lauf %1 von %2: %n Aufrufe fertig</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2, %3): %4</source>
        <translation>%1 (%2, %3): %4</translation>
    </message>
    <message>
        <source>Check passed</source>
        <translation>Prüfung bestanden</translation>
    </message>
    <message>
        <source>Check failed</source>
        <translation>Prüfung nicht bestanden</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufzeichnung</translation>
    </message>
    <message>
        <source>Transfer-Encoding does not end in chunked</source>
        <translation>Transfer-Encoding endet nicht mit chunked</translation>
    </message>
    <message>
        <source>A trailer is malformed</source>
        <translation>Ein Trailer ist fehlerhaft</translation>
    </message>
    <message>
        <source>HTTP/2 does not allow the header %1 as it came</source>
        <translation>HTTP/2 erlaubt den Header %1 so nicht, wie er kam</translation>
    </message>
    <message>
        <source>The response has no valid status</source>
        <translation>Die Antwort hat keinen gültigen Status</translation>
    </message>
    <message>
        <source>the body&apos;s device was closed before the request had left</source>
        <translation>das Gerät des Bodys wurde geschlossen, bevor die Anfrage abgegangen war</translation>
    </message>
    <message>
        <source>the body ended after %1 of its %2 bytes</source>
        <translation>der Body endete nach %1 seiner %2 Bytes</translation>
    </message>
    <message>
        <source>the body cannot be read again</source>
        <translation>der Body lässt sich nicht erneut lesen</translation>
    </message>
    <message>
        <source>The command&apos;s standard input was left out.</source>
        <translation>Die Standardeingabe des Befehls wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The form&apos;s fields look percent-encoded already, and were not encoded again.</source>
        <translation>Die Felder des Formulars sehen schon prozentkodiert aus und wurden nicht erneut kodiert.</translation>
    </message>
    <message>
        <source>The recorded %1 was left out; each call makes its own.</source>
        <translation>Der aufgezeichnete Header %1 wurde ausgelassen; jeder Aufruf erzeugt seinen eigenen.</translation>
    </message>
    <message>
        <source>The assertion &quot;%1&quot; was left out.</source>
        <translation>Die Zusicherung „%1“ wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Text after a script or an assertion was left out.</source>
        <translation>Text nach einem Skript oder einer Zusicherung wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The %1 authentication was left out: Stallscope does not support it, and the header as written would send the password itself.</source>
        <translation>Die %1-Authentifizierung wurde ausgelassen: Stallscope unterstützt sie nicht, und der Header würde in dieser Form das Passwort selbst senden.</translation>
    </message>
    <message>
        <source>Content-Length was left out: the body is sent with its own length.</source>
        <translation>Content-Length wurde ausgelassen: Der Body geht mit seiner eigenen Länge.</translation>
    </message>
    <message>
        <source>The command was read as Windows&apos; cmd reads it, with &quot;&quot; for a quote. Bash would drop those quotes.</source>
        <translation>Der Befehl wurde gelesen wie von Windows&apos; cmd, mit &quot;&quot; für ein Anführungszeichen. Bash ließe diese Zeichen weg.</translation>
    </message>
    <message>
        <source>set either network.unix_socket or network.proxy, not both</source>
        <translation>setzen Sie network.unix_socket oder network.proxy, nicht beides</translation>
    </message>
    <message>
        <source>its backlog is full</source>
        <translation>sein Backlog ist voll</translation>
    </message>
    <message>
        <source>its path is too long</source>
        <translation>sein Pfad ist zu lang</translation>
    </message>
    <message>
        <source>the client certificate has no key that fits it and can be read: %1</source>
        <translation>das Client-Zertifikat hat keinen passenden, lesbaren Schlüssel: %1</translation>
    </message>
    <message>
        <source>Handshake</source>
        <translation>Handshake</translation>
    </message>
    <message>
        <source>resumed</source>
        <translation>fortgesetzt</translation>
    </message>
    <message>
        <source>full</source>
        <translation>vollständig</translation>
    </message>
    <message>
        <source>; the peer answers</source>
        <translation>; die Gegenseite antwortet</translation>
    </message>
    <message>
        <source>; the peer does not answer</source>
        <translation>; die Gegenseite antwortet nicht</translation>
    </message>
    <message>
        <source>%1, %2 segments unacknowledged, %3 retransmitted, send window %4, round trip %5</source>
        <translation>%1, %2 Segmente unbestätigt, %3 erneut gesendet, Sendefenster %4, Umlaufzeit %5</translation>
    </message>
    <message>
        <source>Server: %1</source>
        <translation>Server: %1</translation>
    </message>
    <message>
        <source>Stray bytes</source>
        <translation>Überzählige Bytes</translation>
    </message>
    <message>
        <source>it needs one of %1 in place of &quot;%2&quot;</source>
        <translation>statt „%2“ braucht es eines von %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from 0 to %2</source>
        <translation>„%1“ ist keine Zahl von 0 bis %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a run metric that can be checked; did you mean %2?</source>
        <translation>„%1“ ist keine prüfbare Kennzahl eines Laufs; meinten Sie %2?</translation>
    </message>
    <message>
        <source>write a share with %, such as 99%, or a whole number of calls</source>
        <translation>schreiben Sie einen Anteil mit %, etwa 99%, oder eine ganze Zahl von Aufrufen</translation>
    </message>
    <message>
        <source>a check takes no variables</source>
        <translation>eine Prüfung nimmt keine Variablen</translation>
    </message>
    <message>
        <source>the value is missing</source>
        <translation>der Wert fehlt</translation>
    </message>
    <message>
        <source>nothing may follow &quot;exists&quot;</source>
        <translation>auf „exists“ darf nichts folgen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>in the check &quot;%1&quot;: %2</source>
        <translation>in der Prüfung „%1“: %2</translation>
    </message>
    <message>
        <source>%1, of which only the start was kept</source>
        <translation>%1, wovon nur der Anfang behalten wurde</translation>
    </message>
    <message>
        <source>a comma that nothing follows</source>
        <translation>ein Komma, auf das nichts folgt</translation>
    </message>
    <message>
        <source>The body goes as JSON, but line %1 is not valid: %2.</source>
        <translation>Der Body geht als JSON, aber Zeile %1 ist ungültig: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no part of a response; did you mean %2?</source>
        <translation>„%1“ ist kein Teil einer Antwort; meinten Sie %2?</translation>
    </message>
    <message>
        <source>name the header, as in header.Content-Type</source>
        <translation>nennen Sie den Header, wie in header.Content-Type</translation>
    </message>
    <message>
        <source>there is no header %1</source>
        <translation>es gibt keinen Header %1</translation>
    </message>
    <message>
        <source>only the start of the body was kept</source>
        <translation>nur der Anfang des Bodys wurde behalten</translation>
    </message>
    <message>
        <source>the body is not JSON</source>
        <translation>der Body ist kein JSON</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>%1 gibt es nicht</translation>
    </message>
    <message>
        <source>it is a number; drop the quotes, and write format = %1</source>
        <translation>es ist eine Zahl; lassen Sie die Anführungszeichen weg und schreiben Sie format = %1</translation>
    </message>
    <message>
        <source>Headers as &quot;Name: value&quot;, in order; &quot;Name:&quot; leaves a usual one out, and &quot;Name;&quot; sends it empty.</source>
        <translation>Header als &quot;Name: Wert&quot;, der Reihe nach; &quot;Name:&quot; lässt einen üblichen weg, und &quot;Name;&quot; sendet ihn leer.</translation>
    </message>
    <message>
        <source>Ask for gzip, deflate, Brotli or Zstandard.</source>
        <translation>gzip, deflate, Brotli oder Zstandard verlangen.</translation>
    </message>
    <message>
        <source>Send back the cookies that were set along a call&apos;s redirects, or by the scenarios that it needs.</source>
        <translation>Cookies zurücksenden, die bei den Umleitungen eines Aufrufs oder von den benötigten Szenarien gesetzt wurden.</translation>
    </message>
    <message>
        <source>Retry at another address</source>
        <translation>An anderer Adresse wiederholen</translation>
    </message>
    <message>
        <source>After an address of the host gave no answer, dial its other addresses first.</source>
        <translation>Hat eine Adresse des Hosts nicht geantwortet, zuerst seine anderen wählen.</translation>
    </message>
    <message>
        <source>Resume sessions</source>
        <translation>Sitzungen fortsetzen</translation>
    </message>
    <message>
        <source>Let a new connection resume an earlier one&apos;s session, and skip most of the handshake.</source>
        <translation>Eine neue Verbindung die Sitzung einer früheren fortsetzen und den Großteil des Handshakes sparen lassen.</translation>
    </message>
    <message>
        <source>Unix socket</source>
        <translation>Unix-Socket</translation>
    </message>
    <message>
        <source>Connect to this socket, whatever the URL&apos;s host.</source>
        <translation>Mit diesem Socket verbinden, gleich welchen Host die URL nennt.</translation>
    </message>
    <message>
        <source>this must be at least 1MiB</source>
        <translation>dies muss mindestens 1MiB sein</translation>
    </message>
    <message>
        <source>checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Of the whole run</source>
        <translation>Des ganzen Laufs</translation>
    </message>
    <message>
        <source>Such as p99 &lt; 300ms, succeeded &gt;= 99%, attempts_per_call &lt;= 1.2, or no duplicate_effect.</source>
        <translation>Etwa p99 &lt; 300ms, succeeded &gt;= 99%, attempts_per_call &lt;= 1.2 oder no duplicate_effect.</translation>
    </message>
    <message>
        <source>Of every response</source>
        <translation>Jeder Antwort</translation>
    </message>
    <message>
        <source>Such as status == 201, json.items[0].id == 7, header.Content-Type contains json, or body contains ok.</source>
        <translation>Etwa status == 201, json.items[0].id == 7, header.Content-Type contains json oder body contains ok.</translation>
    </message>
    <message>
        <source>How many calls to make. With auto, calls start for the whole duration if one is set; otherwise the count is the concurrency, the burst size, or one second&apos;s worth of the rate.</source>
        <translation>Wie viele Aufrufe erfolgen. Bei auto starten Aufrufe während der ganzen Dauer, falls eine gesetzt ist; sonst entspricht die Anzahl den gleichzeitigen Aufrufern, der Burst-Größe oder der Rate für eine Sekunde.</translation>
    </message>
    <message>
        <source>Run for</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Start calls for this long. Those under way then go on to their end.</source>
        <translation>So lange Aufrufe starten. Laufende gehen dann bis zu ihrem Ende weiter.</translation>
    </message>
    <message>
        <source>Stop after failures</source>
        <translation>Stopp nach Fehlschlägen</translation>
    </message>
    <message>
        <source>Start no more calls once so many attempts have failed.</source>
        <translation>Keine Aufrufe mehr starten, sobald so viele Versuche fehlgeschlagen sind.</translation>
    </message>
    <message>
        <source>Disk budget</source>
        <translation>Plattenbudget</translation>
    </message>
    <message>
        <source>The most disk space that a run&apos;s recording may use. Once half is used, most successful calls are counted but not stored.</source>
        <translation>Der Speicherplatz, den die Aufzeichnung eines Laufs höchstens belegen darf. Ab der Hälfte werden die meisten erfolgreichen Aufrufe gezählt, aber nicht gespeichert.</translation>
    </message>
    <message>
        <source>Still under way where the record ends</source>
        <translation>Am Ende der Aufzeichnung noch unterwegs</translation>
    </message>
    <message>
        <source>a temporary file</source>
        <translation>eine temporäre Datei</translation>
    </message>
    <message>
        <source>%1 is damaged at byte %2</source>
        <translation>%1 ist bei Byte %2 beschädigt</translation>
    </message>
    <message>
        <source>it has too few file descriptors for both ends of another connection</source>
        <translation>es hat zu wenige Dateideskriptoren für beide Enden einer weiteren Verbindung</translation>
    </message>
    <message>
        <source>The server sent data before any request was sent</source>
        <translation>Der Server sendete Daten, bevor eine Anfrage gesendet wurde</translation>
    </message>
    <message>
        <source>The body has no length and TLS ended with no close_notify, so it may have been cut</source>
        <translation>Der Body hat keine Länge, und TLS endete ohne close_notify; er kann also abgeschnitten sein</translation>
    </message>
    <message>
        <source>The server wants this request over HTTP/1.1 (HTTP_1_1_REQUIRED)</source>
        <translation>Der Server will diese Anfrage über HTTP/1.1 (HTTP_1_1_REQUIRED)</translation>
    </message>
    <message>
        <source>A body came before the response&apos;s headers</source>
        <translation>Ein Body kam vor den Headern der Antwort</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Die Datei wurde geändert</translation>
    </message>
    <message>
        <source>Another program has changed %1: %2.

You have unsaved edits: %3.

If you keep both, yours win where they meet.</source>
        <translation>Ein anderes Programm hat %1 geändert: %2.

Sie haben ungespeicherte Änderungen: %3.

Behalten Sie beide, gelten bei Überschneidung Ihre.</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Drop my edits</source>
        <translation>Meine verwerfen</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Zugangsdaten</translation>
    </message>
    <message numerus="yes">
        <source>The request holds %n credential(s) in plain text, which anyone with the file could read.</source>
        <translation>
            <numerusform>Die Anfrage enthält %n Geheimnis im Klartext, das jeder mit der Datei lesen könnte.</numerusform>
            <numerusform>Die Anfrage enthält %n Geheimnisse im Klartext, die jeder mit der Datei lesen könnte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to the keychain</source>
        <translation>In den Schlüsselbund</translation>
    </message>
    <message>
        <source>Save as plain text</source>
        <translation>Im Klartext speichern</translation>
    </message>
    <message>
        <source>until stopped</source>
        <translation>bis zum Stopp</translation>
    </message>
    <message>
        <source>Runs a command against one fault after another, and reports its timeouts and retries. {{url}} in its arguments, and STALLSCOPE_URL, are our URL.</source>
        <translation>Führt einen Befehl gegen eine Störung nach der anderen aus und berichtet seine Zeitlimits und Wiederholungen. {{url}} in seinen Argumenten und STALLSCOPE_URL sind unsere URL.</translation>
    </message>
    <message>
        <source>How long to wait for it to give up or come back; %1 unless given.</source>
        <translation>Wie lange warten, bis es aufgibt oder wiederkommt; ohne Angabe %1.</translation>
    </message>
    <message>
        <source>Save the policy, for --preset.</source>
        <translation>Die Richtlinie speichern, für --preset.</translation>
    </message>
    <message>
        <source>The header that carries its idempotency key.</source>
        <translation>Der Header, der seinen Idempotenzschlüssel trägt.</translation>
    </message>
    <message>
        <source>it must be at least 100ms</source>
        <translation>es müssen mindestens 100ms sein</translation>
    </message>
    <message>
        <source>Prints a scenario made of a curl command, an .http or .rest file, a HAR file or a Postman collection. It sends nothing.</source>
        <translation>Gibt ein Szenario aus einem curl-Befehl, einer .http- oder .rest-Datei, einer HAR-Datei oder einer Postman-Sammlung aus. Es sendet nichts.</translation>
    </message>
    <message>
        <source>Write all its requests as a workspace, and move credentials to the keychain. Further files are environments.</source>
        <translation>Alle Anfragen als Arbeitsbereich schreiben und Zugangsdaten in den Schlüsselbund verschieben. Weitere Dateien sind Umgebungen.</translation>
    </message>
    <message>
        <source>With --into, a file of environments.</source>
        <translation>Mit --into eine Datei mit Umgebungen.</translation>
    </message>
    <message>
        <source>it takes every request of a file, and so no --list, --pick or -</source>
        <translation>es nimmt jede Anfrage einer Datei, also weder --list noch --pick noch -</translation>
    </message>
    <message>
        <source>only a workspace has environments; add --into FOLDER</source>
        <translation>nur ein Arbeitsbereich hat Umgebungen; ergänzen Sie --into FOLDER</translation>
    </message>
    <message>
        <source>Lists the examples. Each runs offline with &quot;stallscope run NAME&quot;, a fleet-… one with &quot;stallscope simulate NAME&quot;. With a name it prints that file; oauth is a template for a login.</source>
        <translation>Listet die Beispiele. Jedes läuft offline mit &quot;stallscope run NAME&quot;, ein fleet-… mit &quot;stallscope simulate NAME&quot;. Mit einem Namen gibt es diese Datei aus; oauth ist eine Vorlage für eine Anmeldung.</translation>
    </message>
    <message>
        <source>there is no example &quot;%1&quot;; did you mean %2?</source>
        <translation>es gibt kein Beispiel „%1“; meinten Sie %2?</translation>
    </message>
    <message>
        <source>argument %1 is not UTF-8; send other bytes from a file, with -d @FILE</source>
        <translation>Argument %1 ist kein UTF-8; senden Sie andere Bytes aus einer Datei, mit -d @FILE</translation>
    </message>
    <message>
        <source>it runs to its end</source>
        <translation>es läuft bis zu seinem Ende</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n scenario(s) passed.</source>
        <translation>
            <numerusform>%1 von %n Szenario bestanden.</numerusform>
            <numerusform>%1 von %n Szenarien bestanden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a field, or NAME=@FILE, to a multipart form. The method becomes POST unless it is set.</source>
        <translation>Einem Multipart-Formular ein Feld oder NAME=@FILE hinzufügen. Die Methode wird POST, sofern sie nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>Behave as this client does: one that &quot;stallscope presets&quot; lists, or a file from drill.</source>
        <translation>Sich wie dieser Client verhalten: einer aus &quot;stallscope presets&quot; oder eine Datei von drill.</translation>
    </message>
    <message>
        <source>Take the variables of this environment of the workspace.</source>
        <translation>Die Variablen dieser Umgebung des Arbeitsbereichs nehmen.</translation>
    </message>
    <message>
        <source>only a scenario file in a folder with a %1 has environments</source>
        <translation>nur eine Szenariodatei in einem Ordner mit %1 hat Umgebungen</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>Offered load</source>
        <translation>Angebotene Last</translation>
    </message>
    <message>
        <source>Useful work</source>
        <translation>Nützliche Arbeit</translation>
    </message>
    <message>
        <source>Latency, p99</source>
        <translation>Latenz, p99</translation>
    </message>
    <message>
        <source>Simulates what a fleet of clients with the scenario&apos;s policy does to a server; see the fleet.* settings. It sends nothing.</source>
        <translation>Simuliert, was eine Flotte von Clients mit der Richtlinie des Szenarios einem Server antut; siehe die Einstellungen fleet.*. Es sendet nichts.</translation>
    </message>
    <message>
        <source>Be a base URL for this server, instead of a proxy for any.</source>
        <translation>Basis-URL für diesen Server sein, statt Proxy für alle.</translation>
    </message>
    <message>
        <source>Faults for the attempts of each call, such as &quot;drop-response,pass&quot;.</source>
        <translation>Fehler für die Versuche jedes Aufrufs, etwa &quot;drop-response,pass&quot;.</translation>
    </message>
    <message>
        <source>Only for these requests, such as &quot;POST /charges&quot;.</source>
        <translation>Nur für diese Anfragen, etwa &quot;POST /charges&quot;.</translation>
    </message>
    <message>
        <source>Save this run&apos;s CA certificate, for a program that is already running.</source>
        <translation>Das CA-Zertifikat dieses Laufs speichern, für ein Programm, das schon läuft.</translation>
    </message>
    <message>
        <source>Stands between a program and its servers, and shows its calls. The command keeps its streams and its exit status; the report goes to standard error.</source>
        <translation>Steht zwischen einem Programm und seinen Servern und zeigt seine Aufrufe. Der Befehl behält seine Ströme und seinen Exit-Status; der Bericht geht auf die Standardfehlerausgabe.</translation>
    </message>
    <message>
        <source>The server refuses this much load. No policy mends that, and fewer retries lose more calls; send less.</source>
        <translation>Der Server lehnt so viel Last ab. Keine Richtlinie behebt das, und weniger Wiederholungen verlieren mehr Aufrufe; senden Sie weniger.</translation>
    </message>
    <message>
        <source>The client stopped in the middle of its request, although the server was taking all that came.</source>
        <translation>Der Client hielt mitten in seiner Anfrage an, obwohl der Server alles annahm, was kam.</translation>
    </message>
    <message>
        <source>Look at what produces the request&apos;s body.</source>
        <translation>Sehen Sie nach, was den Body der Anfrage erzeugt.</translation>
    </message>
    <message>
        <source>The server may be slightly overloaded, by this run or by other clients, or something in it may keep growing, such as a leak.</source>
        <translation>Der Server ist vielleicht leicht überlastet, durch diesen Lauf oder andere Clients, oder etwas in ihm wächst stetig, etwa durch ein Leck.</translation>
    </message>
    <message>
        <source>The server accepted one %1 twice.</source>
        <translation>Der Server nahm ein %1 zweimal an.</translation>
    </message>
    <message>
        <source>It returned success twice: for the attempt whose reply was lost, and for the retry.</source>
        <translation>Er beantwortete sowohl den Versuch, dessen Antwort verloren ging, als auch dessen Wiederholung mit Erfolg.</translation>
    </message>
    <message>
        <source>Both had the same key, so the server seems to ignore keys; audit it.</source>
        <translation>Beide hatten denselben Schlüssel, also ignoriert der Server Schlüssel wohl; prüfen Sie ihn mit audit.</translation>
    </message>
    <message>
        <source>The replies differ, but perhaps only in a timestamp.</source>
        <translation>Die Antworten unterscheiden sich, aber vielleicht nur in einem Zeitstempel.</translation>
    </message>
    <message>
        <source>The replies are identical, so the server may have recognised the retry by its content.</source>
        <translation>Die Antworten sind gleich, also hat der Server die Wiederholung vielleicht am Inhalt erkannt.</translation>
    </message>
    <message>
        <source>No request reached us.</source>
        <translation>Keine Anfrage hat uns erreicht.</translation>
    </message>
    <message>
        <source>The client made %1 calls, of which %2 failed. The call with the most attempts: %3.</source>
        <translation>Der Client machte %1 Aufrufe, von denen %2 fehlschlugen. Der Aufruf mit den meisten Versuchen: %3.</translation>
    </message>
    <message>
        <source>It failed: %1.</source>
        <translation>Er schlug fehl: %1.</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <translation>Beobachtung von %1</translation>
    </message>
    <message>
        <source>No later request could be shown to be a retry of it.</source>
        <translation>Keine spätere Anfrage ließ sich als seine Wiederholung nachweisen.</translation>
    </message>
    <message>
        <source>the captured value %1, to %2</source>
        <translation>den erfassten Wert %1, an %2</translation>
    </message>
    <message>
        <source>The login was renewed.</source>
        <translation>Die Anmeldung wurde erneuert.</translation>
    </message>
    <message>
        <source>the new login leads to another server</source>
        <translation>die neue Anmeldung führt zu einem anderen Server</translation>
    </message>
    <message>
        <source>%1 is null</source>
        <translation>%1 ist null</translation>
    </message>
    <message>
        <source>the login could not be renewed: %1</source>
        <translation>die Anmeldung ließ sich nicht erneuern: %1</translation>
    </message>
    <message>
        <source>it is needed first, and did not run</source>
        <translation>es wird zuerst gebraucht und lief nicht</translation>
    </message>
    <message>
        <source>it is needed first, and failed: %1</source>
        <translation>es wird zuerst gebraucht und schlug fehl: %1</translation>
    </message>
    <message>
        <source>watching changes nothing of the client&apos;s; it takes tls.*, network.*, checks.*, load.disk_budget and the names of the two headers</source>
        <translation>das Beobachten ändert nichts am Client; es nimmt tls.*, network.*, checks.*, load.disk_budget und die Namen der beiden Header</translation>
    </message>
    <message>
        <source>it chooses the requests for --script, which is missing</source>
        <translation>es wählt die Anfragen für --script, das fehlt</translation>
    </message>
    <message>
        <source>a base URL has no login and no query</source>
        <translation>eine Basis-URL hat weder Anmeldung noch Parameter</translation>
    </message>
    <message>
        <source>{{url}} stands in for a server; say which</source>
        <translation>{{url}} vertritt einen Server; sagen Sie, welchen</translation>
    </message>
    <message>
        <source>These faults may make the program repeat its writes to %1. Each repeat may change data there.</source>
        <translation>Diese Fehler können das Programm seine Schreibzugriffe an %1 wiederholen lassen. Jede Wiederholung kann dort Daten ändern.</translation>
    </message>
    <message>
        <source>other machines</source>
        <translation>andere Maschinen</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>%1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>Nothing arrived. Set the program&apos;s http_proxy and https_proxy to our URL, clear its no_proxy, and have it trust the file from --save-ca.</source>
        <translation>Nichts kam an. Setzen Sie http_proxy und https_proxy des Programms auf unsere URL, leeren Sie no_proxy und lassen Sie es der Datei von --save-ca vertrauen.</translation>
    </message>
    <message>
        <source>Nothing arrived. Give the program our URL as its base URL.</source>
        <translation>Nichts kam an. Geben Sie dem Programm unsere URL als Basis-URL.</translation>
    </message>
    <message>
        <source>Nothing arrived. The program must use our base URL: put {{url}} in its arguments, or have it read STALLSCOPE_URL.</source>
        <translation>Nichts kam an. Das Programm muss unsere Basis-URL verwenden: Setzen Sie {{url}} in seine Argumente oder lassen Sie es STALLSCOPE_URL lesen.</translation>
    </message>
    <message>
        <source>Nothing arrived, so the program probably ignores the proxy variables. Go and Ruby do for localhost, Node&apos;s fetch before 22.21, and bare urllib3 and aiohttp always. Name the server with --upstream, and give the program {{url}} as its base URL.</source>
        <translation>Nichts kam an, also ignoriert das Programm wohl die Proxy-Variablen. Go und Ruby tun das für localhost, Nodes fetch vor 22.21, bloßes urllib3 und aiohttp immer. Nennen Sie den Server mit --upstream und geben Sie dem Programm {{url}} als Basis-URL.</translation>
    </message>
    <message>
        <source>A resend this soon after a dead connection comes from the HTTP library itself. The program never sees it.</source>
        <translation>Ein so schnelles erneutes Senden nach einer toten Verbindung stammt von der HTTP-Bibliothek selbst; das Programm sieht es nie.</translation>
    </message>
    <message>
        <source>No request met a fault, so nothing was tested. Check --match.</source>
        <translation>Keine Anfrage traf auf einen Fehler, also wurde nichts getestet. Prüfen Sie --match.</translation>
    </message>
    <message>
        <source>Identical requests with no id are grouped into calls by their timing alone. If several threads send them, an attempt may be listed under the wrong call.</source>
        <translation>Gleiche Anfragen ohne ID werden allein nach ihrem Zeitpunkt zu Aufrufen gruppiert. Senden mehrere Threads sie, kann ein Versuch beim falschen Aufruf stehen.</translation>
    </message>
    <message>
        <source>Slowest call</source>
        <translation>Langsamster Aufruf</translation>
    </message>
    <message>
        <source>It waits %1 for a response.</source>
        <translation>Es wartet %1 auf eine Antwort.</translation>
    </message>
    <message>
        <source>It never retries.</source>
        <translation>Es wiederholt nie.</translation>
    </message>
    <message>
        <source>It makes up to %1 attempts.</source>
        <translation>Es macht bis zu %1 Versuche.</translation>
    </message>
    <message>
        <source>%1: the client&apos;s random wait cannot be told apart from its timeout, so the timeout is only known to be under %2.</source>
        <translation>%1: Die zufällige Wartezeit des Clients lässt sich nicht von seinem Timeout unterscheiden; bekannt ist nur, dass das Timeout unter %2 liegt.</translation>
    </message>
    <message numerus="yes">
        <source>It was still going after %n attempt(s), so its limit, and what else it retries, are not known. Raise --patience.</source>
        <translation>
            <numerusform>Es machte nach %n Versuch noch weiter; seine Grenze und was es sonst wiederholt, sind daher unbekannt. Erhöhen Sie --patience.</numerusform>
            <numerusform>Es machte nach %n Versuchen noch weiter; seine Grenze und was es sonst wiederholt, sind daher unbekannt. Erhöhen Sie --patience.</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot tell</source>
        <translation>nicht erkennbar</translation>
    </message>
    <message>
        <source>none within %1</source>
        <translation>keines innerhalb von %1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>No fault</source>
        <translation>Keine Störung</translation>
    </message>
    <message>
        <source>No response</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>A stalled body</source>
        <translation>Ein stockender Body</translation>
    </message>
    <message>
        <source>A stalled TLS handshake</source>
        <translation>Ein stockender TLS-Handshake</translation>
    </message>
    <message>
        <source>503 again</source>
        <translation>Nochmals 503</translation>
    </message>
    <message>
        <source>429 with Retry-After</source>
        <translation>429 mit Retry-After</translation>
    </message>
    <message>
        <source>A reset</source>
        <translation>Ein Reset</translation>
    </message>
    <message>
        <source>A lost reply</source>
        <translation>Eine verlorene Antwort</translation>
    </message>
    <message>
        <source>It began no TLS handshake, so that timeout is not known.</source>
        <translation>Es begann keinen TLS-Handshake, daher ist dieses Zeitlimit unbekannt.</translation>
    </message>
    <message>
        <source>It sent no POST or PATCH, so how it treats writes is not known.</source>
        <translation>Es sandte weder POST noch PATCH, daher ist unbekannt, wie es Schreibzugriffe behandelt.</translation>
    </message>
    <message>
        <source>Its idempotency key changes with each attempt, and so protects nothing.</source>
        <translation>Sein Idempotenzschlüssel wechselt mit jedem Versuch und schützt so nichts.</translation>
    </message>
    <message>
        <source>It showed no timeout within %1 for: %2.</source>
        <translation>Es zeigte innerhalb von %1 kein Zeitlimit für: %2.</translation>
    </message>
    <message>
        <source>Set one, or a silent server holds the program for ever.</source>
        <translation>Setzen Sie eines, sonst hält ein stummer Server das Programm für immer fest.</translation>
    </message>
    <message>
        <source>It may have a longer one; raise --patience to see.</source>
        <translation>Es kann ein längeres haben; erhöhen Sie --patience, um es zu sehen.</translation>
    </message>
    <message>
        <source>Wait at least as long as the server says.</source>
        <translation>Warten Sie mindestens so lange, wie der Server sagt.</translation>
    </message>
    <message>
        <source>It retries with no wait.</source>
        <translation>Es wiederholt ohne zu warten.</translation>
    </message>
    <message>
        <source>Wait between attempts, and longer each time.</source>
        <translation>Warten Sie zwischen den Versuchen, und jedes Mal länger.</translation>
    </message>
    <message>
        <source>Its waits do not grow.</source>
        <translation>Seine Wartezeiten wachsen nicht.</translation>
    </message>
    <message>
        <source>Its retry waits have no jitter, so clients that fail together also retry together.</source>
        <translation>Seine Wartezeiten vor Wiederholungen haben keinen Jitter; Clients, die gemeinsam scheitern, wiederholen also auch gemeinsam.</translation>
    </message>
    <message>
        <source>Draw each wait at random.</source>
        <translation>Ziehen Sie jede Wartezeit zufällig.</translation>
    </message>
    <message>
        <source>Wait for the response</source>
        <translation>Warten auf die Antwort</translation>
    </message>
    <message>
        <source>Silence in the body</source>
        <translation>Stille im Body</translation>
    </message>
    <message>
        <source>TLS handshake</source>
        <translation>TLS-Handshake</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Wartezeiten</translation>
    </message>
    <message>
        <source>Retries on</source>
        <translation>Wiederholt nach</translation>
    </message>
    <message>
        <source>Honours Retry-After</source>
        <translation>Beachtet Retry-After</translation>
    </message>
    <message>
        <source>Repeats a write with no key</source>
        <translation>Wiederholt Schreibzugriffe ohne Schlüssel</translation>
    </message>
    <message>
        <source>%1, as drilled</source>
        <translation>%1, laut Drill</translation>
    </message>
    <message>
        <source>Timeouts that the drill did not observe are set to off. A drill cannot tell a timeout on the whole attempt from a timeout on each phase.</source>
        <translation>Timeouts, die der Drill nicht beobachtet hat, stehen auf off. Ein Drill kann ein Timeout für den ganzen Versuch nicht von einem je Phase unterscheiden.</translation>
    </message>
    <message>
        <source>the folder holds no scenario</source>
        <translation>der Ordner enthält kein Szenario</translation>
    </message>
    <message numerus="yes">
        <source>%n of these scenarios may change data on other machines:</source>
        <translation>
            <numerusform>%n dieser Szenarien kann Daten auf anderen Maschinen ändern:</numerusform>
            <numerusform>%n dieser Szenarien können Daten auf anderen Maschinen ändern:</numerusform>
        </translation>
    </message>
    <message>
        <source>a form with files can be written only as a curl command</source>
        <translation>ein Formular mit Dateien lässt sich nur als curl-Befehl schreiben</translation>
    </message>
    <message>
        <source>no request was found; this takes a curl command, an .http file, a HAR file or a Postman collection</source>
        <translation>keine Anfrage gefunden; dies nimmt einen curl-Befehl, eine .http-Datei, eine HAR-Datei oder eine Postman-Sammlung</translation>
    </message>
    <message>
        <source>The %1 login was left out.</source>
        <translation>Die %1-Anmeldung wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The form field %1 names no file, and was left out.</source>
        <translation>Das Formularfeld %1 nennt keine Datei und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>this is not a Postman environment, nor an http-client.env.json</source>
        <translation>dies ist weder eine Postman-Umgebung noch eine http-client.env.json</translation>
    </message>
    <message>
        <source>this file exists already; choose an empty folder</source>
        <translation>diese Datei gibt es schon; wählen Sie einen leeren Ordner</translation>
    </message>
    <message>
        <source>cannot make a certificate: %1</source>
        <translation>ein Zertifikat lässt sich nicht erzeugen: %1</translation>
    </message>
    <message>
        <source>write it like 50ms, exp(50ms) or RUN.json</source>
        <translation>schreiben Sie etwa 50ms, exp(50ms) oder RUN.json</translation>
    </message>
    <message>
        <source>it must be more than zero</source>
        <translation>es muss größer als null sein</translation>
    </message>
    <message>
        <source>write such as %1</source>
        <translation>schreiben Sie etwa %1</translation>
    </message>
    <message>
        <source>it must end after it begins</source>
        <translation>es muss nach seinem Beginn enden</translation>
    </message>
    <message>
        <source>a form is the whole body; remove body and body_file</source>
        <translation>ein Formular ist der ganze Body; entfernen Sie body und body_file</translation>
    </message>
    <message>
        <source>unexpected &quot;%1&quot; after the field; write it like json.access_token or header.Location</source>
        <translation>unerwartetes „%1“ nach dem Feld; schreiben Sie etwa json.access_token oder header.Location</translation>
    </message>
    <message>
        <source>a field is NAME=VALUE, or NAME=@FILE</source>
        <translation>ein Feld ist NAME=VALUE oder NAME=@FILE</translation>
    </message>
    <message>
        <source>Behave like</source>
        <translation>Verhalten wie</translation>
    </message>
    <message>
        <source>Multipart form</source>
        <translation>Multipart-Formular</translation>
    </message>
    <message>
        <source>Fields as NAME=VALUE or NAME=@FILE, each perhaps with ;type=TYPE, and a file with ;filename=NAME.</source>
        <translation>Felder als NAME=VALUE oder NAME=@FILE, jedes wahlweise mit ;type=TYPE, eine Datei auch mit ;filename=NAME.</translation>
    </message>
    <message>
        <source>Disabled query parameters</source>
        <translation>Deaktivierte Query-Parameter</translation>
    </message>
    <message>
        <source>Query parameters that stay in the scenario but are not sent. To disable a header or a form field, put &quot;# &quot; in front of it.</source>
        <translation>Query-Parameter, die im Szenario bleiben, aber nicht gesendet werden. Um einen Header oder ein Formularfeld zu deaktivieren, stellen Sie &quot;# &quot; voran.</translation>
    </message>
    <message>
        <source>Repeat a POST after 301 and 302</source>
        <translation>POST nach 301 und 302 wiederholen</translation>
    </message>
    <message>
        <source>As urllib3 does. Most clients go on with GET.</source>
        <translation>Wie urllib3. Die meisten Clients machen mit GET weiter.</translation>
    </message>
    <message>
        <source>Wait for a free connection</source>
        <translation>Warten auf freie Verbindung</translation>
    </message>
    <message>
        <source>Look up the name</source>
        <translation>Namen auflösen</translation>
    </message>
    <message>
        <source>Stall while sending</source>
        <translation>Stocken beim Senden</translation>
    </message>
    <message>
        <source>Connect includes DNS and TLS</source>
        <translation>Verbinden umfasst DNS und TLS</translation>
    </message>
    <message>
        <source>Retry these statuses</source>
        <translation>Diese Status wiederholen</translation>
    </message>
    <message>
        <source>And these, with Retry-After</source>
        <translation>Und diese, mit Retry-After</translation>
    </message>
    <message>
        <source>Retry these failures</source>
        <translation>Diese Fehler wiederholen</translation>
    </message>
    <message>
        <source>Resend on a dead connection</source>
        <translation>Bei toter Verbindung neu senden</translation>
    </message>
    <message>
        <source>Retry budget</source>
        <translation>Wiederholungsbudget</translation>
    </message>
    <message>
        <source>Max open per host</source>
        <translation>Max. offen je Host</translation>
    </message>
    <message>
        <source>Close when idle for</source>
        <translation>Schließen nach Leerlauf</translation>
    </message>
    <message>
        <source>Imitate a mistake</source>
        <translation>Einen Fehler nachahmen</translation>
    </message>
    <message>
        <source>50ms, exp(50ms), or a run</source>
        <translation>50ms, exp(50ms) oder ein Lauf</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>The simulated clients, each with its own retry budget and breaker.</source>
        <translation>Die simulierten Clients, jeder mit eigenem Wiederholungsbudget und Breaker.</translation>
    </message>
    <message>
        <source>Total calls per second</source>
        <translation>Aufrufe je Sekunde, gesamt</translation>
    </message>
    <message>
        <source>Calls start at random, at this mean rate, whatever the server does.</source>
        <translation>Aufrufe starten zufällig mit dieser mittleren Rate, was immer der Server tut.</translation>
    </message>
    <message>
        <source>Simulate for</source>
        <translation>Simulierte Dauer</translation>
    </message>
    <message>
        <source>Calls start for this long, in virtual time.</source>
        <translation>So lange starten Aufrufe, in virtueller Zeit.</translation>
    </message>
    <message>
        <source>Server&apos;s workers</source>
        <translation>Worker des Servers</translation>
    </message>
    <message>
        <source>How many requests the server processes at once. It keeps working on requests whose callers have given up.</source>
        <translation>Wie viele Anfragen der Server gleichzeitig bearbeitet. Er arbeitet auch an Anfragen weiter, deren Aufrufer aufgegeben haben.</translation>
    </message>
    <message>
        <source>Server&apos;s queue</source>
        <translation>Warteschlange des Servers</translation>
    </message>
    <message>
        <source>How many more may wait; the rest get 503 at once.</source>
        <translation>Wie viele weitere warten dürfen; der Rest bekommt sofort 503.</translation>
    </message>
    <message>
        <source>Time for a request</source>
        <translation>Zeit je Anfrage</translation>
    </message>
    <message>
        <source>How long the server takes for a request: a fixed time (50ms), an exponential distribution with that mean (exp(50ms)), or times sampled from a saved run&apos;s successful attempts.</source>
        <translation>Wie lange der Server für eine Anfrage braucht: eine feste Zeit (50ms), eine Exponentialverteilung mit diesem Mittelwert (exp(50ms)) oder Zeiten aus den erfolgreichen Versuchen eines gespeicherten Laufs.</translation>
    </message>
    <message>
        <source>Share that fails</source>
        <translation>Anteil der Fehlschläge</translation>
    </message>
    <message>
        <source>The share of requests that are answered 503, after their work.</source>
        <translation>Der Anteil der Anfragen, die nach ihrer Arbeit mit 503 beantwortet werden.</translation>
    </message>
    <message>
        <source>Outage</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>A period in which the server accepts requests but processes none.</source>
        <translation>Eine Zeit, in der der Server Anfragen annimmt und nicht arbeitet.</translation>
    </message>
    <message>
        <source>Spike</source>
        <translation>Lastspitze</translation>
    </message>
    <message>
        <source>A period of extra load. 10s..20s x3 triples the rate from second 10 to second 20.</source>
        <translation>Ein Zeitraum mit zusätzlicher Last. 10s..20s x3 verdreifacht die Rate von Sekunde 10 bis Sekunde 20.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>How many callers form a chain in front of the server, each with this policy. 1 means that the clients call the server directly.</source>
        <translation>Wie viele Aufrufer vor dem Server eine Kette bilden, jeder mit dieser Richtlinie. 1 heißt, dass die Clients den Server direkt aufrufen.</translation>
    </message>
    <message>
        <source>no scenario in needs captures %1</source>
        <translation>kein Szenario in needs erfasst %1</translation>
    </message>
    <message>
        <source>an environment is a table of variables, such as [environments.staging]</source>
        <translation>eine Umgebung ist eine Tabelle von Variablen, etwa [environments.staging]</translation>
    </message>
    <message>
        <source>this belongs in a scenario, and cannot be shared</source>
        <translation>dies gehört in ein Szenario und lässt sich nicht teilen</translation>
    </message>
    <message>
        <source>the folder holds more than %1 scenarios, or too many other files</source>
        <translation>der Ordner enthält mehr als %1 Szenarien oder zu viele andere Dateien</translation>
    </message>
    <message>
        <source>these form a cycle: %1</source>
        <translation>diese bilden einen Kreis: %1</translation>
    </message>
    <message>
        <source>more than %1 scenarios would have to run first</source>
        <translation>mehr als %1 Szenarien müssten zuerst laufen</translation>
    </message>
    <message>
        <source>there is no environment &quot;%1&quot;, nor any other</source>
        <translation>es gibt keine Umgebung „%1“, und auch keine andere</translation>
    </message>
    <message>
        <source>there is no environment &quot;%1&quot;; there are: %2</source>
        <translation>es gibt keine Umgebung „%1“; es gibt: %2</translation>
    </message>
    <message>
        <source>this file is a scenario, and is left as it is</source>
        <translation>diese Datei ist ein Szenario und bleibt, wie sie ist</translation>
    </message>
    <message>
        <source>this change cannot be made in place; edit the file itself</source>
        <translation>diese Änderung lässt sich nicht an Ort und Stelle machen; bearbeiten Sie die Datei selbst</translation>
    </message>
    <message>
        <source>this is a workspace&apos;s settings; name its folder, or a scenario in it</source>
        <translation>dies sind die Einstellungen eines Arbeitsbereichs; nennen Sie seinen Ordner oder ein Szenario darin</translation>
    </message>
    <message>
        <source>The client&apos;s HTTP/2 is not valid</source>
        <translation>Das HTTP/2 des Clients ist ungültig</translation>
    </message>
    <message>
        <source>The server&apos;s HTTP/2 is not valid</source>
        <translation>Das HTTP/2 des Servers ist ungültig</translation>
    </message>
    <message>
        <source>No fault was injected into writes to %1, since a retry could change data there. To allow it, pass --yes.</source>
        <translation>Bei Schreibzugriffen an %1 wurde kein Fehler erzeugt, da eine Wiederholung dort Daten ändern könnte. Stimmen Sie mit --yes zu.</translation>
    </message>
    <message>
        <source>The connection was closed</source>
        <translation>Die Verbindung wurde geschlossen</translation>
    </message>
    <message>
        <source>The connection was closed in the middle of the body</source>
        <translation>Die Verbindung wurde mitten im Body geschlossen</translation>
    </message>
    <message>
        <source>What followed was not HTTP, and was passed through</source>
        <translation>Was folgte, war kein HTTP und wurde durchgereicht</translation>
    </message>
    <message>
        <source>The client rejected our certificate for %1. It may pin certificates or ignore the variables that name our CA; have it trust the file from --save-ca, or give it our base URL with --upstream.</source>
        <translation>Der Client lehnte unser Zertifikat für %1 ab. Er pinnt vielleicht Zertifikate oder ignoriert die Variablen, die unsere CA nennen; lassen Sie ihn der Datei von --save-ca vertrauen oder geben Sie ihm mit --upstream unsere Basis-URL.</translation>
    </message>
    <message>
        <source>The client rejected our certificate</source>
        <translation>Der Client lehnte unser Zertifikat ab</translation>
    </message>
    <message>
        <source>Watching was stopped</source>
        <translation>Die Beobachtung wurde beendet</translation>
    </message>
    <message>
        <source>A client spoke HTTP/2 with no TLS, which needs a real server behind --upstream.</source>
        <translation>Ein Client sprach HTTP/2 ohne TLS, was einen echten Server hinter --upstream braucht.</translation>
    </message>
    <message>
        <source>A request came to us as if we were the server. Say which server it is for, with --upstream.</source>
        <translation>Eine Anfrage kam zu uns, als wären wir der Server. Sagen Sie mit --upstream, für welchen Server sie ist.</translation>
    </message>
    <message>
        <source>A client spoke TLS to our own port, which is plain. Give it our URL with http://.</source>
        <translation>Ein Client sprach TLS mit unserem eigenen Port, der unverschlüsselt ist. Geben Sie ihm unsere URL mit http://.</translation>
    </message>
    <message>
        <source>give a method, a host, a path or several, such as &quot;POST /charges&quot;</source>
        <translation>geben Sie eine Methode, einen Host, einen Pfad oder mehreres an, etwa &quot;POST /charges&quot;</translation>
    </message>
    <message>
        <source>Some connections had to wait, since this machine failed: %1.</source>
        <translation>Einige Verbindungen mussten warten, da diese Maschine versagte: %1.</translation>
    </message>
    <message>
        <source>cannot listen on %1: %2</source>
        <translation>auf %1 lässt sich nicht lauschen: %2</translation>
    </message>
    <message>
        <source>full jitter</source>
        <translation>voller Jitter</translation>
    </message>
    <message>
        <source>a retry budget</source>
        <translation>ein Wiederholungsbudget</translation>
    </message>
    <message>
        <source>one retry only</source>
        <translation>nur eine Wiederholung</translation>
    </message>
    <message>
        <source>a circuit breaker</source>
        <translation>ein Circuit Breaker</translation>
    </message>
    <message>
        <source>no retries</source>
        <translation>keine Wiederholungen</translation>
    </message>
    <message>
        <source>a server that queues at most %1 requests</source>
        <translation>ein Server, der höchstens %1 Anfragen warten lässt</translation>
    </message>
    <message>
        <source>a server that queues at most %1 requests, and no retries</source>
        <translation>ein Server, der höchstens %1 Anfragen warten lässt, und keine Wiederholungen</translation>
    </message>
    <message>
        <source>%1 times the workers</source>
        <translation>%1-mal so viele Worker</translation>
    </message>
    <message>
        <source>%1 has no successful attempt to take a time from</source>
        <translation>%1 hat keinen erfolgreichen Versuch, dem sich eine Zeit entnehmen ließe</translation>
    </message>
    <message>
        <source>it must end before fleet.duration, %1, or no recovery can be seen</source>
        <translation>es muss vor fleet.duration, %1, enden, sonst ist keine Erholung zu sehen</translation>
    </message>
    <message>
        <source>this would simulate %L1 calls and up to %L2 requests, but the limits are %L3 calls and %L4 requests; lower the rate and the workers in proportion, or shorten the duration</source>
        <translation>das würde %L1 Aufrufe und bis zu %L2 Anfragen simulieren, erlaubt sind aber %L3 Aufrufe und %L4 Anfragen; senken Sie Rate und Worker im gleichen Verhältnis oder verkürzen Sie die Dauer</translation>
    </message>
    <message>
        <source>After the outage and the spike</source>
        <translation>Nach dem Ausfall und der Lastspitze</translation>
    </message>
    <message>
        <source>After a %1 outage</source>
        <translation>Nach einem Ausfall von %1</translation>
    </message>
    <message>
        <source>After a %1 spike</source>
        <translation>Nach einer Lastspitze von %1</translation>
    </message>
    <message>
        <source>%1 this fleet recovers immediately.</source>
        <translation>%1 ist diese Flotte sofort wieder gesund.</translation>
    </message>
    <message>
        <source>%1 this fleet recovers in %2.</source>
        <translation>%1 erholt sich diese Flotte in %2.</translation>
    </message>
    <message>
        <source>%1 this fleet never recovers: retries hold the load at %2 times capacity.</source>
        <translation>%1 erholt sich diese Flotte nie: Wiederholungen halten die Last beim %2-Fachen der Kapazität.</translation>
    </message>
    <message>
        <source>%1 this fleet has not recovered when the simulation ends: the load is %2 times capacity.</source>
        <translation>%1 hat sich diese Flotte am Ende der Simulation nicht erholt: Die Last ist das %2-Fache der Kapazität.</translation>
    </message>
    <message>
        <source>This fleet overloads the server by itself: retries hold the load at %1 times capacity.</source>
        <translation>Diese Flotte überlastet den Server von selbst: Wiederholungen halten die Last beim %1-Fachen der Kapazität.</translation>
    </message>
    <message>
        <source>Stopped after %1 of simulated time.</source>
        <translation>Nach %1 simulierter Zeit angehalten.</translation>
    </message>
    <message>
        <source>After %1, %L2 calls are waiting at once, which is the most that is simulated.</source>
        <translation>Nach %1 warten %L2 Aufrufe gleichzeitig; mehr wird nicht simuliert.</translation>
    </message>
    <message>
        <source>%1 of %L2 calls succeed.</source>
        <translation>%1 von %L2 Aufrufen gelingen.</translation>
    </message>
    <message>
        <source>The smallest change that lets the fleet recover is %1 (%2): it recovers in %3, and %4 of calls succeed.</source>
        <translation>Die kleinste Änderung, mit der sich die Flotte erholt, ist %1 (%2): Sie erholt sich in %3, und %4 der Aufrufe gelingen.</translation>
    </message>
    <message>
        <source>No change that was tried recovers within the simulation.</source>
        <translation>Keine der probierten Änderungen führt innerhalb der Simulation zur Erholung.</translation>
    </message>
    <message>
        <source>Calls that succeed</source>
        <translation>Gelungene Aufrufe</translation>
    </message>
    <message>
        <source>Server requests per call</source>
        <translation>Anfragen an den Server je Aufruf</translation>
    </message>
    <message>
        <source>Longest queue</source>
        <translation>Längste Warteschlange</translation>
    </message>
    <message>
        <source>Mean wait in the queue</source>
        <translation>Mittlere Wartezeit in der Schlange</translation>
    </message>
    <message>
        <source>Recovers after</source>
        <translation>Erholt nach</translation>
    </message>
    <message>
        <source>not by the end</source>
        <translation>nicht bis zum Ende</translation>
    </message>
    <message>
        <source>writes, and failed and slow calls, have filled the disk budget of %1</source>
        <translation>Schreibzugriffe sowie fehlgeschlagene und langsame Aufrufe haben das Plattenbudget von %1 gefüllt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Strg+Eingabe</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>%1: a new id for each call</source>
        <translation>%1: eine neue ID je Aufruf</translation>
    </message>
    <message>
        <source>Sent by default, with Host and the body&apos;s length. Add one with no value to leave it out.</source>
        <translation>Wird standardmäßig gesendet, mit Host und der Länge des Bodys. Fügen Sie einen ohne Wert hinzu, um ihn wegzulassen.</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>a secret from the keychain</source>
        <translation>ein Geheimnis aus dem Schlüsselbund</translation>
    </message>
    <message>
        <source>an environment variable</source>
        <translation>eine Umgebungsvariable</translation>
    </message>
    <message>
        <source>not defined</source>
        <translation>nicht definiert</translation>
    </message>
    <message>
        <source>[Not sent. It would have been:]</source>
        <translation>[Nicht gesendet. Es wäre gewesen:]</translation>
    </message>
    <message>
        <source>[Not sent yet.]</source>
        <translation>[Noch nicht gesendet.]</translation>
    </message>
    <message>
        <source>Running for %1</source>
        <translation>Läuft seit %1</translation>
    </message>
    <message>
        <source>Stopped after %1</source>
        <translation>Angehalten nach %1</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Fertig in %1</translation>
    </message>
    <message numerus="yes">
        <source>%n connection(s)</source>
        <translation>
            <numerusform>%n Verbindung</numerusform>
            <numerusform>%n Verbindungen</numerusform>
        </translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Startwert %1</translation>
    </message>
    <message>
        <source>Runs a scenario: a file, an example&apos;s name or a URL. For a folder it runs every scenario in it, and -o RUN.json saves RUN-1.json and so on.</source>
        <translation>Führt ein Szenario aus: eine Datei, den Namen eines Beispiels oder eine URL. Bei einem Ordner läuft jedes Szenario darin, und -o RUN.json speichert RUN-1.json und so fort.</translation>
    </message>
    <message>
        <source>a field cannot be read from a file; upload it with NAME=@FILE</source>
        <translation>ein Feld lässt sich nicht aus einer Datei lesen; laden Sie sie mit NAME=@FILE hoch</translation>
    </message>
    <message>
        <source>Exit with 1 if the fleet stays down, overloads the server, or loses a tenth of its calls.</source>
        <translation>Mit 1 enden, wenn die Flotte sich nicht erholt, den Server überlastet oder ein Zehntel ihrer Aufrufe verliert.</translation>
    </message>
    <message>
        <source>Store it with &quot;stallscope secret set %1&quot;, or put {{env.NAME}} in place of {{secret.%1}}.</source>
        <translation>Speichern Sie es mit &quot;stallscope secret set %1&quot;, oder setzen Sie {{env.NAME}} an die Stelle von {{secret.%1}}.</translation>
    </message>
    <message>
        <source>Within this machine, the scenario sends:</source>
        <translation>Innerhalb dieser Maschine sendet das Szenario:</translation>
    </message>
    <message>
        <source>Diagnose: %1</source>
        <translation>Diagnose: %1</translation>
    </message>
    <message>
        <source>Of a script, only what it captures was carried over.</source>
        <translation>Von einem Skript wurde nur übernommen, was es erfasst.</translation>
    </message>
    <message>
        <source>%1 this fleet has not recovered when the simulation ends: at the current pace, clearing the backlog takes another %2. Raise fleet.duration to see it.</source>
        <translation>%1 hat sich diese Flotte am Ende der Simulation nicht erholt: In diesem Tempo braucht der Rückstau noch %2. Erhöhen Sie fleet.duration, um es zu sehen.</translation>
    </message>
    <message>
        <source>%1 this fleet has not recovered when the simulation ends: breakers still refuse calls.</source>
        <translation>%1 hat sich diese Flotte am Ende der Simulation nicht erholt: Breaker lehnen noch Aufrufe ab.</translation>
    </message>
    <message>
        <source>No call started; raise fleet.rate or fleet.duration.</source>
        <translation>Kein Aufruf startete; erhöhen Sie fleet.rate oder fleet.duration.</translation>
    </message>
    <message>
        <source>The server is too small: even without retries the load is %1 times its capacity, and with them %2 times.</source>
        <translation>Der Server ist zu klein: Schon ohne Wiederholungen beträgt die Last das %1-Fache seiner Kapazität, mit ihnen das %2-Fache.</translation>
    </message>
    <message>
        <source>A better result comes from %1 (%2): the fleet recovers in %3, and %4 of calls succeed.</source>
        <translation>Ein besseres Ergebnis bringt %1 (%2): Die Flotte erholt sich in %3, und %4 der Aufrufe gelingen.</translation>
    </message>
    <message>
        <source>Peak load ÷ capacity</source>
        <translation>Spitzenlast ÷ Kapazität</translation>
    </message>
    <message>
        <source>This is a model, and nothing was sent. It leaves out the network, connections and their pool, Retry-After, caches, load balancers, and a server that slows down under load. The scenario&apos;s load, faults and checks do not apply.</source>
        <translation>Dies ist ein Modell, und nichts wurde gesendet. Es lässt das Netz, Verbindungen und ihren Pool, Retry-After, Caches, Load Balancer und einen Server aus, der unter Last langsamer wird. Last, Fehler und Prüfungen des Szenarios gelten nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n Teil</numerusform>
            <numerusform>%n Teile</numerusform>
        </translation>
    </message>
    <message>
        <source>The trouble comes with the first request on a connection.</source>
        <translation>Das Problem tritt bei der ersten Anfrage einer Verbindung auf.</translation>
    </message>
    <message>
        <source>The trouble comes with request number %1 on a connection.</source>
        <translation>Das Problem tritt bei Anfrage Nummer %1 einer Verbindung auf.</translation>
    </message>
    <message>
        <source>Look at what the server does once for each connection, such as a reverse DNS lookup or a login to its database. Reusing connections hides it.</source>
        <translation>Prüfen Sie, was der Server einmal je Verbindung tut, etwa eine Reverse-DNS-Abfrage oder eine Anmeldung an seiner Datenbank. Wiederverwendete Verbindungen verdecken es.</translation>
    </message>
    <message>
        <source>The trouble comes when a connection is %1 old.</source>
        <translation>Das Problem tritt auf, wenn eine Verbindung %1 alt ist.</translation>
    </message>
    <message>
        <source>Something on the way limits a connection&apos;s age. Retire connections before it does.</source>
        <translation>Etwas auf dem Weg begrenzt das Alter einer Verbindung. Ersetzen Sie Verbindungen vorher.</translation>
    </message>
    <message>
        <source>Retire connections after %1</source>
        <translation>Verbindungen nach %1 ersetzen</translation>
    </message>
    <message>
        <source>Everything sent from %1 to %2 UTC failed, for %3 on end.</source>
        <translation>Alles, was von %1 bis %2 UTC gesendet wurde, schlug fehl, %3 lang ohne Unterbrechung.</translation>
    </message>
    <message>
        <source>That is %1 attempts, from the run&apos;s start.</source>
        <translation>Das sind %1 Versuche, vom Beginn des Laufs an.</translation>
    </message>
    <message>
        <source>That is %1 attempts, up to the run&apos;s end.</source>
        <translation>Das sind %1 Versuche, bis zum Ende des Laufs.</translation>
    </message>
    <message>
        <source>That is %1 attempts, with successes before and after.</source>
        <translation>Das sind %1 Versuche, mit Erfolgen davor und danach.</translation>
    </message>
    <message>
        <source>Look at that time for a deployment, a restart or a dependency that was away.</source>
        <translation>Suchen Sie zu dieser Zeit nach einem Deployment, einem Neustart oder einer ausgefallenen Abhängigkeit.</translation>
    </message>
    <message>
        <source>400 to 599, or such as 502..599</source>
        <translation>400 bis 599, oder etwa 502..599</translation>
    </message>
    <message>
        <source>That was the longest of %1 such stretches; the others began at %2.</source>
        <translation>Das war der längste von %1 solchen Abschnitten; die anderen begannen um %2.</translation>
    </message>
    <message>
        <source>No new connection was tried, so the old ones alone may have gone bad.</source>
        <translation>Es wurde keine neue Verbindung versucht; vielleicht sind nur die alten gestört.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a status from 400 to 599 nor a rising range such as &quot;502..599&quot;</source>
        <translation>„%1“ ist weder ein Status von 400 bis 599 noch ein aufsteigender Bereich wie &quot;502..599&quot;</translation>
    </message>
    <message>
        <source>If the body fails</source>
        <translation>Bei Fehler im Body</translation>
    </message>
    <message>
        <source>What to do when reading the response body fails. retry: treat it like any other failure. ignore: decide by the status alone. give-up: end the call, unless the failure was a timeout.</source>
        <translation>Was geschieht, wenn das Lesen des Antwort-Bodys fehlschlägt. retry: wie jeden anderen Fehlschlag behandeln. ignore: allein nach dem Status entscheiden. give-up: den Aufruf beenden, außer bei einem Timeout.</translation>
    </message>
    <message>
        <source>A request could not be read, and is not recorded. %1</source>
        <translation>Eine Anfrage war nicht lesbar und ist nicht aufgezeichnet. %1</translation>
    </message>
    <message>
        <source>Disabled form fields</source>
        <translation>Deaktivierte Formularfelder</translation>
    </message>
    <message>
        <source>Fields of a URL-encoded body that are kept and not sent.</source>
        <translation>Felder eines URL-kodierten Bodys, die aufbewahrt und nicht gesendet werden.</translation>
    </message>
    <message>
        <source>The advised settings lowered the success rate, so they are not saved. Do not use them.</source>
        <translation>Die empfohlenen Einstellungen senkten die Erfolgsquote und werden daher nicht gespeichert. Verwenden Sie sie nicht.</translation>
    </message>
    <message>
        <source>No call to the slow calls&apos; URLs was ever fast, so a retry may be just as slow. The advised timeouts let them finish; repeat one such call to find out.</source>
        <translation>Kein Aufruf an die URLs der langsamen Aufrufe war je schnell, eine Wiederholung kann also ebenso langsam sein. Die empfohlenen Timeouts lassen sie zu Ende laufen; wiederholen Sie einen solchen Aufruf, um es herauszufinden.</translation>
    </message>
    <message>
        <source>Most retries failed too, so more would only add load.</source>
        <translation>Auch die meisten Wiederholungen schlugen fehl; weitere würden nur die Last erhöhen.</translation>
    </message>
    <message>
        <source>If that limit is there to avoid dead connections, keep it.</source>
        <translation>Falls dieses Limit tote Verbindungen vermeiden soll, behalten Sie es bei.</translation>
    </message>
    <message>
        <source>a run keeps no credentials; put yours in %1 in place of %2</source>
        <translation>ein Lauf bewahrt keine Zugangsdaten auf; tragen Sie Ihre in %1 anstelle von %2 ein</translation>
    </message>
    <message>
        <source>a simulation does not use this setting; it uses fleet.*, the breaker, retries after a timeout or a 503, and timeouts.headers, timeouts.attempt and timeouts.deadline</source>
        <translation>eine Simulation verwendet diese Einstellung nicht; sie verwendet fleet.*, breaker.*, Wiederholungen nach Timeout oder 503 sowie timeouts.headers, timeouts.attempt und timeouts.deadline</translation>
    </message>
    <message>
        <source>too few attempts succeeded to advise on; the server may only be slower than the limit that fired, so raise that and run again</source>
        <translation>für eine Empfehlung gelangen zu wenige Versuche; vielleicht ist der Server nur langsamer als das ausgelöste Limit, erhöhen Sie es also und starten Sie neu</translation>
    </message>
    <message>
        <source>%1 These retries are for single failures, and pause for at most %2 in all. To outlast such an outage, raise retry.base, retry.cap and retry.budget.</source>
        <translation>%1 Diese Wiederholungen gelten einzelnen Fehlern und pausieren insgesamt höchstens %2. Um einen solchen Ausfall zu überstehen, erhöhen Sie retry.base, retry.cap und retry.budget.</translation>
    </message>
    <message>
        <source>it was killed after %1</source>
        <translation>er wurde nach %1 abgebrochen</translation>
    </message>
    <message>
        <source>it was stopped after %1</source>
        <translation>er wurde nach %1 gestoppt</translation>
    </message>
    <message>
        <source>load.stop_after_failures ended the run.</source>
        <translation>load.stop_after_failures hat den Lauf beendet.</translation>
    </message>
    <message>
        <source>Waiting for the rate limit</source>
        <translation>Warten auf das Ratenlimit</translation>
    </message>
    <message>
        <source>%1, again</source>
        <translation>%1, noch einmal</translation>
    </message>
    <message>
        <source>%1 this fleet has not recovered when the simulation ends: the backlog shrinks too slowly. Raise fleet.duration to see.</source>
        <translation>%1 hat sich diese Flotte am Ende der Simulation nicht erholt: Der Rückstau schrumpft zu langsam. Erhöhen Sie fleet.duration, um es zu sehen.</translation>
    </message>
    <message>
        <source>Apart from the outage, %1 of attempts would fail or time out.</source>
        <translation>Abgesehen vom Ausfall würden %1 der Versuche fehlschlagen oder ins Timeout laufen.</translation>
    </message>
    <message>
        <source>it was not started</source>
        <translation>er wurde nicht gestartet</translation>
    </message>
    <message>
        <source>it was stopped while calls hung: %1</source>
        <translation>er wurde gestoppt, während Aufrufe hingen: %1</translation>
    </message>
    <message>
        <source>%1 of %2 calls succeeded before the run was stopped.</source>
        <translation>%1 von %2 Aufrufen gelangen, bevor der Lauf gestoppt wurde.</translation>
    </message>
    <message>
        <source>It let about %1 requests through. Look up its quota, and keep load.rate below that.</source>
        <translation>Er ließ etwa %1 Anfragen durch. Schlagen Sie sein Kontingent nach und halten Sie load.rate darunter.</translation>
    </message>
    <message>
        <source>It was failing before that too.</source>
        <translation>Sie versagte auch schon vorher.</translation>
    </message>
    <message>
        <source>No call succeeded with the advice, so it is not verified, and is not saved.</source>
        <translation>Mit der Empfehlung gelang kein Aufruf; sie ist daher nicht bestätigt und wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>The server did the work of a call twice, so the advice is not saved. Do not use it.</source>
        <translation>Der Server führte die Arbeit eines Aufrufs zweimal aus; die Empfehlung wird daher nicht gespeichert. Verwenden Sie sie nicht.</translation>
    </message>
    <message>
        <source>The runs did not end, so the advice is not verified, and is not saved.</source>
        <translation>Die Läufe kamen nicht zum Ende; die Empfehlung ist daher nicht bestätigt und wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Neither run sent a write again after it may have been processed.</source>
        <translation>Keiner der beiden Läufe sendete einen Schreibzugriff erneut, nachdem er möglicherweise verarbeitet worden war.</translation>
    </message>
    <message numerus="yes">
        <source>%n credential(s) went to the keychain: %1</source>
        <translation>
            <numerusform>%n Satz Zugangsdaten kam in den Schlüsselbund: %1</numerusform>
            <numerusform>%n Sätze Zugangsdaten kamen in den Schlüsselbund: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n credential(s) were left out, because %1: %2. Give each with &quot;stallscope secret set NAME&quot;, or put {{env.NAME}} in place of {{secret.NAME}}.</source>
        <translation>
            <numerusform>%n Satz Zugangsdaten wurde ausgelassen (%1): %2. Geben Sie ihn mit &quot;stallscope secret set NAME&quot; an, oder setzen Sie {{env.NAME}} an die Stelle von {{secret.NAME}}.</numerusform>
            <numerusform>%n Sätze Zugangsdaten wurden ausgelassen (%1): %2. Geben Sie jeden mit &quot;stallscope secret set NAME&quot; an, oder setzen Sie {{env.NAME}} an die Stelle von {{secret.NAME}}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n scenario(s) to %1</source>
        <translation>
            <numerusform>%n Szenario nach %1 geschrieben</numerusform>
            <numerusform>%n Szenarien nach %1 geschrieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing more was sent; pass --yes to go ahead.</source>
        <translation>Es wurde nichts weiter gesendet; geben Sie --yes an, um fortzufahren.</translation>
    </message>
    <message>
        <source>nothing more was sent</source>
        <translation>es wurde nichts weiter gesendet</translation>
    </message>
    <message numerus="yes">
        <source>%n more needed step(s); &quot;show --all&quot; prints every one.</source>
        <translation>
            <numerusform>%n weiterer benötigter Schritt; &quot;show --all&quot; gibt alle aus.</numerusform>
            <numerusform>%n weitere benötigte Schritte; &quot;show --all&quot; gibt alle aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>not counted in the figures</source>
        <translation>in den Zahlen nicht mitgezählt</translation>
    </message>
    <message>
        <source>This request is a write, and nothing shows that it is safe to send twice. So the advice shortens no timeout and adds no retry. Send an idempotency key per call and run &quot;stallscope audit&quot;, or, if you know that repeating it is safe, set idempotency.honoured.</source>
        <translation>Diese Anfrage ist ein Schreibzugriff, und nichts zeigt, dass sie sich sicher zweimal senden lässt. Die Empfehlung verkürzt daher kein Timeout und fügt keine Wiederholung hinzu. Senden Sie einen Idempotenzschlüssel je Aufruf und führen Sie &quot;stallscope audit&quot; aus, oder setzen Sie idempotency.honoured, wenn Sie wissen, dass eine Wiederholung sicher ist.</translation>
    </message>
    <message>
        <source>no call succeeded, so %1 is only how long it took to fail</source>
        <translation>kein Aufruf gelang, daher ist %1 nur die Dauer bis zum Scheitern</translation>
    </message>
    <message>
        <source>%1 of %2 responses were kept only in part; call %3: %4</source>
        <translation>%1 von %2 Antworten wurden nur teilweise aufbewahrt; Aufruf %3: %4</translation>
    </message>
    <message>
        <source>%1 of %2 responses were not stored; pass the check when you run the scenario instead</source>
        <translation>%1 von %2 Antworten wurden nicht gespeichert; geben Sie die Prüfung stattdessen beim Ausführen des Szenarios an</translation>
    </message>
    <message>
        <source>%1 of %2 calls failed; call %3: %4. To allow for failed calls, add a check such as &quot;succeeded &gt;= 99%&quot;</source>
        <translation>%1 von %2 Aufrufen scheiterten; Aufruf %3: %4. Um gescheiterte Aufrufe zuzulassen, fügen Sie eine Prüfung wie &quot;succeeded &gt;= 99%&quot; hinzu</translation>
    </message>
    <message>
        <source>cannot tell: %1</source>
        <translation>nicht feststellbar: %1</translation>
    </message>
    <message>
        <source>the run did not end; until then: %1</source>
        <translation>der Lauf kam nicht zum Ende; bis dahin: %1</translation>
    </message>
    <message>
        <source>it takes %1 successful calls to know the usual latency, and there were %2</source>
        <translation>es braucht %1 erfolgreiche Aufrufe, um die übliche Latenz zu kennen, und es gab %2</translation>
    </message>
    <message>
        <source>attempts failed, but it takes %1 calls to judge this, and there were %2</source>
        <translation>Versuche scheiterten, aber für ein Urteil braucht es %1 Aufrufe, und es gab %2</translation>
    </message>
    <message>
        <source>the server answered 429, but too seldom to show a limit</source>
        <translation>der Server antwortete mit 429, aber zu selten, um ein Limit zu zeigen</translation>
    </message>
    <message>
        <source>a reused connection died unanswered, but too seldom to show a pattern</source>
        <translation>eine wiederverwendete Verbindung brach ohne Antwort ab, aber zu selten, um ein Muster zu zeigen</translation>
    </message>
    <message>
        <source>no request met a fault; check --match</source>
        <translation>keine Anfrage traf auf eine Störung; prüfen Sie --match</translation>
    </message>
    <message>
        <source>no request reached the server</source>
        <translation>keine Anfrage erreichte den Server</translation>
    </message>
    <message>
        <source>only &quot;stallscope drill&quot; measures this</source>
        <translation>nur &quot;stallscope drill&quot; misst dies</translation>
    </message>
    <message>
        <source>the settings and the pool of a watched program cannot be seen</source>
        <translation>die Einstellungen und der Pool eines beobachteten Programms sind nicht einsehbar</translation>
    </message>
    <message>
        <source>bytes came that belong to no response, on a connection that is not in the run&apos;s sample</source>
        <translation>es kamen Bytes, die zu keiner Antwort gehören, auf einer Verbindung außerhalb der Stichprobe des Laufs</translation>
    </message>
    <message numerus="yes">
        <source>The lab applied %n call(s) more than once.</source>
        <translation>
            <numerusform>Das Labor führte %n Aufruf mehr als einmal aus.</numerusform>
            <numerusform>Das Labor führte %n Aufrufe mehr als einmal aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first is call %1.</source>
        <translation>Der erste ist Aufruf %1.</translation>
    </message>
    <message>
        <source>After a 401: %1</source>
        <translation>Nach einem 401: %1</translation>
    </message>
    <message>
        <source>Before the run: %1</source>
        <translation>Vor dem Lauf: %1</translation>
    </message>
    <message>
        <source>The request was resent with the same login, to see whether that login had really expired.</source>
        <translation>Die Anfrage ging erneut mit derselben Anmeldung hinaus, um zu sehen, ob diese wirklich abgelaufen war.</translation>
    </message>
    <message numerus="yes">
        <source>This scenario needs %n write(s) to be sent first, which may change data on other machines:</source>
        <translation>
            <numerusform>Für dieses Szenario muss vorab %n Schreibzugriff gesendet werden, der Daten auf anderen Rechnern ändern kann:</numerusform>
            <numerusform>Für dieses Szenario müssen vorab %n Schreibzugriffe gesendet werden, die Daten auf anderen Rechnern ändern können:</numerusform>
        </translation>
    </message>
    <message>
        <source>Already sent:</source>
        <translation>Bereits gesendet:</translation>
    </message>
    <message>
        <source>The server accepted a login that it had just refused, so its 401s do not mean that the login had expired. Those 401s were kept as the calls&apos; results.</source>
        <translation>Der Server akzeptierte eine Anmeldung, die er eben abgelehnt hatte; seine 401-Antworten bedeuten also nicht, dass sie abgelaufen war. Diese 401 blieben als Ergebnis der Aufrufe stehen.</translation>
    </message>
    <message>
        <source>%1 gave this request a credential, but is a write, so it was not sent again after the 401. If it is a login, set request.login = &quot;yes&quot; in it.</source>
        <translation>%1 lieferte dieser Anfrage Zugangsdaten, ist aber ein Schreibzugriff und wurde daher nach dem 401 nicht erneut gesendet. Wenn es eine Anmeldung ist, setzen Sie darin request.login = &quot;yes&quot;.</translation>
    </message>
    <message>
        <source>Check cannot tell</source>
        <translation>Prüfung ohne klares Ergebnis</translation>
    </message>
    <message>
        <source>Needed step</source>
        <translation>Benötigter Schritt</translation>
    </message>
    <message>
        <source>The environment in %1 is called %2, since another has its name.</source>
        <translation>Die Umgebung in %1 heißt %2, da eine andere ihren Namen trägt.</translation>
    </message>
    <message>
        <source>SSLConfiguration was left out; set tls.cert_file, tls.key_file or tls.verify in its place.</source>
        <translation>SSLConfiguration wurde ausgelassen; setzen Sie stattdessen tls.cert_file, tls.key_file oder tls.verify.</translation>
    </message>
    <message>
        <source>%1 was left out of an environment: it is not a plain value.</source>
        <translation>%1 wurde in einer Umgebung ausgelassen: Es ist kein einfacher Wert.</translation>
    </message>
    <message>
        <source>Content-Encoding was left out: the file has the body decoded, and it is sent so.</source>
        <translation>Content-Encoding wurde ausgelassen: Die Datei enthält den Body dekodiert, und so wird er gesendet.</translation>
    </message>
    <message>
        <source>this JSON is not a HAR file, which has log.entries, nor a Postman collection, which has item</source>
        <translation>dieses JSON ist weder eine HAR-Datei, die log.entries hat, noch eine Postman-Sammlung, die item hat</translation>
    </message>
    <message>
        <source>this is %1, which Stallscope does not read. %2</source>
        <translation>dies ist %1; das liest Stallscope nicht. %2</translation>
    </message>
    <message>
        <source>Copy each request as a curl command, and import that.</source>
        <translation>Kopieren Sie jede Anfrage als curl-Befehl und importieren Sie diesen.</translation>
    </message>
    <message>
        <source>an Insomnia export</source>
        <translation>ein Insomnia-Export</translation>
    </message>
    <message>
        <source>In Insomnia, export the collection as HAR, and import that.</source>
        <translation>Exportieren Sie die Sammlung in Insomnia als HAR und importieren Sie diese Datei.</translation>
    </message>
    <message>
        <source>an OpenAPI description</source>
        <translation>eine OpenAPI-Beschreibung</translation>
    </message>
    <message>
        <source>Convert it to a Postman collection, as openapi-to-postmanv2 does, and import that.</source>
        <translation>Wandeln Sie sie in eine Postman-Sammlung um, etwa mit openapi-to-postmanv2, und importieren Sie diese.</translation>
    </message>
    <message>
        <source>a Bruno collection, or a part of one</source>
        <translation>eine Bruno-Sammlung oder ein Teil davon</translation>
    </message>
    <message>
        <source>In Bruno, export it as a Postman collection, and import that.</source>
        <translation>Exportieren Sie sie in Bruno als Postman-Sammlung und importieren Sie diese.</translation>
    </message>
    <message>
        <source>a Yaak export</source>
        <translation>ein Yaak-Export</translation>
    </message>
    <message>
        <source>a Hoppscotch collection</source>
        <translation>eine Hoppscotch-Sammlung</translation>
    </message>
    <message>
        <source>a Thunder Client collection</source>
        <translation>eine Thunder-Client-Sammlung</translation>
    </message>
    <message>
        <source>a Postman collection of version 1</source>
        <translation>eine Postman-Sammlung der Version 1</translation>
    </message>
    <message>
        <source>Export it from Postman as Collection v2.1, and import that.</source>
        <translation>Exportieren Sie sie aus Postman als Collection v2.1 und importieren Sie diese.</translation>
    </message>
    <message>
        <source>a Hurl file</source>
        <translation>eine Hurl-Datei</translation>
    </message>
    <message>
        <source>&quot;hurl --curl FILE&quot; writes its requests as curl commands; import those.</source>
        <translation>&quot;hurl --curl FILE&quot; schreibt ihre Anfragen als curl-Befehle; importieren Sie diese.</translation>
    </message>
    <message>
        <source>this is a Postman environment; name the collection first, then this file, and add --into FOLDER</source>
        <translation>dies ist eine Postman-Umgebung; nennen Sie zuerst die Sammlung, dann diese Datei, und fügen Sie --into FOLDER hinzu</translation>
    </message>
    <message>
        <source>this is a folder; name a file in it</source>
        <translation>dies ist ein Ordner; nennen Sie eine Datei darin</translation>
    </message>
    <message>
        <source>The Authorization header does not follow a redirect to another origin.</source>
        <translation>Der Authorization-Header folgt keiner Umleitung zu einem anderen Origin.</translation>
    </message>
    <message>
        <source>In some environments the URL has no scheme; put http:// in front of the host there.</source>
        <translation>In manchen Umgebungen hat die URL kein Schema; setzen Sie dort http:// vor den Host.</translation>
    </message>
    <message>
        <source>A variable comes from the response to an earlier request, which is not sent first by itself. Run the whole folder, or give the value with --var.</source>
        <translation>Eine Variable stammt aus der Antwort auf eine frühere Anfrage, die nicht von selbst vorab gesendet wird. Führen Sie den ganzen Ordner aus, oder geben Sie den Wert mit --var an.</translation>
    </message>
    <message numerus="yes">
        <source>%n variable(s) have no value: %1</source>
        <translation>
            <numerusform>%n Variable hat keinen Wert: %1</numerusform>
            <numerusform>%n Variablen haben keinen Wert: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 In %n request(s): %2</source>
        <translation>
            <numerusform>%1 In %n Anfrage: %2</numerusform>
            <numerusform>%1 In %n Anfragen: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n less common note(s) not shown. Each scenario file lists its own in comments at the top.</source>
        <translation>
            <numerusform>%n seltenerer Hinweis wird nicht gezeigt. Jede Szenariodatei nennt ihre eigenen in Kommentaren am Anfang.</numerusform>
            <numerusform>%n seltenere Hinweise werden nicht gezeigt. Jede Szenariodatei nennt ihre eigenen in Kommentaren am Anfang.</numerusform>
        </translation>
    </message>
    <message>
        <source>the client certificate&apos;s chain cannot be used: %1</source>
        <translation>die Kette des Client-Zertifikats ist nicht verwendbar: %1</translation>
    </message>
    <message>
        <source>this file sets no timeouts, retries or pool, so it is not a preset</source>
        <translation>diese Datei legt weder Zeitlimits noch Wiederholungen noch einen Pool fest und ist daher keine Vorlage</translation>
    </message>
    <message>
        <source>these values were not saved, and %1 stands in their place: %2. Put the real ones back, best as {{secret.NAME}} or {{env.NAME}}</source>
        <translation>diese Werte wurden nicht gespeichert, und an ihrer Stelle steht %1: %2. Setzen Sie die echten wieder ein, am besten als {{secret.NAME}} oder {{env.NAME}}</translation>
    </message>
    <message>
        <source>Scenario files, such as a login, whose captured values and cookies this one uses. Each runs once; a login runs again after a 401.</source>
        <translation>Szenariodateien, etwa eine Anmeldung, deren erfasste Werte und Cookies dieses Szenario nutzt. Jede läuft einmal; eine Anmeldung läuft nach einem 401 erneut.</translation>
    </message>
    <message>
        <source>This is a login</source>
        <translation>Dies ist eine Anmeldung</translation>
    </message>
    <message>
        <source>Whether this write may be sent again to renew a token or a cookie; auto goes by its URL and body.</source>
        <translation>Ob dieser Schreibzugriff erneut gesendet werden darf, um ein Token oder ein Cookie zu erneuern; auto richtet sich nach URL und Body.</translation>
    </message>
    <message>
        <source>Cookies from earlier requests</source>
        <translation>Cookies aus früheren Anfragen</translation>
    </message>
    <message>
        <source>When a whole folder runs, also send the cookies that earlier scenarios were given, as Postman does.</source>
        <translation>Wenn ein ganzer Ordner läuft, auch die Cookies senden, die frühere Szenarien erhalten haben, wie Postman es tut.</translation>
    </message>
    <message>
        <source>Always GET after 301 and 302</source>
        <translation>Nach 301 und 302 immer GET</translation>
    </message>
    <message>
        <source>Also for PUT, PATCH and DELETE, as Postman does. Most clients send those again.</source>
        <translation>Auch bei PUT, PATCH und DELETE, wie Postman es tut. Die meisten Clients senden diese erneut.</translation>
    </message>
    <message>
        <source>When a request counts as safe to repeat. not_sent: none of it was sent. declined: the reply was 408 or 429. idempotent: its method is idempotent. key: it has an idempotency key. get_or_head: it is a GET or HEAD.</source>
        <translation>Wann eine Anfrage als sicher wiederholbar gilt. not_sent: Nichts davon wurde gesendet. declined: Die Antwort war 408 oder 429. idempotent: Ihre Methode ist idempotent. key: Sie hat einen Idempotenzschlüssel. get_or_head: Sie ist ein GET oder HEAD.</translation>
    </message>
    <message>
        <source>The server honours keys</source>
        <translation>Der Server beachtet Schlüssel</translation>
    </message>
    <message>
        <source>You know that repeating this write is safe, so advice may shorten its timeouts without an audit.</source>
        <translation>Sie wissen, dass sich dieser Schreibzugriff sicher wiederholen lässt; die Empfehlung darf seine Zeitlimits daher ohne Prüfung verkürzen.</translation>
    </message>
    <message>
        <source>Answer with the successful responses of a watch that -o has saved.</source>
        <translation>Mit den erfolgreichen Antworten einer Beobachtung antworten, die -o gespeichert hat.</translation>
    </message>
    <message>
        <source>Let it connect to a server that is not HTTP, such as its database. May be repeated.</source>
        <translation>Verbindungen zu einem Server erlauben, der kein HTTP spricht, etwa zur Datenbank. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>How to intercept the command&apos;s requests: &quot;connections&quot; intercepts its TCP connections, where the system allows it; &quot;proxy&quot; sets the proxy environment variables.</source>
        <translation>Wie die Anfragen des Befehls abgefangen werden: &quot;connections&quot; fängt seine TCP-Verbindungen ab, wo das System es erlaubt; &quot;proxy&quot; setzt die Proxy-Umgebungsvariablen.</translation>
    </message>
    <message>
        <source>Try again to decrypt TLS to hosts for which this command once rejected Stallscope&apos;s certificate.</source>
        <translation>Erneut versuchen, TLS zu Hosts zu entschlüsseln, für die dieser Befehl das Zertifikat von Stallscope einmal abgelehnt hat.</translation>
    </message>
    <message>
        <source>Let other users and containers use our port.</source>
        <translation>Andere Benutzer und Container unseren Port nutzen lassen.</translation>
    </message>
    <message>
        <source>Listen on this address instead of 127.0.0.1.</source>
        <translation>Auf dieser Adresse statt auf 127.0.0.1 lauschen.</translation>
    </message>
    <message>
        <source>no finding is certain, so none fails --fail-on-finding. To fail on an uncertain one too, add --check &quot;no %1&quot;</source>
        <translation>kein Befund ist sicher, daher lässt keiner --fail-on-finding scheitern. Um auch bei einem unsicheren zu scheitern, fügen Sie --check &quot;no %1&quot; hinzu</translation>
    </message>
    <message>
        <source>some of the program&apos;s requests passed unseen</source>
        <translation>einige Anfragen des Programms gingen ungesehen durch</translation>
    </message>
    <message>
        <source>call %1 may be a retry of call %2, or a new call</source>
        <translation>Aufruf %1 kann eine Wiederholung von Aufruf %2 oder ein neuer Aufruf sein</translation>
    </message>
    <message>
        <source>The first was still open, so the program may have given up on it, or may have meant two calls.</source>
        <translation>Die erste war noch offen; das Programm kann sie also aufgegeben oder zwei Aufrufe beabsichtigt haben.</translation>
    </message>
    <message>
        <source>Only their equal content links the requests, so they may have been meant as separate calls.</source>
        <translation>Nur ihr gleicher Inhalt verbindet die Anfragen; sie können also als getrennte Aufrufe gemeint gewesen sein.</translation>
    </message>
    <message>
        <source>The server accepted two equal %1 requests, which may be one call done twice.</source>
        <translation>Der Server nahm zwei gleiche %1-Anfragen an, die ein doppelt ausgeführter Aufruf sein können.</translation>
    </message>
    <message numerus="yes">
        <source>Cannot tell whether %n write(s) after a lost reply were retries or new calls.</source>
        <translation>
            <numerusform>Nicht feststellbar, ob %n Schreibzugriff nach einer verlorenen Antwort eine Wiederholung oder ein neuer Aufruf war.</numerusform>
            <numerusform>Nicht feststellbar, ob %n Schreibzugriffe nach einer verlorenen Antwort Wiederholungen oder neue Aufrufe waren.</numerusform>
        </translation>
    </message>
    <message>
        <source>They differ from the lost ones only in an id, a time or a credential.</source>
        <translation>Sie unterscheiden sich von den verlorenen nur in einer ID, einer Zeitangabe oder den Zugangsdaten.</translation>
    </message>
    <message>
        <source>Send one idempotency key or request id on every attempt of a call, or drill the program.</source>
        <translation>Senden Sie bei jedem Versuch eines Aufrufs denselben Idempotenzschlüssel oder dieselbe Anfrage-ID, oder unterziehen Sie das Programm einem Drill.</translation>
    </message>
    <message>
        <source>Later requests may have been their retries.</source>
        <translation>Spätere Anfragen können ihre Wiederholungen gewesen sein.</translation>
    </message>
    <message>
        <source>The program went on after a 401, and got %1 in a row.</source>
        <translation>Das Programm machte nach einem 401 weiter und erhielt %1 in Folge.</translation>
    </message>
    <message>
        <source>They came within %1.</source>
        <translation>Sie kamen innerhalb von %1.</translation>
    </message>
    <message>
        <source>Renew the token once after a 401, and give up if the next answer is 401 too.</source>
        <translation>Erneuern Sie das Token nach einem 401 einmal, und geben Sie auf, wenn auch die nächste Antwort 401 ist.</translation>
    </message>
    <message>
        <source>The requests differ, so they may be separate calls.</source>
        <translation>Die Anfragen unterscheiden sich, können also getrennte Aufrufe sein.</translation>
    </message>
    <message numerus="yes">
        <source>The program held %n connection(s) open after one response each, and opened another for every request.</source>
        <translation>
            <numerusform>Das Programm hielt %n Verbindung nach einer Antwort offen und öffnete für jede Anfrage eine weitere.</numerusform>
            <numerusform>Das Programm hielt %n Verbindungen nach je einer Antwort offen und öffnete für jede Anfrage eine weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>It may not read the bodies, or it may make a client for each call.</source>
        <translation>Vielleicht liest es die Bodys nicht, oder es erzeugt für jeden Aufruf einen Client.</translation>
    </message>
    <message numerus="yes">
        <source>The program left responses unread, which held %n connection(s).</source>
        <translation>
            <numerusform>Das Programm ließ Antworten ungelesen, was %n Verbindung belegte.</numerusform>
            <numerusform>Das Programm ließ Antworten ungelesen, was %n Verbindungen belegte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their bytes lay waiting in the program&apos;s own socket, so the server was not the one to stall.</source>
        <translation>Ihre Bytes lagen im eigenen Socket des Programms bereit; es war also nicht der Server, der stockte.</translation>
    </message>
    <message>
        <source>With only one such response, the program may just have been busy, or may already have read all that it needed.</source>
        <translation>Bei nur einer solchen Antwort war das Programm vielleicht bloß beschäftigt oder hatte schon alles Nötige gelesen.</translation>
    </message>
    <message>
        <source>Waiting for the command&apos;s first request.</source>
        <translation>Warten auf die erste Anfrage des Befehls.</translation>
    </message>
    <message>
        <source>The program connected, but no HTTP request could be seen.</source>
        <translation>Das Programm verband sich, aber es war keine HTTP-Anfrage zu sehen.</translation>
    </message>
    <message>
        <source>The findings come when it ends.</source>
        <translation>Die Befunde kommen, wenn es endet.</translation>
    </message>
    <message>
        <source>Later calls were relayed, but could not be recorded: %1.</source>
        <translation>Spätere Aufrufe wurden weitergereicht, ließen sich aber nicht aufzeichnen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1, not decrypted: %n connection(s), %2 sent, %3 received; the server was silent for up to %4.</source>
        <translation>
            <numerusform>%1, nicht entschlüsselt: %n Verbindung, %2 gesendet, %3 empfangen; der Server schwieg bis zu %4.</numerusform>
            <numerusform>%1, nicht entschlüsselt: %n Verbindungen, %2 gesendet, %3 empfangen; der Server schwieg bis zu %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, not HTTP: %n connection(s), %2 sent, %3 received; the server was silent for up to %4.</source>
        <translation>
            <numerusform>%1, kein HTTP: %n Verbindung, %2 gesendet, %3 empfangen; der Server schwieg bis zu %4.</numerusform>
            <numerusform>%1, kein HTTP: %n Verbindungen, %2 gesendet, %3 empfangen; der Server schwieg bis zu %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reply(s) were lost.</source>
        <translation>
            <numerusform>%n Antwort ging verloren.</numerusform>
            <numerusform>%n Antworten gingen verloren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fault(s) were injected.</source>
        <translation>
            <numerusform>%n Störung wurde injiziert.</numerusform>
            <numerusform>%n Störungen wurden injiziert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each retry kept its key.</source>
        <translation>Jede Wiederholung behielt ihren Schlüssel.</translation>
    </message>
    <message>
        <source>No write was sent again.</source>
        <translation>Kein Schreibzugriff wurde erneut gesendet.</translation>
    </message>
    <message>
        <source>No call failed.</source>
        <translation>Kein Aufruf scheiterte.</translation>
    </message>
    <message>
        <source>Recorded by intercepting the command&apos;s connections.</source>
        <translation>Aufgezeichnet durch Abfangen der Verbindungen des Befehls.</translation>
    </message>
    <message>
        <source>Recorded through the proxy environment variables. Requests that ignore them are not shown.</source>
        <translation>Aufgezeichnet über die Proxy-Umgebungsvariablen. Anfragen, die sie ignorieren, werden nicht gezeigt.</translation>
    </message>
    <message>
        <source>Recorded with Stallscope as the base URL. Requests to other servers are not shown.</source>
        <translation>Aufgezeichnet mit Stallscope als Basis-URL. Anfragen an andere Server werden nicht gezeigt.</translation>
    </message>
    <message numerus="yes">
        <source>Cannot tell whether %n write(s) after an error were retries or new calls, since the program sends equal ones anyway.</source>
        <translation>
            <numerusform>Nicht feststellbar, ob %n Schreibzugriff nach einem Fehler eine Wiederholung oder ein neuer Aufruf war, da das Programm ohnehin gleiche sendet.</numerusform>
            <numerusform>Nicht feststellbar, ob %n Schreibzugriffe nach einem Fehler Wiederholungen oder neue Aufrufe waren, da das Programm ohnehin gleiche sendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its attempts are linked by their idempotency key.</source>
        <translation>Seine Versuche sind durch ihren Idempotenzschlüssel verknüpft.</translation>
    </message>
    <message>
        <source>Its attempts are linked by a request id, or by an SDK&apos;s mark of a retry.</source>
        <translation>Seine Versuche sind durch eine Anfrage-ID oder die Wiederholungsmarkierung eines SDK verknüpft.</translation>
    </message>
    <message>
        <source>Its attempts are linked by their equal content.</source>
        <translation>Seine Versuche sind durch ihren gleichen Inhalt verknüpft.</translation>
    </message>
    <message>
        <source>They may have been meant as separate calls.</source>
        <translation>Sie können als getrennte Aufrufe gemeint gewesen sein.</translation>
    </message>
    <message>
        <source>Cannot tell whether it is a retry of call %1.</source>
        <translation>Nicht feststellbar, ob es eine Wiederholung von Aufruf %1 ist.</translation>
    </message>
    <message>
        <source>it must be &quot;connections&quot; or &quot;proxy&quot;</source>
        <translation>möglich sind connections oder proxy</translation>
    </message>
    <message>
        <source>it is for a command, and not for --upstream</source>
        <translation>es gilt für einen Befehl, nicht für --upstream</translation>
    </message>
    <message>
        <source>Connections cannot be caught here, since %1.</source>
        <translation>Verbindungen lassen sich hier nicht abfangen, denn %1.</translation>
    </message>
    <message>
        <source>%1 is setuid or setgid, and cannot run while its connections are caught; use --catch proxy</source>
        <translation>%1 ist setuid oder setgid und kann nicht laufen, während seine Verbindungen abgefangen werden; verwenden Sie --catch proxy</translation>
    </message>
    <message>
        <source>anyone who can reach that address could send requests through Stallscope; to allow that, pass --any-user</source>
        <translation>wer diese Adresse erreicht, könnte Anfragen über Stallscope senden; erlauben Sie das mit --any-user</translation>
    </message>
    <message>
        <source>The command made no TCP connection. It may have failed to look up its server, or handed the work to a daemon, such as Docker&apos;s, which is not watched.</source>
        <translation>Der Befehl baute keine TCP-Verbindung auf. Vielleicht konnte er seinen Server nicht auflösen, oder er übergab die Arbeit einem Daemon, etwa dem von Docker, der nicht beobachtet wird.</translation>
    </message>
    <message>
        <source>%1 is setuid or setgid</source>
        <translation>%1 ist setuid oder setgid</translation>
    </message>
    <message>
        <source>The command&apos;s connections cannot be caught, since %1. Any request that ignores the proxy variables will reach its real server, in each of a dozen runs or more.</source>
        <translation>Die Verbindungen des Befehls lassen sich nicht abfangen, denn %1. Jede Anfrage, die die Proxy-Variablen ignoriert, erreicht ihren echten Server, und das in jedem von einem Dutzend oder mehr Läufen.</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>It ended with status %1 even with no fault, so it may not have come as far as all its requests. If it needs real responses, record them with watch -o and give them to --replies.</source>
        <translation>Es endete auch ohne Störung mit Status %1 und kam daher vielleicht nicht zu allen seinen Anfragen. Wenn es echte Antworten braucht, zeichnen Sie sie mit watch -o auf und übergeben Sie sie an --replies.</translation>
    </message>
    <message numerus="yes">
        <source>%n more endpoint(s) were not drilled; choose them with --match.</source>
        <translation>
            <numerusform>%n weiterer Endpunkt blieb ohne Drill; wählen Sie ihn mit --match.</numerusform>
            <numerusform>%n weitere Endpunkte blieben ohne Drill; wählen Sie sie mit --match.</numerusform>
        </translation>
    </message>
    <message>
        <source>No request was one that --match chooses.</source>
        <translation>Keine Anfrage passte zu --match.</translation>
    </message>
    <message>
        <source>It held the stalled handshake for %1, but may have given up on it sooner.</source>
        <translation>Es hielt den stockenden Handshake %1 lang offen, hat ihn aber vielleicht schon früher aufgegeben.</translation>
    </message>
    <message>
        <source>It repeats a %1 with no key when it may have been processed, and so can do the work twice.</source>
        <translation>Es wiederholt ein %1 ohne Schlüssel, obwohl es möglicherweise verarbeitet wurde, und kann die Arbeit so zweimal ausführen.</translation>
    </message>
    <message>
        <source>A script skips requests or changes their order. Here a folder&apos;s run sends them all, in order.</source>
        <translation>Ein Skript überspringt Anfragen oder ändert ihre Reihenfolge. Hier sendet der Lauf eines Ordners alle der Reihe nach.</translation>
    </message>
    <message>
        <source>A script stores %1 only under a condition, so that was left out. Requests use its old value.</source>
        <translation>Ein Skript speichert %1 nur unter einer Bedingung; das wurde daher ausgelassen. Anfragen verwenden den alten Wert.</translation>
    </message>
    <message>
        <source>A script stores %1 where a narrower scope hides it, so that was left out.</source>
        <translation>Ein Skript speichert %1 dort, wo ein engerer Gültigkeitsbereich es verdeckt; das wurde daher ausgelassen.</translation>
    </message>
    <message>
        <source>A connection to %1 was refused. To let it through, use --allow %1.</source>
        <translation>Eine Verbindung zu %1 wurde abgelehnt. Um sie durchzulassen, verwenden Sie --allow %1.</translation>
    </message>
    <message>
        <source>The connections of %1 were refused, since %2.</source>
        <translation>Die Verbindungen von %1 wurden abgelehnt, denn %2.</translation>
    </message>
    <message>
        <source>The connections of %1 were not seen, since %2. Try --catch proxy.</source>
        <translation>Die Verbindungen von %1 waren nicht zu sehen, denn %2. Versuchen Sie --catch proxy.</translation>
    </message>
    <message>
        <source>it does not let itself be inspected</source>
        <translation>es lässt sich nicht untersuchen</translation>
    </message>
    <message>
        <source>it has a network namespace of its own</source>
        <translation>es hat einen eigenen Netzwerk-Namensraum</translation>
    </message>
    <message>
        <source>%1 is setuid or setgid, and gets no privileges while connections are caught. If it needs them, use --catch proxy.</source>
        <translation>%1 ist setuid oder setgid und erhält keine Privilegien, während Verbindungen abgefangen werden. Wenn es sie braucht, verwenden Sie --catch proxy.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not PORT, HOST:PORT or the path of a Unix socket</source>
        <translation>„%1“ ist weder PORT noch HOST:PORT noch der Pfad eines Unix-Sockets</translation>
    </message>
    <message>
        <source>this processor is not supported</source>
        <translation>dieser Prozessor wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the kernel refuses a seccomp listener (%1)</source>
        <translation>der Kernel verweigert einen seccomp-Listener (%1)</translation>
    </message>
    <message>
        <source>the kernel refuses pidfd_getfd (%1)</source>
        <translation>der Kernel verweigert pidfd_getfd (%1)</translation>
    </message>
    <message>
        <source>the history keeps no body of a watched program; save the run with watch -o</source>
        <translation>der Verlauf bewahrt keinen Body eines beobachteten Programms auf; speichern Sie den Lauf mit watch -o</translation>
    </message>
    <message>
        <source>the run has no successful response with its whole body</source>
        <translation>der Lauf hat keine erfolgreiche Antwort mit vollständigem Body</translation>
    </message>
    <message>
        <source>A request for %1 was refused, since we stand in only for the server of --upstream.</source>
        <translation>Eine Anfrage an %1 wurde abgelehnt, da wir nur den Server von --upstream vertreten.</translation>
    </message>
    <message>
        <source>The program&apos;s own proxy did not open a tunnel at once, so what followed on that connection is not shown.</source>
        <translation>Der eigene Proxy des Programms öffnete nicht sofort einen Tunnel; was auf dieser Verbindung folgte, wird daher nicht gezeigt.</translation>
    </message>
    <message>
        <source>TLS to %1 was passed through without decryption, so its requests are not shown. If that is because the program once rejected Stallscope&apos;s certificate, --forget-pins tries again.</source>
        <translation>TLS zu %1 wurde ohne Entschlüsselung durchgereicht; die Anfragen darin werden daher nicht gezeigt. Liegt das daran, dass das Programm das Zertifikat von Stallscope einmal abgelehnt hat, versucht --forget-pins es erneut.</translation>
    </message>
    <message>
        <source>The server asks for a client certificate; give us the program&apos;s with --cert</source>
        <translation>Der Server verlangt ein Client-Zertifikat; geben Sie uns das des Programms mit --cert</translation>
    </message>
    <message>
        <source>Our own TLS to %1 did not work. %2.</source>
        <translation>Unser eigenes TLS zu %1 funktionierte nicht. %2.</translation>
    </message>
    <message>
        <source>The program rejected Stallscope&apos;s certificate for %1. It may pin a certificate, use built-in root CAs, or distrust the real server&apos;s certificate too. Its later connections to that host, also in later runs, are passed through without decryption.</source>
        <translation>Das Programm lehnte das Zertifikat von Stallscope für %1 ab. Vielleicht pinnt es ein Zertifikat, verwendet eingebaute Stammzertifikate oder misstraut auch dem Zertifikat des echten Servers. Seine späteren Verbindungen zu diesem Host werden ohne Entschlüsselung durchgereicht, auch in späteren Läufen.</translation>
    </message>
    <message>
        <source>A connection was refused, since it was not known to be this user&apos;s. To admit other users and containers, use --any-user.</source>
        <translation>Eine Verbindung wurde abgelehnt, da nicht feststand, dass sie von diesem Benutzer stammt. Um andere Benutzer und Container zuzulassen, verwenden Sie --any-user.</translation>
    </message>
    <message>
        <source>The response has no status</source>
        <translation>Die Antwort hat keinen Status</translation>
    </message>
    <message>
        <source>For a login or a query that is usually harmless.</source>
        <translation>Bei einer Anmeldung oder einer Abfrage ist das meist harmlos.</translation>
    </message>
    <message>
        <source>The second request has another body, so it may be another call.</source>
        <translation>Die zweite Anfrage hat einen anderen Body und kann daher ein anderer Aufruf sein.</translation>
    </message>
    <message>
        <source>The cause is unknown.</source>
        <translation>Die Ursache ist unbekannt.</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Lists the causes that Stallscope can name. With an id it says how to check for that one, and how to fix it.</source>
        <translation>Listet die Ursachen auf, die Stallscope benennen kann. Mit einer ID erklärt es, wie man diese Ursache prüft und behebt.</translation>
    </message>
    <message>
        <source>Print the whole catalogue as Markdown.</source>
        <translation>Den ganzen Katalog als Markdown ausgeben.</translation>
    </message>
    <message>
        <source>there is no cause &quot;%1&quot;; did you mean %2?</source>
        <translation>es gibt keine Ursache „%1“; meinten Sie %2?</translation>
    </message>
    <message>
        <source>Reproduces trouble, and finds its cause by changing one thing at a time. It takes about a minute, and exits with 1 if it found trouble.</source>
        <translation>Stellt eine Störung nach und findet ihre Ursache, indem jeweils nur eine Sache geändert wird. Dauert etwa eine Minute und endet mit 1, wenn eine Störung gefunden wurde.</translation>
    </message>
    <message>
        <source>The most requests to send in all; 1500 unless given, or 300 for a write.</source>
        <translation>Die Höchstzahl aller Anfragen; ohne Angabe 1500, bei Schreibzugriffen 300.</translation>
    </message>
    <message>
        <source>Save the result as a run file, for &quot;show&quot;, &quot;export&quot; and the window.</source>
        <translation>Das Ergebnis als Laufdatei speichern, für „show“, „export“ und das Fenster.</translation>
    </message>
    <message>
        <source>Confirmed by a trial</source>
        <translation>Durch eine Probe bestätigt</translation>
    </message>
    <message>
        <source>Confirmed by direct evidence</source>
        <translation>Durch direkte Belege bestätigt</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Wahrscheinlich</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>Möglich</translation>
    </message>
    <message>
        <source>The stream&apos;s events arrive all together, at its end.</source>
        <translation>Die Ereignisse des Streams kommen alle zusammen an seinem Ende an.</translation>
    </message>
    <message>
        <source>The server may also produce them all at once.</source>
        <translation>Der Server könnte sie auch alle auf einmal erzeugen.</translation>
    </message>
    <message>
        <source>Look for a proxy or a compressor that buffers the response.</source>
        <translation>Suchen Sie nach einem Proxy oder einer Komprimierung, die die Antwort puffert.</translation>
    </message>
    <message>
        <source>It failed all %1 tries, while %2 connected.</source>
        <translation>Sie scheiterte bei allen %1 Versuchen, während %2 erreichbar war.</translation>
    </message>
    <message>
        <source>The finding above says what they have in common.</source>
        <translation>Der Befund oben nennt, was sie gemeinsam haben.</translation>
    </message>
    <message numerus="yes">
        <source>Segments arrived while an earlier one was missing, in %n attempt(s).</source>
        <translation>
            <numerusform>Segmente kamen an, während ein früheres fehlte, in %n Versuch.</numerusform>
            <numerusform>Segmente kamen an, während ein früheres fehlte, in %n Versuchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 attempts were slow, and took up to %3.</source>
        <translation>%1 von %2 Versuchen waren langsam und dauerten bis zu %3.</translation>
    </message>
    <message>
        <source>The kernel saw packets go missing.</source>
        <translation>Der Kernel sah Paketverluste.</translation>
    </message>
    <message>
        <source>The kernel saw no packet go missing.</source>
        <translation>Der Kernel sah keinen Paketverlust.</translation>
    </message>
    <message>
        <source>A later part of the reply arrived, and an earlier one never did.</source>
        <translation>Ein späterer Teil der Antwort kam an, ein früherer nie.</translation>
    </message>
    <message>
        <source>What we sent was not acknowledged.</source>
        <translation>Was wir sendeten, wurde nicht bestätigt.</translation>
    </message>
    <message>
        <source>The server&apos;s machine acknowledged what we sent.</source>
        <translation>Die Maschine des Servers bestätigte, was wir sendeten.</translation>
    </message>
    <message>
        <source>The server&apos;s TCP window is closed, so its program is not reading.</source>
        <translation>Das TCP-Fenster des Servers ist geschlossen, sein Programm liest also nicht.</translation>
    </message>
    <message>
        <source>The server&apos;s TCP window is open.</source>
        <translation>Das TCP-Fenster des Servers ist offen.</translation>
    </message>
    <message>
        <source>The server&apos;s HTTP/2 window stayed closed.</source>
        <translation>Das HTTP/2-Fenster des Servers blieb geschlossen.</translation>
    </message>
    <message>
        <source>The server&apos;s machine answered keepalive probes during the stall.</source>
        <translation>Die Maschine des Servers beantwortete Keepalive-Proben während des Stockens.</translation>
    </message>
    <message>
        <source>Keepalive probes went unanswered during the stall.</source>
        <translation>Keepalive-Proben blieben während des Stockens unbeantwortet.</translation>
    </message>
    <message>
        <source>The connection answered an HTTP/2 PING during the stall.</source>
        <translation>Die Verbindung beantwortete während des Stockens einen HTTP/2-PING.</translation>
    </message>
    <message>
        <source>The connection did not answer an HTTP/2 PING.</source>
        <translation>Die Verbindung beantwortete einen HTTP/2-PING nicht.</translation>
    </message>
    <message>
        <source>The server&apos;s listen queue holds %1 connections, and its kernel has dropped %2 packets.</source>
        <translation>Die Listen-Queue des Servers fasst %1 Verbindungen, und sein Kernel hat %2 Pakete verworfen.</translation>
    </message>
    <message>
        <source>The server&apos;s listen queue, of %1, did not overflow.</source>
        <translation>Die Listen-Queue des Servers (Größe %1) lief nicht über.</translation>
    </message>
    <message numerus="yes">
        <source>%n connection(s) waited in the server&apos;s listen queue.</source>
        <translation>
            <numerusform>%n Verbindung wartete in der Listen-Queue des Servers.</numerusform>
            <numerusform>%n Verbindungen warteten in der Listen-Queue des Servers.</numerusform>
        </translation>
    </message>
    <message>
        <source>The server&apos;s process, %1, was stopped.</source>
        <translation>Der Serverprozess %1 war angehalten.</translation>
    </message>
    <message>
        <source>The server&apos;s process, %1, has as many open files as it may.</source>
        <translation>Der Serverprozess %1 hat sein Limit offener Dateien erreicht.</translation>
    </message>
    <message>
        <source>The server&apos;s process, %1, may open more files.</source>
        <translation>Der Serverprozess %1 darf weitere Dateien öffnen.</translation>
    </message>
    <message>
        <source>On this port something listens only at %1.</source>
        <translation>Auf diesem Port lauscht nur unter %1 etwas.</translation>
    </message>
    <message>
        <source>The replies say &quot;%1: %2&quot;.</source>
        <translation>In den Antworten steht „%1: %2“.</translation>
    </message>
    <message>
        <source>The server&apos;s process is %1.</source>
        <translation>Der Serverprozess ist %1.</translation>
    </message>
    <message>
        <source>Status %1 comes from a proxy.</source>
        <translation>Status %1 kommt von einem Proxy.</translation>
    </message>
    <message>
        <source>The error page says &quot;%1&quot;.</source>
        <translation>Auf der Fehlerseite steht „%1“.</translation>
    </message>
    <message>
        <source>The status is %1.</source>
        <translation>Der Status ist %1.</translation>
    </message>
    <message>
        <source>The response is compressed.</source>
        <translation>Die Antwort ist komprimiert.</translation>
    </message>
    <message>
        <source>The response is not compressed.</source>
        <translation>Die Antwort ist nicht komprimiert.</translation>
    </message>
    <message>
        <source>The response is an event stream.</source>
        <translation>Die Antwort ist ein Ereignisstrom.</translation>
    </message>
    <message>
        <source>The response&apos;s headers had arrived.</source>
        <translation>Die Header der Antwort waren angekommen.</translation>
    </message>
    <message>
        <source>No response began.</source>
        <translation>Es begann keine Antwort.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate was not the trouble.</source>
        <translation>Am Zertifikat des Servers lag es nicht.</translation>
    </message>
    <message>
        <source>The error is another one.</source>
        <translation>Es ist ein anderer Fehler.</translation>
    </message>
    <message>
        <source>The bad attempts do not differ from the good ones in %1.</source>
        <translation>Die gestörten Versuche unterscheiden sich von den guten nicht in Bezug auf %1.</translation>
    </message>
    <message>
        <source>It shows at one of the host&apos;s addresses, and not at the first.</source>
        <translation>Es tritt bei einer der Adressen des Hosts auf, bei der ersten aber nicht.</translation>
    </message>
    <message>
        <source>It affected %1 of the %2 attempts that reached this phase.</source>
        <translation>Es traf %1 der %2 Versuche, die diese Phase erreichten.</translation>
    </message>
    <message>
        <source>Other attempts went well.</source>
        <translation>Andere Versuche gelangen.</translation>
    </message>
    <message>
        <source>It hits only %1 of the attempts.</source>
        <translation>Es trifft nur %1 der Versuche.</translation>
    </message>
    <message>
        <source>It affects one request in every %1, in rotation, as one bad backend among %1 would.</source>
        <translation>Es trifft reihum eine von %1 Anfragen, wie bei einem defekten unter %1 Backends.</translation>
    </message>
    <message>
        <source>It also hits connections that are new or in steady use.</source>
        <translation>Es trifft auch neue oder ständig genutzte Verbindungen.</translation>
    </message>
    <message>
        <source>It hits new connections.</source>
        <translation>Es trifft neue Verbindungen.</translation>
    </message>
    <message>
        <source>It hits reused connections too.</source>
        <translation>Es trifft auch wiederverwendete Verbindungen.</translation>
    </message>
    <message>
        <source>It also comes when few requests are under way.</source>
        <translation>Es tritt auch auf, wenn nur wenige Anfragen laufen.</translation>
    </message>
    <message>
        <source>The lowest concurrency that reproduced it was %1.</source>
        <translation>Die kleinste Zahl von Aufrufern, mit der es wieder auftrat, war %1.</translation>
    </message>
    <message>
        <source>The request is larger than %1.</source>
        <translation>Die Anfrage ist größer als %1.</translation>
    </message>
    <message>
        <source>The request is smaller than %1.</source>
        <translation>Die Anfrage ist kleiner als %1.</translation>
    </message>
    <message>
        <source>The requests went over HTTP/2.</source>
        <translation>Die Anfragen liefen über HTTP/2.</translation>
    </message>
    <message>
        <source>The requests did not go over HTTP/2.</source>
        <translation>Die Anfragen liefen nicht über HTTP/2.</translation>
    </message>
    <message>
        <source>The address that fails is IPv6.</source>
        <translation>Die scheiternde Adresse ist eine IPv6-Adresse.</translation>
    </message>
    <message>
        <source>The address that fails is IPv4.</source>
        <translation>Die scheiternde Adresse ist eine IPv4-Adresse.</translation>
    </message>
    <message>
        <source>The ClientHello had %1 bytes.</source>
        <translation>Das ClientHello hatte %1 Bytes.</translation>
    </message>
    <message>
        <source>The ClientHello was small.</source>
        <translation>Das ClientHello war klein.</translation>
    </message>
    <message numerus="yes">
        <source>The pool allows %n connection(s).</source>
        <translation>
            <numerusform>Der Pool erlaubt %n Verbindung.</numerusform>
            <numerusform>Der Pool erlaubt %n Verbindungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool has no limit.</source>
        <translation>Der Pool hat kein Limit.</translation>
    </message>
    <message>
        <source>The error comes at once.</source>
        <translation>Der Fehler kommt sofort.</translation>
    </message>
    <message>
        <source>The error comes only after a wait.</source>
        <translation>Der Fehler kommt erst nach einer Wartezeit.</translation>
    </message>
    <message>
        <source>No answer came before the client gave up.</source>
        <translation>Es kam keine Antwort, bevor der Client aufgab.</translation>
    </message>
    <message>
        <source>The answers did come, late.</source>
        <translation>Die Antworten kamen, aber spät.</translation>
    </message>
    <message>
        <source>Each took about %1.</source>
        <translation>Jeder dauerte etwa %1.</translation>
    </message>
    <message>
        <source>They took different times, so no timer ends them.</source>
        <translation>Sie dauerten verschieden lang, also beendet sie kein Timer.</translation>
    </message>
    <message>
        <source>Most ended after %1 to %2, as if a watchdog looked once a second.</source>
        <translation>Die meisten endeten nach %1 bis %2, als prüfte ein Watchdog einmal pro Sekunde.</translation>
    </message>
    <message>
        <source>%1 looks like the value of a setting.</source>
        <translation>%1 sieht nach einem konfigurierten Wert aus.</translation>
    </message>
    <message>
        <source>Connecting took whole seconds, which is when the kernel sends a SYN again.</source>
        <translation>Der Verbindungsaufbau dauerte ganze Sekunden; in diesen Abständen sendet der Kernel ein SYN erneut.</translation>
    </message>
    <message>
        <source>They lose about 200 ms, which is TCP&apos;s shortest retransmission timeout.</source>
        <translation>Sie verlieren etwa 200 ms, das kürzeste Retransmission-Timeout von TCP.</translation>
    </message>
    <message>
        <source>All requests stalled together, and were answered together.</source>
        <translation>Alle Anfragen stockten gleichzeitig und wurden gleichzeitig beantwortet.</translation>
    </message>
    <message>
        <source>The requests did not stall and resume together.</source>
        <translation>Die Anfragen stockten nicht gemeinsam und liefen nicht gemeinsam weiter.</translation>
    </message>
    <message>
        <source>Latency grows with each request.</source>
        <translation>Die Latenz wächst mit jeder Anfrage.</translation>
    </message>
    <message>
        <source>The server&apos;s machine refused the connection.</source>
        <translation>Die Maschine des Servers lehnte die Verbindung ab.</translation>
    </message>
    <message>
        <source>No connection was refused.</source>
        <translation>Keine Verbindung wurde abgelehnt.</translation>
    </message>
    <message>
        <source>One address stayed silent, and the next connected.</source>
        <translation>Eine Adresse blieb stumm, mit der nächsten gelang die Verbindung.</translation>
    </message>
    <message>
        <source>The trouble is not limited to one address.</source>
        <translation>Die Störung beschränkt sich nicht auf eine Adresse.</translation>
    </message>
    <message>
        <source>The time goes to a body that keeps arriving.</source>
        <translation>Die Zeit entfällt auf einen Body, der stetig weiter eintrifft.</translation>
    </message>
    <message>
        <source>The time does not go to transferring the body.</source>
        <translation>Die Zeit entfällt nicht auf die Übertragung des Bodys.</translation>
    </message>
    <message>
        <source>Nothing more came until the limit fired.</source>
        <translation>Es kam nichts mehr, bis das Limit griff.</translation>
    </message>
    <message>
        <source>Nothing succeeded for %1, from %2 UTC.</source>
        <translation>Ab %2 UTC gelang %1 lang nichts.</translation>
    </message>
    <message>
        <source>It never worked during the run.</source>
        <translation>Es funktionierte während des ganzen Laufs nie.</translation>
    </message>
    <message>
        <source>Other attempts succeeded in between.</source>
        <translation>Andere Versuche gelangen zwischendurch.</translation>
    </message>
    <message>
        <source>It hit only the first attempts.</source>
        <translation>Es traf nur die ersten Versuche.</translation>
    </message>
    <message>
        <source>The trouble was not limited to the start of the run.</source>
        <translation>Die Störung beschränkte sich nicht auf den Beginn des Laufs.</translation>
    </message>
    <message>
        <source>It worked at first, and did not recover.</source>
        <translation>Es funktionierte anfangs und erholte sich dann nicht mehr.</translation>
    </message>
    <message>
        <source>It recovered by itself.</source>
        <translation>Es erholte sich von selbst.</translation>
    </message>
    <message>
        <source>It comes about every %1.</source>
        <translation>Es tritt etwa alle %1 auf.</translation>
    </message>
    <message>
        <source>It comes at uneven intervals.</source>
        <translation>Es tritt in ungleichen Abständen auf.</translation>
    </message>
    <message numerus="yes">
        <source>The bad attempts come together, in %n episode(s).</source>
        <translation>
            <numerusform>Die gestörten Versuche treten gehäuft auf, in %n Episode.</numerusform>
            <numerusform>Die gestörten Versuche treten gehäuft auf, in %n Episoden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bad attempts come singly.</source>
        <translation>Die gestörten Versuche treten einzeln auf.</translation>
    </message>
    <message>
        <source>The bad attempts are confined to certain periods.</source>
        <translation>Die gestörten Versuche beschränken sich auf bestimmte Zeiträume.</translation>
    </message>
    <message>
        <source>Nothing about their connections, sizes or headers sets the bad attempts apart.</source>
        <translation>Die gestörten Versuche fallen weder durch Verbindungen noch durch Größen oder Header auf.</translation>
    </message>
    <message>
        <source>The server answered other requests in the meantime.</source>
        <translation>Der Server beantwortete währenddessen andere Anfragen.</translation>
    </message>
    <message>
        <source>The server answered nothing else in the meantime.</source>
        <translation>Der Server beantwortete währenddessen nichts anderes.</translation>
    </message>
    <message numerus="yes">
        <source>The server works on about %n request(s) at once.</source>
        <translation>
            <numerusform>Der Server bearbeitet etwa %n Anfrage gleichzeitig.</numerusform>
            <numerusform>Der Server bearbeitet etwa %n Anfragen gleichzeitig.</numerusform>
        </translation>
    </message>
    <message>
        <source>A request takes far less than the time between two answers, so the server is idle while requests wait.</source>
        <translation>Eine Anfrage dauert weit kürzer als der Abstand zweier Antworten; der Server ist also untätig, während Anfragen warten.</translation>
    </message>
    <message>
        <source>The trouble returned when the change was undone, and went away when it was applied again.</source>
        <translation>Ohne die Änderung kam die Störung zurück, mit ihr verschwand sie wieder.</translation>
    </message>
    <message>
        <source>That is the time by which Linux delays an ACK. Check that the server sets TCP_NODELAY.</source>
        <translation>Um diese Zeit verzögert Linux ein ACK. Prüfen Sie, ob der Server TCP_NODELAY setzt.</translation>
    </message>
    <message>
        <source>Some attempts take about 200 ms longer than the rest.</source>
        <translation>Manche Versuche dauern etwa 200 ms länger als die übrigen.</translation>
    </message>
    <message>
        <source>That is the time after which TCP sends a lost packet again. Check the path for loss.</source>
        <translation>Nach dieser Zeit sendet TCP ein verlorenes Paket erneut. Prüfen Sie den Pfad auf Paketverlust.</translation>
    </message>
    <message>
        <source>A step in the server that takes as long would look the same.</source>
        <translation>Ein ebenso langer Schritt im Server sähe genauso aus.</translation>
    </message>
    <message>
        <source>The server paused %1 times, for about %2 each.</source>
        <translation>Der Server pausierte %1-mal, jeweils etwa %2.</translation>
    </message>
    <message>
        <source>Send less, or have the limit raised. Retries only add to the load.</source>
        <translation>Senden Sie weniger oder lassen Sie das Limit erhöhen. Wiederholungen erhöhen nur die Last.</translation>
    </message>
    <message numerus="yes">
        <source>Open at most %n connection(s)</source>
        <translation>
            <numerusform>Höchstens %n Verbindung öffnen</numerusform>
            <numerusform>Höchstens %n Verbindungen öffnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Connections are dead after being idle for %1, and we still use them.</source>
        <translation>Verbindungen sind nach %1 Leerlauf tot, und wir verwenden sie trotzdem.</translation>
    </message>
    <message>
        <source>Most connections survived being idle that long, so it may be a race, or affect only some of the servers.</source>
        <translation>Die meisten Verbindungen überstanden so langen Leerlauf; es kann also eine Race Condition sein oder nur einige Server betreffen.</translation>
    </message>
    <message>
        <source>Look for a limit on the requests of one connection. The server should send Connection: close with its last response.</source>
        <translation>Suchen Sie nach einem Limit für die Anfragen pro Verbindung. Der Server sollte mit seiner letzten Antwort Connection: close senden.</translation>
    </message>
    <message>
        <source>A load balancer may have tied those connections to one bad backend.</source>
        <translation>Ein Load Balancer hat diese Verbindungen vielleicht an ein defektes Backend gebunden.</translation>
    </message>
    <message>
        <source>This fits as well: %1</source>
        <translation>Das passt ebenfalls: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n attempt(s)</source>
        <translation>
            <numerusform>%1 von %n Versuch</numerusform>
            <numerusform>%1 von %n Versuchen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 hung in the %2 phase, and were given up after %3.</source>
        <translation>%1 hingen in der Phase %2 und wurden nach %3 aufgegeben.</translation>
    </message>
    <message>
        <source>%1 were slow in the %2 phase, and took about %3.</source>
        <translation>%1 waren in der Phase %2 langsam und dauerten etwa %3.</translation>
    </message>
    <message>
        <source>%1 failed after about %2: %3.</source>
        <translation>%1 scheiterten nach etwa %2: %3.</translation>
    </message>
    <message>
        <source>The trouble comes when a connection has been idle for %1.</source>
        <translation>Die Störung tritt auf, wenn eine Verbindung %1 lang untätig war.</translation>
    </message>
    <message>
        <source>The trouble comes the first time that a connection is used after being idle.</source>
        <translation>Die Störung tritt bei der ersten Nutzung einer Verbindung nach dem Leerlauf auf.</translation>
    </message>
    <message>
        <source>The trouble comes only on reused connections.</source>
        <translation>Die Störung tritt nur auf wiederverwendeten Verbindungen auf.</translation>
    </message>
    <message>
        <source>Some new connections fail from the start, while others work.</source>
        <translation>Manche neuen Verbindungen scheitern von Anfang an, andere funktionieren.</translation>
    </message>
    <message numerus="yes">
        <source>The trouble comes with more than %n request(s) at once.</source>
        <translation>
            <numerusform>Die Störung tritt bei mehr als %n gleichzeitigen Anfrage auf.</numerusform>
            <numerusform>Die Störung tritt bei mehr als %n gleichzeitigen Anfragen auf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The server serves %n connection(s), and no more while those stay open.</source>
        <translation>
            <numerusform>Der Server bedient %n Verbindung und keine weitere, solange diese offen bleibt.</numerusform>
            <numerusform>Der Server bedient %n Verbindungen und keine weiteren, solange diese offen bleiben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The slow replies are confined to %n connection(s), while others are fast.</source>
        <translation>
            <numerusform>Die langsamen Antworten beschränken sich auf %n Verbindung, andere sind schnell.</numerusform>
            <numerusform>Die langsamen Antworten beschränken sich auf %n Verbindungen, andere sind schnell.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The failures are confined to %n connection(s), while others succeed.</source>
        <translation>
            <numerusform>Die Fehlschläge beschränken sich auf %n Verbindung, andere funktionieren.</numerusform>
            <numerusform>Die Fehlschläge beschränken sich auf %n Verbindungen, andere funktionieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trouble comes about once in %1 requests, whatever their connection.</source>
        <translation>Die Störung tritt etwa einmal pro %1 Anfragen auf, unabhängig von der Verbindung.</translation>
    </message>
    <message>
        <source>First attempts fail, and their retries do not.</source>
        <translation>Erste Versuche scheitern, ihre Wiederholungen nicht.</translation>
    </message>
    <message>
        <source>their connections&apos; idle time</source>
        <translation>die Leerlaufzeit ihrer Verbindungen</translation>
    </message>
    <message>
        <source>their request number on a connection</source>
        <translation>ihre Anfragenummer auf einer Verbindung</translation>
    </message>
    <message>
        <source>their connections&apos; age</source>
        <translation>das Alter ihrer Verbindungen</translation>
    </message>
    <message>
        <source>the number of requests under way</source>
        <translation>die Zahl laufender Anfragen</translation>
    </message>
    <message>
        <source>the number of open connections</source>
        <translation>die Zahl offener Verbindungen</translation>
    </message>
    <message>
        <source>the rate of requests</source>
        <translation>die Anfragerate</translation>
    </message>
    <message>
        <source>their address, connection, size or headers</source>
        <translation>Adresse, Verbindung, Größe oder Header</translation>
    </message>
    <message>
        <source>their place in the run</source>
        <translation>ihre Position im Lauf</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) were refused.</source>
        <translation>
            <numerusform>%n Versuch wurde abgelehnt.</numerusform>
            <numerusform>%n Versuche wurden abgelehnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 such attempts went wrong, against %3 of %4 others.</source>
        <translation>%1 von %2 solchen Versuchen gingen schief, gegenüber %3 von %4 anderen.</translation>
    </message>
    <message>
        <source>Changed back</source>
        <translation>Änderung zurückgenommen</translation>
    </message>
    <message>
        <source>Trial %1: %2 (%3 of at most %4 requests sent)</source>
        <translation>Probe %1: %2 (%3 von höchstens %4 Anfragen gesendet)</translation>
    </message>
    <message>
        <source>It is too rare for a trial.</source>
        <translation>Es ist zu selten für eine Probe.</translation>
    </message>
    <message>
        <source>To catch more of it, run with load.duration=forever and load.stop_after_failures=10.</source>
        <translation>Um mehr Fälle zu erfassen, führen Sie es mit load.duration=forever und load.stop_after_failures=10 aus.</translation>
    </message>
    <message>
        <source>One change on the client removes the trouble: %1.</source>
        <translation>Eine Änderung am Client behebt die Störung: %1.</translation>
    </message>
    <message>
        <source>Nothing hangs: the response is still arriving when one of the client&apos;s own timeouts ends it.</source>
        <translation>Nichts hängt: Die Antwort trifft noch ein, als ein Timeout des Clients selbst sie beendet.</translation>
    </message>
    <message>
        <source>The trouble then went away by itself, so no change can be credited.</source>
        <translation>Die Störung verschwand dann von selbst, daher lässt sich das keiner Änderung zuschreiben.</translation>
    </message>
    <message>
        <source>The trials were stopped.</source>
        <translation>Die Proben wurden gestoppt.</translation>
    </message>
    <message>
        <source>The server asks for a pause of %1, so no more requests were sent.</source>
        <translation>Der Server verlangt eine Pause von %1, daher wurde nichts mehr gesendet.</translation>
    </message>
    <message>
        <source>No load level was shown to stay within the server&apos;s rate limit.</source>
        <translation>Für keine Laststufe ließ sich zeigen, dass sie das Ratenlimit des Servers einhält.</translation>
    </message>
    <message>
        <source>The trouble goes away with one caller. That shows that load brings it on, and is no fix.</source>
        <translation>Mit einem einzigen Aufrufer verschwindet die Störung. Das zeigt, dass Last sie auslöst, ist aber keine Abhilfe.</translation>
    </message>
    <message>
        <source>No change was seen to remove the trouble, but not all could be judged.</source>
        <translation>Keine Änderung behob die Störung erkennbar, aber nicht alle ließen sich beurteilen.</translation>
    </message>
    <message>
        <source>None of the changes that were tried on the client removes the trouble.</source>
        <translation>Keine der am Client erprobten Änderungen behebt die Störung.</translation>
    </message>
    <message>
        <source>Every answer takes a second or more. If that is the trouble, the causes below fit it.</source>
        <translation>Jede Antwort dauert mindestens eine Sekunde. Wenn das die Störung ist, passen die folgenden Ursachen dazu.</translation>
    </message>
    <message>
        <source>A response timeout of %1</source>
        <translation>Ein Antwort-Timeout von %1</translation>
    </message>
    <message>
        <source>A new HTTP/1.1 connection for each call, with no keepalive</source>
        <translation>Eine neue HTTP/1.1-Verbindung pro Aufruf, ohne Keepalive</translation>
    </message>
    <message>
        <source>A ClientHello as large as a browser&apos;s</source>
        <translation>Ein ClientHello, so groß wie das eines Browsers</translation>
    </message>
    <message>
        <source>A request that is 2 KB larger</source>
        <translation>Eine um 2 KB größere Anfrage</translation>
    </message>
    <message>
        <source>%1 callers</source>
        <translation>%1 Aufrufer</translation>
    </message>
    <message>
        <source>A small ClientHello</source>
        <translation>Ein kleines ClientHello</translation>
    </message>
    <message>
        <source>The request without padding</source>
        <translation>Die Anfrage ohne Füllbytes</translation>
    </message>
    <message>
        <source>Quick ACKs</source>
        <translation>Sofortige ACKs</translation>
    </message>
    <message>
        <source>TCP keepalive every second</source>
        <translation>TCP-Keepalive jede Sekunde</translation>
    </message>
    <message>
        <source>Probes during a stall</source>
        <translation>Keepalive-Proben beim Stocken</translation>
    </message>
    <message>
        <source>A fixed address, with no DNS</source>
        <translation>Eine feste Adresse, ohne DNS</translation>
    </message>
    <message>
        <source>The evidence does not single out a cause.</source>
        <translation>Die Belege weisen auf keine eindeutige Ursache.</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Bad calls</source>
        <translation>Gestörte Aufrufe</translation>
    </message>
    <message>
        <source>What that shows</source>
        <translation>Was das zeigt</translation>
    </message>
    <message>
        <source>Nothing went wrong</source>
        <translation>Nichts ging schief</translation>
    </message>
    <message>
        <source>This does not help</source>
        <translation>Das hilft nicht</translation>
    </message>
    <message>
        <source>This helped</source>
        <translation>Das half</translation>
    </message>
    <message>
        <source>This removes the trouble</source>
        <translation>Das behebt die Störung</translation>
    </message>
    <message>
        <source>The trouble had gone by itself</source>
        <translation>Die Störung war von selbst verschwunden</translation>
    </message>
    <message>
        <source>Too few calls to tell</source>
        <translation>Zu wenige Aufrufe für eine Aussage</translation>
    </message>
    <message>
        <source>probes are answered</source>
        <translation>Keepalive-Proben werden beantwortet</translation>
    </message>
    <message>
        <source>probes go unanswered</source>
        <translation>Keepalive-Proben bleiben unbeantwortet</translation>
    </message>
    <message>
        <source>a PING is answered</source>
        <translation>ein PING wird beantwortet</translation>
    </message>
    <message>
        <source>a PING goes unanswered</source>
        <translation>ein PING bleibt unbeantwortet</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Pad the ClientHello to</source>
        <translation>ClientHello auffüllen auf</translation>
    </message>
    <message>
        <source>Pad the ClientHello to at least this many bytes. With a post-quantum key it has about 1800.</source>
        <translation>Das ClientHello auf mindestens so viele Bytes auffüllen. Mit einem Post-Quanten-Schlüssel hat es etwa 1800.</translation>
    </message>
    <message>
        <source>Probe stalls</source>
        <translation>Beim Stocken prüfen</translation>
    </message>
    <message>
        <source>After 1 s of silence, send TCP keepalive probes and an HTTP/2 PING. They tell a dead path from a slow server, and can hide a NAT&apos;s timeout.</source>
        <translation>Nach 1 s Stille TCP-Keepalive-Proben und einen HTTP/2-PING senden. Sie unterscheiden einen toten Pfad von einem langsamen Server und können ein NAT-Timeout verdecken.</translation>
    </message>
    <message>
        <source>Acknowledge what arrives at once, instead of up to 40 ms later (Linux).</source>
        <translation>Eintreffende Daten sofort bestätigen statt bis zu 40 ms später (Linux).</translation>
    </message>
    <message>
        <source>Largest TCP segment</source>
        <translation>Größtes TCP-Segment</translation>
    </message>
    <message>
        <source>Send, and ask the server to send, TCP segments of at most this many bytes.</source>
        <translation>TCP-Segmente von höchstens so vielen Bytes senden und dasselbe vom Server verlangen.</translation>
    </message>
    <message>
        <source>The first event took at most %1; the value adds a safety margin. Pings do not reset this timeout.</source>
        <translation>Das erste Ereignis brauchte höchstens %1; der Wert enthält einen Sicherheitszuschlag. Pings setzen dieses Timeout nicht zurück.</translation>
    </message>
    <message>
        <source>The longest gap in a healthy stream was %1; the value adds a safety margin.</source>
        <translation>Die längste Pause in einem intakten Stream war %1; der Wert enthält einen Sicherheitszuschlag.</translation>
    </message>
    <message>
        <source>%1 would catch a stalled stream, but use it only if the request is not retried after that timeout. %2</source>
        <translation>%1 würde einen stockenden Stream erkennen; verwenden Sie es aber nur, wenn die Anfrage nach diesem Timeout nicht wiederholt wird. %2</translation>
    </message>
    <message>
        <source>Retry a stream only if you can throw away what it has sent: it starts again from its beginning, and may be billed again. A model that reasons may pause for far longer than these did.</source>
        <translation>Wiederholen Sie einen Stream nur, wenn Sie das bisher Gesendete verwerfen können: Er beginnt von vorn und wird womöglich erneut berechnet. Ein Reasoning-Modell kann weit länger pausieren als diese Streams.</translation>
    </message>
    <message>
        <source>too few streams to judge: there were %1, and %2 are needed</source>
        <translation>zu wenige Streams für ein Urteil: %1, nötig sind %2</translation>
    </message>
    <message numerus="yes">
        <source>%n stream(s) ended before any event</source>
        <translation>
            <numerusform>%n Stream endete vor dem ersten Ereignis</numerusform>
            <numerusform>%n Streams endeten vor dem ersten Ereignis</numerusform>
        </translation>
    </message>
    <message>
        <source>some streams were not kept; raise load.disk_budget</source>
        <translation>einige Streams wurden nicht aufbewahrt; erhöhen Sie load.disk_budget</translation>
    </message>
    <message>
        <source>Pings reset a read timeout. If an event should have come, limit the wait for it with timeouts.first_event.</source>
        <translation>Pings setzen ein Lese-Timeout zurück. Wenn ein Ereignis hätte kommen sollen, begrenzen Sie das Warten darauf mit timeouts.first_event.</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) came in %1, and it was still flowing when the limit fired.</source>
        <translation>
            <numerusform>%n Ereignis kam in %1, und der Stream lief noch, als das Limit griff.</numerusform>
            <numerusform>%n Ereignisse kamen in %1, und der Stream lief noch, als das Limit griff.</numerusform>
        </translation>
    </message>
    <message>
        <source>Do not limit a stream&apos;s whole time. If its events should keep coming, limit their gaps with timeouts.event_gap.</source>
        <translation>Begrenzen Sie nicht die Gesamtdauer eines Streams. Sollen seine Ereignisse stetig kommen, begrenzen Sie die Pausen mit timeouts.event_gap.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n stream(s)</source>
        <translation>
            <numerusform>%1 von %n Stream</numerusform>
            <numerusform>%1 von %n Streams</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sent no event in %2.</source>
        <translation>%1: kein Ereignis innerhalb von %2.</translation>
    </message>
    <message>
        <source>%1 stalled, for up to %2.</source>
        <translation>%1: Stocken von bis zu %2.</translation>
    </message>
    <message numerus="yes">
        <source>The longest stall came after %n event(s).</source>
        <translation>
            <numerusform>Das längste Stocken kam nach %n Ereignis.</numerusform>
            <numerusform>Das längste Stocken kam nach %n Ereignissen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Events are usually about %1 apart.</source>
        <translation>Ereignisse liegen meist etwa %1 auseinander.</translation>
    </message>
    <message numerus="yes">
        <source>%n ping(s) came meanwhile, and pings restart a read timeout.</source>
        <translation>
            <numerusform>Währenddessen kam %n Ping, und Pings starten ein Lese-Timeout neu.</numerusform>
            <numerusform>Währenddessen kamen %n Pings, und Pings starten ein Lese-Timeout neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Limit the wait for an event, with timeouts.first_event and timeouts.event_gap. A retry starts the stream again, and may be billed again.</source>
        <translation>Begrenzen Sie das Warten auf ein Ereignis mit timeouts.first_event und timeouts.event_gap. Eine Wiederholung startet den Stream neu und wird womöglich erneut berechnet.</translation>
    </message>
    <message>
        <source>The server may simply have had no event to send.</source>
        <translation>Vielleicht hatte der Server nur kein Ereignis zu senden.</translation>
    </message>
    <message>
        <source>Give up after %1 with no event</source>
        <translation>Nach %1 ohne Ereignis aufgeben</translation>
    </message>
    <message>
        <source>The stream&apos;s events arrive in a few large batches.</source>
        <translation>Die Ereignisse des Streams kommen in wenigen großen Schüben an.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing came for %1, and then %2 events in %n batch(es).</source>
        <translation>
            <numerusform>%1 lang kam nichts, dann kamen %2 Ereignisse in %n Schub.</numerusform>
            <numerusform>%1 lang kam nichts, dann kamen %2 Ereignisse in %n Schüben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n response(s) had status %1, and an error inside.</source>
        <translation>
            <numerusform>%n Antwort hatte Status %1 und enthielt einen Fehler.</numerusform>
            <numerusform>%n Antworten hatten Status %1 und enthielten einen Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>A client that looks only at the status takes this for a success, and does not retry. Look for the error in the body.</source>
        <translation>Ein Client, der nur auf den Status sieht, hält das für einen Erfolg und wiederholt nicht. Suchen Sie den Fehler im Body.</translation>
    </message>
    <message numerus="yes">
        <source>%n stream(s) ended without an error, and without the last event.</source>
        <translation>
            <numerusform>%n Stream endete ohne Fehler und ohne das letzte Ereignis.</numerusform>
            <numerusform>%n Streams endeten ohne Fehler und ohne das letzte Ereignis.</numerusform>
        </translation>
    </message>
    <message>
        <source>Most clients take that for a whole answer. After the loop, check that the last event came.</source>
        <translation>Die meisten Clients halten das für eine vollständige Antwort. Prüfen Sie nach der Schleife, ob das letzte Ereignis kam.</translation>
    </message>
    <message>
        <source>No pings came.</source>
        <translation>Es kamen keine Pings.</translation>
    </message>
    <message>
        <source>It hits about one request in %1.</source>
        <translation>Es trifft etwa eine von %1 Anfragen.</translation>
    </message>
    <message>
        <source>Each connection that was opened afterwards worked at once.</source>
        <translation>Jede danach geöffnete Verbindung funktionierte sofort.</translation>
    </message>
    <message>
        <source>It comes only after a wait.</source>
        <translation>Es tritt erst nach einer Wartezeit auf.</translation>
    </message>
    <message>
        <source>Many of the attempts that succeeded took nearly as long.</source>
        <translation>Viele der gelungenen Versuche dauerten fast ebenso lange.</translation>
    </message>
    <message>
        <source>The attempts that succeeded were far quicker.</source>
        <translation>Die gelungenen Versuche waren weit schneller.</translation>
    </message>
    <message>
        <source>The time is lost in the %1 phase.</source>
        <translation>Die Zeit geht in der Phase %1 verloren.</translation>
    </message>
    <message>
        <source>The delay is not a whole number of seconds, which a DNS resolver&apos;s timeout would be.</source>
        <translation>Die Verzögerung beträgt keine ganze Zahl von Sekunden, wie es bei einem Resolver-Timeout der Fall wäre.</translation>
    </message>
    <message>
        <source>The round trip to the server&apos;s machine grew as well, which its program cannot cause.</source>
        <translation>Auch die Umlaufzeit zur Maschine des Servers stieg, was sein Programm nicht verursachen kann.</translation>
    </message>
    <message>
        <source>The round trip to the server&apos;s machine did not grow.</source>
        <translation>Die Umlaufzeit zur Maschine des Servers stieg nicht.</translation>
    </message>
    <message>
        <source>The request is a write.</source>
        <translation>Die Anfrage ist ein Schreibzugriff.</translation>
    </message>
    <message>
        <source>Most new connections went well in a trial.</source>
        <translation>In einer Probe funktionierten die meisten neuen Verbindungen.</translation>
    </message>
    <message>
        <source>It came again in a later trial.</source>
        <translation>Es trat in einer späteren Probe wieder auf.</translation>
    </message>
    <message>
        <source>error inside</source>
        <translation>enthält Fehler</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>unvollständig</translation>
    </message>
    <message>
        <source>First event p%1</source>
        <translation>Erstes Ereignis p%1</translation>
    </message>
    <message>
        <source>Longest gap p%1</source>
        <translation>Längste Pause p%1</translation>
    </message>
    <message>
        <source>A stream that only pings</source>
        <translation>Ein Stream, der nur Pings sendet</translation>
    </message>
    <message>
        <source>Half a stream</source>
        <translation>Ein halber Stream</translation>
    </message>
    <message>
        <source>It did not notice within %1 that a stream had stalled while pings went on.</source>
        <translation>Es bemerkte innerhalb von %1 nicht, dass ein Stream stockte, während die Pings weiterliefen.</translation>
    </message>
    <message>
        <source>Pings restart a read timeout. Limit the time between two events in your own loop.</source>
        <translation>Pings starten ein Lese-Timeout neu. Begrenzen Sie die Zeit zwischen zwei Ereignissen in Ihrer eigenen Schleife.</translation>
    </message>
    <message>
        <source>It treats an incomplete stream as complete: a stream ended without its last event, and the program exited with 0.</source>
        <translation>Es hält einen unvollständigen Stream für vollständig: Ein Stream endete ohne sein letztes Ereignis, und das Programm beendete sich mit 0.</translation>
    </message>
    <message>
        <source>After the loop, check that the last event came: finish_reason, message_stop or the like.</source>
        <translation>Prüfen Sie nach der Schleife, ob das letzte Ereignis kam: finish_reason, message_stop oder Ähnliches.</translation>
    </message>
    <message>
        <source>It may have noticed, and only logged that.</source>
        <translation>Vielleicht hat es das bemerkt und nur protokolliert.</translation>
    </message>
    <message>
        <source>Accepts an incomplete stream</source>
        <translation>Akzeptiert unvollständigen Stream</translation>
    </message>
    <message>
        <source>Idle for 6.5 s, with no keepalive</source>
        <translation>6,5 s Leerlauf, ohne Keepalive</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s)</source>
        <translation>
            <numerusform>%n Ereignis</numerusform>
            <numerusform>%n Ereignisse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ping(s)</source>
        <translation>
            <numerusform>%n Ping</numerusform>
            <numerusform>%n Pings</numerusform>
        </translation>
    </message>
    <message>
        <source>first event after %1</source>
        <translation>erstes Ereignis nach %1</translation>
    </message>
    <message>
        <source>longest gap %1</source>
        <translation>längste Pause %1</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>vollständig</translation>
    </message>
    <message>
        <source>ended with an error</source>
        <translation>mit Fehler beendet</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>abgeschnitten</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Stream</translation>
    </message>
    <message>
        <source>gRPC status</source>
        <translation>gRPC-Status</translation>
    </message>
    <message>
        <source>gRPC deadline</source>
        <translation>gRPC-Deadline</translation>
    </message>
    <message>
        <source>it must not be more than the tokens</source>
        <translation>der Wert darf die Zahl der Tokens nicht übersteigen</translation>
    </message>
    <message>
        <source>Last event</source>
        <translation>Letztes Ereignis</translation>
    </message>
    <message>
        <source>The name of the event that ends a whole stream, or text in its data. It is known for the usual LLM APIs.</source>
        <translation>Der Name des Ereignisses, das einen vollständigen Stream beendet, oder Text in seinen Daten. Für die üblichen LLM-APIs ist es bekannt.</translation>
    </message>
    <message>
        <source>Wait for the first event</source>
        <translation>Warten auf das erste Ereignis</translation>
    </message>
    <message>
        <source>The longest time from the end of the request to a stream&apos;s first event. Pings do not count.</source>
        <translation>Die längste Zeit vom Ende der Anfrage bis zum ersten Ereignis eines Streams. Pings zählen nicht.</translation>
    </message>
    <message>
        <source>Gap between events</source>
        <translation>Pause zwischen Ereignissen</translation>
    </message>
    <message>
        <source>The longest time between two events of a stream. Pings do not restart it.</source>
        <translation>Die längste Zeit zwischen zwei Ereignissen eines Streams. Pings starten sie nicht neu.</translation>
    </message>
    <message>
        <source>Obey the SDKs&apos; headers</source>
        <translation>Header der SDKs beachten</translation>
    </message>
    <message>
        <source>Obey retry-after-ms and x-should-retry, as the OpenAI and Anthropic SDKs do.</source>
        <translation>retry-after-ms und x-should-retry beachten, wie es die SDKs von OpenAI und Anthropic tun.</translation>
    </message>
    <message>
        <source>Retry a stream that has begun</source>
        <translation>Begonnenen Stream wiederholen</translation>
    </message>
    <message>
        <source>Retry a stream that fails after its headers. It starts again from its beginning, and may be billed again.</source>
        <translation>Einen Stream wiederholen, der nach seinen Headern scheitert. Er beginnt von vorn und wird womöglich erneut berechnet.</translation>
    </message>
    <message>
        <source>The gRPC response ended with no grpc-status</source>
        <translation>Die gRPC-Antwort endete ohne grpc-status</translation>
    </message>
    <message>
        <source>The server answered gRPC status %1</source>
        <translation>Der Server antwortete mit gRPC-Status %1</translation>
    </message>
    <message>
        <source>The body of the 200 is an error: %1</source>
        <translation>Der Body der 200-Antwort ist ein Fehler: %1</translation>
    </message>
    <message>
        <source>The GraphQL reply has errors and no data: %1</source>
        <translation>Die GraphQL-Antwort enthält Fehler und keine Daten: %1</translation>
    </message>
    <message>
        <source>The client&apos;s gRPC deadline of %1 passed</source>
        <translation>Die gRPC-Deadline des Clients von %1 lief ab</translation>
    </message>
    <message>
        <source>The stream ended with an error event: %1</source>
        <translation>Der Stream endete mit einem Fehlerereignis: %1</translation>
    </message>
    <message numerus="yes">
        <source>The stream ended cleanly after %n event(s), without its last</source>
        <translation>
            <numerusform>Der Stream endete nach %n Ereignis regulär, aber ohne sein letztes</numerusform>
            <numerusform>Der Stream endete nach %n Ereignissen regulär, aber ohne sein letztes</numerusform>
        </translation>
    </message>
    <message>
        <source>No event within %1</source>
        <translation>Kein Ereignis innerhalb von %1</translation>
    </message>
    <message>
        <source>No further event within %1</source>
        <translation>Kein weiteres Ereignis innerhalb von %1</translation>
    </message>
    <message>
        <source>The client</source>
        <translation>Der Client</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>Das Netz</translation>
    </message>
    <message>
        <source>A proxy or balancer</source>
        <translation>Ein Proxy oder Load Balancer</translation>
    </message>
    <message>
        <source>The server</source>
        <translation>Der Server</translation>
    </message>
    <message>
        <source>Behind the server</source>
        <translation>Hinter dem Server</translation>
    </message>
    <message>
        <source>The name server never answers the IPv6 (AAAA) query, and the resolver waits for it.</source>
        <translation>Der Nameserver beantwortet die IPv6-Abfrage (AAAA) nie, und der Resolver wartet darauf.</translation>
    </message>
    <message>
        <source>The A query is answered at once, and the AAAA query times out.</source>
        <translation>Die A-Abfrage wird sofort beantwortet, die AAAA-Abfrage läuft ins Timeout.</translation>
    </message>
    <message>
        <source>Have the name server or firewall answer AAAA queries. Until then, have the client ask for IPv4 only.</source>
        <translation>Lassen Sie Nameserver oder Firewall AAAA-Abfragen beantworten. Bis dahin sollte der Client nur IPv4 abfragen.</translation>
    </message>
    <message>
        <source>The server&apos;s listen queue overflows in bursts, so its kernel drops new connections until they try again.</source>
        <translation>Die Listen-Queue des Servers läuft bei Lastspitzen über, sodass sein Kernel neue Verbindungen verwirft, bis sie es erneut versuchen.</translation>
    </message>
    <message>
        <source>Run this on the server. Send-Q is the size of the queue, and the counter rises with each burst.</source>
        <translation>Führen Sie dies auf dem Server aus. Send-Q ist die Größe der Queue, und der Zähler steigt mit jeder Lastspitze.</translation>
    </message>
    <message>
        <source>On the server: raise the listen backlog and net.core.somaxconn, and accept connections faster. On the client: reuse connections.</source>
        <translation>Auf dem Server: Erhöhen Sie Listen-Backlog und net.core.somaxconn und nehmen Sie Verbindungen schneller an. Im Client: Verwenden Sie Verbindungen wieder.</translation>
    </message>
    <message>
        <source>One backend behind the balancer is broken or slow, and still gets its share of requests.</source>
        <translation>Ein Backend hinter dem Load Balancer ist defekt oder langsam und bekommt weiter seinen Anteil der Anfragen.</translation>
    </message>
    <message>
        <source>Take that backend out of rotation, and give the balancer a health check that would have noticed.</source>
        <translation>Nehmen Sie dieses Backend aus der Verteilung und geben Sie dem Load Balancer einen Health-Check, der das bemerkt hätte.</translation>
    </message>
    <message>
        <source>The server, or one of several, shows a certificate that is expired, for another name, or from an unknown issuer.</source>
        <translation>Der Server, oder einer von mehreren, zeigt ein Zertifikat, das abgelaufen ist, für einen anderen Namen gilt oder von einem unbekannten Aussteller stammt.</translation>
    </message>
    <message>
        <source>Repeat it a few times, and compare the dates, the names and the chain.</source>
        <translation>Wiederholen Sie es einige Male und vergleichen Sie Gültigkeit, Namen und Kette.</translation>
    </message>
    <message>
        <source>Install the right certificate, with its full chain, on every server. For a private CA, set tls.ca_file.</source>
        <translation>Installieren Sie auf jedem Server das richtige Zertifikat mit vollständiger Kette. Setzen Sie für eine private CA tls.ca_file.</translation>
    </message>
    <message>
        <source>The server frames its response wrongly, so the client cannot tell where it ends.</source>
        <translation>Das Framing der Serverantwort ist falsch, sodass der Client ihr Ende nicht erkennt.</translation>
    </message>
    <message>
        <source>Compare the bytes that come with Content-Length, or with the last chunk.</source>
        <translation>Vergleichen Sie die empfangenen Bytes mit Content-Length oder mit dem letzten Chunk.</translation>
    </message>
    <message>
        <source>On the server: count bytes and not characters, set the length after compression, or let the framework frame the response.</source>
        <translation>Auf dem Server: Zählen Sie Bytes statt Zeichen, setzen Sie die Länge nach der Komprimierung oder überlassen Sie das Framing dem Framework.</translation>
    </message>
    <message>
        <source>The response arrives slowly, because a link, a rate limit or a small socket buffer limits the bandwidth.</source>
        <translation>Die Antwort kommt langsam an, weil eine Leitung, ein Ratenlimit oder ein kleiner Socket-Puffer die Bandbreite begrenzt.</translation>
    </message>
    <message>
        <source>The speed is about the same on each try.</source>
        <translation>Die Geschwindigkeit ist bei jedem Versuch etwa gleich.</translation>
    </message>
    <message>
        <source>Raise the limit, leave socket buffers to the kernel, or send less. On the client: limit the silence within a body, and not its total time.</source>
        <translation>Erhöhen Sie das Limit, überlassen Sie Socket-Puffer dem Kernel oder senden Sie weniger. Im Client: Begrenzen Sie die Stille innerhalb eines Bodys, nicht seine Gesamtdauer.</translation>
    </message>
    <message>
        <source>The server does the TLS handshake in its only accepting thread, so one slow client holds up all new connections.</source>
        <translation>Der Server führt den TLS-Handshake in seinem einzigen Accept-Thread aus, sodass ein langsamer Client alle neuen Verbindungen aufhält.</translation>
    </message>
    <message>
        <source>Open a connection that sends nothing, with nc. Other new connections then stall, while open ones keep working.</source>
        <translation>Öffnen Sie mit nc eine Verbindung, die nichts sendet. Andere neue Verbindungen stocken dann, während offene weiter funktionieren.</translation>
    </message>
    <message>
        <source>Do the handshake in the worker, with a timeout, or put a proxy in front that ends TLS.</source>
        <translation>Führen Sie den Handshake mit Timeout im Worker aus oder schalten Sie einen Proxy vor, der TLS terminiert.</translation>
    </message>
    <message>
        <source>One request&apos;s synchronous work blocks the server&apos;s event loop, and all others wait for it.</source>
        <translation>Die synchrone Arbeit einer Anfrage blockiert die Event-Loop des Servers, und alle anderen warten darauf.</translation>
    </message>
    <message>
        <source>Log the event loop&apos;s delay: monitorEventLoopDelay in Node.js, or the debug mode of asyncio.</source>
        <translation>Protokollieren Sie die Verzögerung der Event-Loop: monitorEventLoopDelay in Node.js oder der Debug-Modus von asyncio.</translation>
    </message>
    <message>
        <source>Move the blocking call or the heavy computation to a thread or another process.</source>
        <translation>Verlagern Sie den blockierenden Aufruf oder die aufwendige Berechnung in einen Thread oder einen anderen Prozess.</translation>
    </message>
    <message>
        <source>A proxy or the server refuses a request of this size.</source>
        <translation>Ein Proxy oder der Server lehnt eine Anfrage dieser Größe ab.</translation>
    </message>
    <message>
        <source>Look for client_max_body_size in nginx, which is 1 MB by default, or the framework&apos;s limit on bodies.</source>
        <translation>Prüfen Sie client_max_body_size in nginx (standardmäßig 1 MB) oder das Body-Limit des Frameworks.</translation>
    </message>
    <message>
        <source>Raise the limit on every hop, or upload in parts.</source>
        <translation>Erhöhen Sie das Limit auf jedem Hop oder laden Sie in Teilen hoch.</translation>
    </message>
    <message>
        <source>The handler begins its response and stops in the middle, without ending it.</source>
        <translation>Der Handler beginnt seine Antwort und hört mittendrin auf, ohne sie zu beenden.</translation>
    </message>
    <message>
        <source>The headers and part of the body come. Look in the server&apos;s log for an error at that time.</source>
        <translation>Die Header und ein Teil des Bodys kommen an. Suchen Sie im Log des Servers nach einem Fehler zu dieser Zeit.</translation>
    </message>
    <message>
        <source>On the server: end or close the response on every error path. On the client: limit the silence within a body.</source>
        <translation>Auf dem Server: Beenden oder schließen Sie die Antwort in jedem Fehlerpfad. Im Client: Begrenzen Sie die Stille innerhalb eines Bodys.</translation>
    </message>
    <message>
        <source>A cache entry expires, and the requests that miss it all wait while it is rebuilt.</source>
        <translation>Ein Cache-Eintrag läuft ab, und alle Anfragen mit Cache-Miss warten, bis er neu aufgebaut ist.</translation>
    </message>
    <message>
        <source>Compare the interval between the stalls with the cache&apos;s time to live.</source>
        <translation>Vergleichen Sie den Abstand zwischen den Hängern mit der TTL des Caches.</translation>
    </message>
    <message>
        <source>Refresh the entry in the background and serve the old one meanwhile, or let only one request rebuild it.</source>
        <translation>Erneuern Sie den Eintrag im Hintergrund und liefern Sie solange den alten aus, oder lassen Sie ihn von nur einer Anfrage neu aufbauen.</translation>
    </message>
    <message>
        <source>The client has reached its limit of open files.</source>
        <translation>Der Client hat sein Limit offener Dateien erreicht.</translation>
    </message>
    <message>
        <source>Run this where the client starts. Each connection takes one descriptor.</source>
        <translation>Führen Sie dies dort aus, wo der Client startet. Jede Verbindung belegt einen Deskriptor.</translation>
    </message>
    <message>
        <source>On the client: raise the limit, or cap the pool below it.</source>
        <translation>Im Client: Erhöhen Sie das Limit oder begrenzen Sie den Pool auf einen Wert darunter.</translation>
    </message>
    <message>
        <source>The server is slow after a start or a quiet time, while it loads code, fills caches or scales up from zero.</source>
        <translation>Der Server ist nach einem Start oder einer Ruhephase langsam, während er Code lädt, Caches füllt oder von null hochskaliert.</translation>
    </message>
    <message>
        <source>Leave it alone for some minutes, and send two requests. Only the first is slow.</source>
        <translation>Lassen Sie ihn einige Minuten ruhen und senden Sie zwei Anfragen. Nur die erste ist langsam.</translation>
    </message>
    <message>
        <source>Keep an instance warm, or warm it up before it gets traffic.</source>
        <translation>Halten Sie eine Instanz warm oder wärmen Sie sie auf, bevor sie Traffic bekommt.</translation>
    </message>
    <message>
        <source>A compressor holds the stream&apos;s events back until it has enough to fill a block.</source>
        <translation>Die Komprimierung hält die Ereignisse des Streams zurück, bis sie einen Block füllen.</translation>
    </message>
    <message>
        <source>Without compression the events come one by one.</source>
        <translation>Ohne Komprimierung kommen die Ereignisse einzeln.</translation>
    </message>
    <message>
        <source>On the server: do not compress event streams, or flush the compressor after each event.</source>
        <translation>Auf dem Server: Komprimieren Sie Ereignisströme nicht oder flushen Sie den Kompressor nach jedem Ereignis.</translation>
    </message>
    <message>
        <source>A proxy or the server refuses requests beyond a number at once.</source>
        <translation>Ein Proxy oder der Server lehnt Anfragen ab, die eine bestimmte Zahl gleichzeitiger übersteigen.</translation>
    </message>
    <message>
        <source>Look for limit_conn in nginx, a circuit breaker in Envoy, or the server&apos;s limit on concurrent requests.</source>
        <translation>Suchen Sie nach limit_conn in nginx, einem Circuit Breaker in Envoy oder dem Limit des Servers für gleichzeitige Anfragen.</translation>
    </message>
    <message>
        <source>Raise that limit, or cap the client&apos;s pool below it.</source>
        <translation>Erhöhen Sie dieses Limit oder begrenzen Sie den Pool des Clients auf einen Wert darunter.</translation>
    </message>
    <message>
        <source>Other traffic fills a link on the path, and every packet waits in its queue.</source>
        <translation>Anderer Traffic lastet eine Leitung auf dem Pfad aus, und jedes Paket wartet in ihrer Warteschlange.</translation>
    </message>
    <message>
        <source>Leave it running. The round trip grows to hundreds of milliseconds at the times of the stalls.</source>
        <translation>Lassen Sie es laufen. Während der Hänger steigt die Umlaufzeit auf Hunderte Millisekunden.</translation>
    </message>
    <message>
        <source>Limit or move the bulk transfer, or give the link a fair queue such as fq_codel.</source>
        <translation>Drosseln oder verlegen Sie die Massenübertragung, oder geben Sie der Leitung eine faire Warteschlange wie fq_codel.</translation>
    </message>
    <message>
        <source>A proxy or firewall ends each connection at a certain age, even while it is in use.</source>
        <translation>Ein Proxy oder eine Firewall beendet jede Verbindung in einem bestimmten Alter, auch während sie genutzt wird.</translation>
    </message>
    <message>
        <source>Look for that time among the maximum connection ages of the proxies and firewalls on the path.</source>
        <translation>Suchen Sie diese Zeit in den maximalen Verbindungslebensdauern der Proxys und Firewalls auf dem Pfad.</translation>
    </message>
    <message>
        <source>On the client: retire connections before that age. Or have the proxy drain them with Connection: close or GOAWAY.</source>
        <translation>Im Client: Ersetzen Sie Verbindungen vor diesem Alter. Oder lassen Sie den Proxy sie mit Connection: close oder GOAWAY geordnet abbauen.</translation>
    </message>
    <message>
        <source>The server or its proxy has a limit on open connections, and closes those beyond it.</source>
        <translation>Der Server oder sein Proxy hat ein Limit für offene Verbindungen und schließt alle darüber hinaus.</translation>
    </message>
    <message>
        <source>nginx logs &quot;worker_connections are not enough&quot;. In Node.js, look for server.maxConnections.</source>
        <translation>nginx protokolliert &quot;worker_connections are not enough&quot;. Suchen Sie in Node.js nach server.maxConnections.</translation>
    </message>
    <message>
        <source>Raise the limit; a proxy needs two connections for each request. On the client: cap the pool below it.</source>
        <translation>Erhöhen Sie das Limit; ein Proxy braucht zwei Verbindungen pro Anfrage. Im Client: Begrenzen Sie den Pool auf einen Wert darunter.</translation>
    </message>
    <message>
        <source>The server does slow work once for each connection, such as a reverse DNS look-up or fetching its certificate.</source>
        <translation>Der Server erledigt einmal pro Verbindung etwas Langsames, etwa einen Reverse-DNS-Lookup oder das Laden seines Zertifikats.</translation>
    </message>
    <message>
        <source>The first request is slow, and the second, on the same connection, is quick.</source>
        <translation>Die erste Anfrage ist langsam, die zweite auf derselben Verbindung schnell.</translation>
    </message>
    <message>
        <source>On the server: turn off host name look-ups, or move the work out of the connection&apos;s set-up. On the client: reuse connections.</source>
        <translation>Auf dem Server: Schalten Sie Hostnamen-Lookups ab oder nehmen Sie die Arbeit aus dem Verbindungsaufbau heraus. Im Client: Verwenden Sie Verbindungen wieder.</translation>
    </message>
    <message>
        <source>The server&apos;s pool of database connections is used up, so requests wait for one, or fail at its timeout.</source>
        <translation>Der Datenbank-Verbindungspool des Servers ist erschöpft, sodass Anfragen auf eine Verbindung warten oder an seinem Timeout scheitern.</translation>
    </message>
    <message>
        <source>The server&apos;s log has &quot;QueuePool limit&quot; (SQLAlchemy), &quot;Connection is not available&quot; (HikariCP) or the like.</source>
        <translation>Im Log des Servers steht &quot;QueuePool limit&quot; (SQLAlchemy), &quot;Connection is not available&quot; (HikariCP) oder Ähnliches.</translation>
    </message>
    <message>
        <source>On the server: return connections sooner, mend any leak, or enlarge the pool.</source>
        <translation>Auf dem Server: Geben Sie Verbindungen früher zurück, beheben Sie Lecks oder vergrößern Sie den Pool.</translation>
    </message>
    <message>
        <source>DNS lists several addresses for the host, and one of them is dead.</source>
        <translation>DNS nennt mehrere Adressen für den Host, und eine davon ist tot.</translation>
    </message>
    <message>
        <source>Try each address with curl --resolve. One of them does not answer.</source>
        <translation>Probieren Sie jede Adresse mit curl --resolve. Eine davon antwortet nicht.</translation>
    </message>
    <message>
        <source>Take that address out of DNS, or repair the machine behind it.</source>
        <translation>Entfernen Sie diese Adresse aus dem DNS oder reparieren Sie die Maschine dahinter.</translation>
    </message>
    <message>
        <source>The proxy still tries a backend that is gone, and waits for its connect timeout before it tries another.</source>
        <translation>Der Proxy versucht es noch bei einem Backend, das es nicht mehr gibt, und wartet sein Verbindungs-Timeout ab, bevor er ein anderes nimmt.</translation>
    </message>
    <message>
        <source>The proxy&apos;s log has &quot;timed out while connecting to upstream&quot;. In nginx, $upstream_addr lists two addresses.</source>
        <translation>Im Log des Proxys steht &quot;timed out while connecting to upstream&quot;. In nginx nennt $upstream_addr zwei Adressen.</translation>
    </message>
    <message>
        <source>Remove the dead backend, give the proxy active health checks, and shorten its connect timeout.</source>
        <translation>Entfernen Sie das tote Backend, geben Sie dem Proxy aktive Health-Checks und verkürzen Sie sein Verbindungs-Timeout.</translation>
    </message>
    <message>
        <source>An HTTP/2 connection has died without a close, and every request that shares it hangs.</source>
        <translation>Eine HTTP/2-Verbindung ist abgerissen, ohne geschlossen zu werden, und jede Anfrage darauf hängt.</translation>
    </message>
    <message>
        <source>A stalled attempt shows that its PING went unanswered.</source>
        <translation>Ein stockender Versuch zeigt, dass sein PING unbeantwortet blieb.</translation>
    </message>
    <message>
        <source>On the client: turn on HTTP/2 health checks (ReadIdleTimeout in Go, pingInterval in OkHttp), so that it drops the connection.</source>
        <translation>Im Client: Schalten Sie HTTP/2-Health-Checks ein (ReadIdleTimeout in Go, pingInterval in OkHttp), damit er die Verbindung verwirft.</translation>
    </message>
    <message>
        <source>The host has an IPv6 address that cannot be reached, and the client tries that first.</source>
        <translation>Der Host hat eine unerreichbare IPv6-Adresse, und der Client versucht diese zuerst.</translation>
    </message>
    <message>
        <source>The IPv6 request (-6) times out, and the IPv4 request (-4) works.</source>
        <translation>Die IPv6-Anfrage (-6) läuft ins Timeout, die IPv4-Anfrage (-4) funktioniert.</translation>
    </message>
    <message>
        <source>Repair the IPv6 route or firewall, or remove the AAAA record. On the client: turn on Happy Eyeballs, or prefer IPv4.</source>
        <translation>Reparieren Sie die IPv6-Route oder Firewall, oder entfernen Sie den AAAA-Eintrag. Im Client: Schalten Sie Happy Eyeballs ein oder bevorzugen Sie IPv4.</translation>
    </message>
    <message>
        <source>One of several parallel links drops everything, so the connections that are hashed onto it never open.</source>
        <translation>Eine von mehreren parallelen Leitungen verwirft alles, sodass die per Hash auf sie verteilten Verbindungen nie zustande kommen.</translation>
    </message>
    <message>
        <source>The same source ports fail on each try, and the others always work.</source>
        <translation>Bei jedem Versuch scheitern dieselben Quellports, die anderen funktionieren immer.</translation>
    </message>
    <message>
        <source>Have the network&apos;s operator take that link out. On the client: use a short connect timeout, and retry on a new connection.</source>
        <translation>Lassen Sie den Netzbetreiber diese Leitung herausnehmen. Im Client: Verwenden Sie ein kurzes Verbindungs-Timeout und wiederholen Sie auf einer neuen Verbindung.</translation>
    </message>
    <message>
        <source>A name server in /etc/resolv.conf does not answer, so each look-up waits for its timeout.</source>
        <translation>Ein Nameserver in /etc/resolv.conf antwortet nicht, sodass jeder Lookup sein Timeout abwartet.</translation>
    </message>
    <message>
        <source>One of the servers times out.</source>
        <translation>Einer der Server läuft ins Timeout.</translation>
    </message>
    <message>
        <source>On the client&apos;s machine: remove or repair that name server, and any search domain that it alone serves.</source>
        <translation>Auf der Maschine des Clients: Entfernen oder reparieren Sie diesen Nameserver und jede Suchdomain, die nur er bedient.</translation>
    </message>
    <message>
        <source>The server writes its response in pieces with Nagle&apos;s algorithm on, and waits 40 ms for the client&apos;s delayed ACK.</source>
        <translation>Der Server schreibt seine Antwort stückweise mit aktivem Nagle-Algorithmus und wartet 40 ms auf das verzögerte ACK des Clients.</translation>
    </message>
    <message>
        <source>The second request, on the same connection, takes 40 ms longer than the first.</source>
        <translation>Die zweite Anfrage auf derselben Verbindung dauert 40 ms länger als die erste.</translation>
    </message>
    <message>
        <source>On the server or its proxy: set TCP_NODELAY, or write the headers and the body in one call.</source>
        <translation>Auf dem Server oder seinem Proxy: Setzen Sie TCP_NODELAY oder schreiben Sie Header und Body in einem Aufruf.</translation>
    </message>
    <message>
        <source>DNS has no address for the name, or its servers disagree.</source>
        <translation>DNS kennt keine Adresse für den Namen, oder die Nameserver widersprechen sich.</translation>
    </message>
    <message>
        <source>Look for NXDOMAIN or SERVFAIL, and ask each name server in turn.</source>
        <translation>Achten Sie auf NXDOMAIN oder SERVFAIL und fragen Sie jeden Nameserver einzeln.</translation>
    </message>
    <message>
        <source>Correct the name or its record. If it fails only sometimes, repair the name server that lacks it.</source>
        <translation>Korrigieren Sie den Namen oder seinen Eintrag. Scheitert es nur manchmal, reparieren Sie den Nameserver, dem er fehlt.</translation>
    </message>
    <message>
        <source>Some DNS packets are lost, and the resolver waits for its timeout before it asks again.</source>
        <translation>Einige DNS-Pakete gehen verloren, und der Resolver wartet sein Timeout ab, bevor er erneut fragt.</translation>
    </message>
    <message>
        <source>Most look-ups are quick, and a few take the timeout in /etc/resolv.conf, which is 5 s by default.</source>
        <translation>Die meisten Lookups sind schnell, einige dauern so lange wie das Timeout in /etc/resolv.conf, standardmäßig 5 s.</translation>
    </message>
    <message>
        <source>Run a DNS cache on the client&apos;s machine, or set &quot;options single-request-reopen timeout:1&quot;. Reusing connections also saves look-ups.</source>
        <translation>Betreiben Sie einen DNS-Cache auf der Maschine des Clients oder setzen Sie &quot;options single-request-reopen timeout:1&quot;. Auch wiederverwendete Verbindungen sparen Lookups.</translation>
    </message>
    <message>
        <source>The resolver first tries the name under each search domain, and those look-ups are slow.</source>
        <translation>Der Resolver probiert den Namen zuerst unter jeder Suchdomain, und diese Lookups sind langsam.</translation>
    </message>
    <message>
        <source>The second look-up, with a dot at the end of the name, is fast.</source>
        <translation>Die zweite Abfrage, mit einem Punkt am Ende des Namens, ist schnell.</translation>
    </message>
    <message>
        <source>End the host name with a dot, or lower ndots in /etc/resolv.conf, which Kubernetes sets to 5.</source>
        <translation>Beenden Sie den Hostnamen mit einem Punkt oder senken Sie ndots in /etc/resolv.conf, das Kubernetes auf 5 setzt.</translation>
    </message>
    <message>
        <source>The server sends its status before the work is done, so it has to report a failure inside the body.</source>
        <translation>Der Server sendet seinen Status, bevor die Arbeit erledigt ist, und muss einen Fehler daher im Body melden.</translation>
    </message>
    <message>
        <source>The attempt&apos;s error has the server&apos;s own words. They say what failed, such as an overloaded model.</source>
        <translation>Der Fehler des Versuchs enthält die Meldung des Servers. Sie sagt, was scheiterte, etwa ein überlastetes Modell.</translation>
    </message>
    <message>
        <source>On the client: look for the error in the body, count it as a failure, and retry with backoff where that is safe.</source>
        <translation>Im Client: Suchen Sie den Fehler im Body, werten Sie ihn als Fehlschlag und wiederholen Sie mit Backoff, wo das sicher ist.</translation>
    </message>
    <message>
        <source>The client waits for 100 Continue, which the server never sends.</source>
        <translation>Der Client wartet auf 100 Continue, das der Server nie sendet.</translation>
    </message>
    <message>
        <source>curl says &quot;Done waiting for 100-continue&quot; after one second.</source>
        <translation>curl meldet nach einer Sekunde &quot;Done waiting for 100-continue&quot;.</translation>
    </message>
    <message>
        <source>On the client: send no Expect header. With curl, pass -H &apos;Expect:&apos;.</source>
        <translation>Im Client: Senden Sie keinen Expect-Header. Übergeben Sie bei curl -H &apos;Expect:&apos;.</translation>
    </message>
    <message>
        <source>A firewall or a missing route drops the packets that open a connection.</source>
        <translation>Durch eine Firewall oder eine fehlende Route gehen die Pakete des Verbindungsaufbaus verloren.</translation>
    </message>
    <message>
        <source>It times out from here, and connects from a machine beside the server.</source>
        <translation>Von hier läuft es ins Timeout, von einer Maschine neben dem Server gelingt die Verbindung.</translation>
    </message>
    <message>
        <source>Allow the port in the firewall or security group, and check that the address and the route are right.</source>
        <translation>Geben Sie den Port in der Firewall oder Security Group frei und prüfen Sie Adresse und Route.</translation>
    </message>
    <message>
        <source>What produces the stream&apos;s events, such as the model, stalls while the connection stays open.</source>
        <translation>Die Quelle der Stream-Ereignisse, etwa das Modell, stockt, während die Verbindung offen bleibt.</translation>
    </message>
    <message>
        <source>Events stop in the middle, and pings may go on. Give the provider the request id and the time.</source>
        <translation>Die Ereignisse hören mittendrin auf, Pings können weiterlaufen. Nennen Sie dem Anbieter Anfrage-ID und Uhrzeit.</translation>
    </message>
    <message>
        <source>On the client: limit the time between two events, which pings must not restart. Then retry, or fall back to another model.</source>
        <translation>Im Client: Begrenzen Sie die Zeit zwischen zwei Ereignissen; Pings dürfen sie nicht neu starten. Wiederholen Sie dann oder weichen Sie auf ein anderes Modell aus.</translation>
    </message>
    <message>
        <source>Each request does more work than the last, because a list, a table or a leak keeps growing.</source>
        <translation>Jede Anfrage macht mehr Arbeit als die vorige, weil eine Liste, eine Tabelle oder ein Leck ständig wächst.</translation>
    </message>
    <message>
        <source>Restart the server. Latency falls back, and climbs again with the number of requests.</source>
        <translation>Starten Sie den Server neu. Die Latenz sinkt und steigt mit der Zahl der Anfragen wieder.</translation>
    </message>
    <message>
        <source>Find what grows with each request: profile the server early and late, and add the missing index, limit or clean-up.</source>
        <translation>Finden Sie, was mit jeder Anfrage wächst: Profilen Sie den Server früh und spät, und ergänzen Sie, was fehlt: Index, Limit oder Bereinigung.</translation>
    </message>
    <message>
        <source>A NAT, firewall or balancer silently drops idle connections, and the client reuses them.</source>
        <translation>Ein NAT, eine Firewall oder ein Load Balancer verwirft untätige Verbindungen stillschweigend, und der Client verwendet sie wieder.</translation>
    </message>
    <message>
        <source>It finds the idle time after which a connection no longer works.</source>
        <translation>Es ermittelt die Leerlaufzeit, nach der eine Verbindung nicht mehr funktioniert.</translation>
    </message>
    <message>
        <source>On the client: close idle connections sooner than that, or turn on TCP keepalive with a shorter interval.</source>
        <translation>Im Client: Schließen Sie untätige Verbindungen früher oder schalten Sie TCP-Keepalive mit kürzerem Intervall ein.</translation>
    </message>
    <message>
        <source>It finds the server&apos;s idle timeout. Node.js has 5 s by default, gunicorn 2 s and nginx 75 s.</source>
        <translation>Es ermittelt das Leerlauf-Timeout des Servers. Standard sind 5 s bei Node.js, 2 s bei gunicorn und 75 s bei nginx.</translation>
    </message>
    <message>
        <source>On the client: close idle connections sooner than the server does, and retry a safe request that dies on a reused connection.</source>
        <translation>Im Client: Schließen Sie untätige Verbindungen früher als der Server und wiederholen Sie eine sichere Anfrage, die auf einer wiederverwendeten Verbindung abbricht.</translation>
    </message>
    <message>
        <source>A firewall or proxy fails on a TLS ClientHello that is larger than one packet.</source>
        <translation>Eine Firewall oder ein Proxy scheitert an einem TLS-ClientHello, das größer als ein Paket ist.</translation>
    </message>
    <message>
        <source>It fails, and works without that setting. Browsers and Go send such a hello for their post-quantum keys.</source>
        <translation>Es scheitert, ohne diese Einstellung funktioniert es. Browser und Go senden wegen ihrer Post-Quanten-Schlüssel ein solches Hello.</translation>
    </message>
    <message>
        <source>Update the firewall or proxy. Until then, turn off post-quantum key exchange in the client.</source>
        <translation>Aktualisieren Sie Firewall oder Proxy. Schalten Sie bis dahin den Post-Quanten-Schlüsselaustausch im Client ab.</translation>
    </message>
    <message>
        <source>Requests wait for a lock that a long transaction or a background job holds.</source>
        <translation>Anfragen warten auf eine Sperre, die eine lange Transaktion oder ein Hintergrundjob hält.</translation>
    </message>
    <message>
        <source>List the waiting locks during a stall: pg_locks in PostgreSQL, SHOW ENGINE INNODB STATUS in MySQL, SLOWLOG in Redis.</source>
        <translation>Listen Sie während eines Hängers die wartenden Sperren auf: pg_locks in PostgreSQL, SHOW ENGINE INNODB STATUS in MySQL, SLOWLOG in Redis.</translation>
    </message>
    <message>
        <source>Make that transaction or job shorter, and set a lock timeout.</source>
        <translation>Verkürzen Sie diese Transaktion oder diesen Job und setzen Sie ein Lock-Timeout.</translation>
    </message>
    <message>
        <source>A router drops large packets and does not say so.</source>
        <translation>Ein Router verwirft große Pakete, ohne es zu melden.</translation>
    </message>
    <message>
        <source>There is no answer and no error, while -s 1100 gets an answer.</source>
        <translation>Es kommt weder Antwort noch Fehler, während -s 1100 eine Antwort bekommt.</translation>
    </message>
    <message>
        <source>Lower the MTU of the VPN, tunnel or container network on this path, or clamp the MSS on its router. A longer timeout will not help.</source>
        <translation>Senken Sie die MTU des VPNs, Tunnels oder Container-Netzes auf diesem Pfad, oder aktivieren Sie MSS-Clamping auf dessen Router. Ein längeres Timeout hilft nicht.</translation>
    </message>
    <message>
        <source>A NAT or firewall forgets the connection while the server is still working, so the reply never arrives.</source>
        <translation>Ein NAT oder eine Firewall vergisst die Verbindung, während der Server noch arbeitet, sodass die Antwort nie ankommt.</translation>
    </message>
    <message>
        <source>The request without keepalive hangs, and the one with keepalive gets its answer.</source>
        <translation>Die Anfrage ohne Keepalive hängt, die mit Keepalive bekommt ihre Antwort.</translation>
    </message>
    <message>
        <source>On the client: turn on TCP keepalive, with an interval below the NAT&apos;s idle timeout. Or raise that timeout.</source>
        <translation>Im Client: Schalten Sie TCP-Keepalive ein, mit einem Intervall unter dem Leerlauf-Timeout des NAT. Oder erhöhen Sie dieses Timeout.</translation>
    </message>
    <message>
        <source>The path, or the server&apos;s machine, went down without closing its connections.</source>
        <translation>Der Pfad oder die Maschine des Servers fiel aus, ohne die Verbindungen zu schließen.</translation>
    </message>
    <message>
        <source>Leave it running. It has gaps at the times of the failures.</source>
        <translation>Lassen Sie es laufen. Zu den Zeiten der Fehlschläge zeigt es Lücken.</translation>
    </message>
    <message>
        <source>Look for a failover, a route change or a machine that was removed. On the client: set TCP_USER_TIMEOUT or a short read timeout.</source>
        <translation>Suchen Sie nach einem Failover, einer Routenänderung oder einer entfernten Maschine. Im Client: Setzen Sie TCP_USER_TIMEOUT oder ein kurzes Lese-Timeout.</translation>
    </message>
    <message>
        <source>The proxy has no backend to send to, because a deployment stopped them all or it has marked them all as failed.</source>
        <translation>Der Proxy hat kein Backend, weil ein Deployment alle gestoppt hat oder er alle als ausgefallen markiert hat.</translation>
    </message>
    <message>
        <source>The proxy&apos;s log has &quot;connection refused&quot; or &quot;no live upstreams&quot; at those times. Compare them with the backends&apos; restarts.</source>
        <translation>Im Log des Proxys steht zu diesen Zeiten &quot;connection refused&quot; oder &quot;no live upstreams&quot;. Vergleichen Sie sie mit den Neustarts der Backends.</translation>
    </message>
    <message>
        <source>Start new backends before the old ones stop, and do not let a few errors take every backend out (max_fails in nginx).</source>
        <translation>Starten Sie neue Backends, bevor die alten stoppen, und lassen Sie nicht wenige Fehler alle Backends aus der Verteilung nehmen (max_fails in nginx).</translation>
    </message>
    <message>
        <source>The client closes connections that it could reuse, and pays for a new handshake each time.</source>
        <translation>Der Client schließt Verbindungen, die er wiederverwenden könnte, und zahlt jedes Mal mit einem neuen Handshake.</translation>
    </message>
    <message>
        <source>Run this on the client. The list grows with nearly every call.</source>
        <translation>Führen Sie dies auf dem Client aus. Die Liste wächst mit fast jedem Aufruf.</translation>
    </message>
    <message>
        <source>On the client: share one client object, and keep as many idle connections as there are calls at once.</source>
        <translation>Im Client: Nutzen Sie ein gemeinsames Client-Objekt und halten Sie so viele untätige Verbindungen, wie es gleichzeitige Aufrufe gibt.</translation>
    </message>
    <message>
        <source>Nothing listens at that address and port. The server is down, or is bound to another address.</source>
        <translation>Unter dieser Adresse und diesem Port lauscht nichts. Der Server läuft nicht oder ist an eine andere Adresse gebunden.</translation>
    </message>
    <message>
        <source>Run this on the server. A listener on 127.0.0.1 cannot be reached from another machine or container.</source>
        <translation>Führen Sie dies auf dem Server aus. Ein Listener auf 127.0.0.1 ist von anderen Maschinen oder Containern nicht erreichbar.</translation>
    </message>
    <message>
        <source>Start the server, or bind it to the address that clients use.</source>
        <translation>Starten Sie den Server oder binden Sie ihn an die Adresse, die die Clients verwenden.</translation>
    </message>
    <message>
        <source>Packets are lost on the path, and TCP waits before it sends them again.</source>
        <translation>Auf dem Pfad gehen Pakete verloren, und TCP wartet, bevor es sie erneut sendet.</translation>
    </message>
    <message>
        <source>Loss begins at one hop and goes on to the last. On the server, TcpRetransSegs in nstat rises.</source>
        <translation>Der Verlust beginnt an einem Hop und setzt sich bis zum letzten fort. Auf dem Server steigt TcpRetransSegs in nstat.</translation>
    </message>
    <message>
        <source>Repair or replace the link, the network card or the firewall that drops them. Longer timeouts only hide it.</source>
        <translation>Reparieren oder ersetzen Sie die Leitung, Netzwerkkarte oder Firewall, die sie verwirft. Längere Timeouts verdecken es nur.</translation>
    </message>
    <message>
        <source>The client&apos;s connection pool is too small, so requests wait for a free connection.</source>
        <translation>Der Verbindungspool des Clients ist zu klein, sodass Anfragen auf eine freie Verbindung warten.</translation>
    </message>
    <message>
        <source>Compare the pool&apos;s limit with the number of calls that the client makes at once.</source>
        <translation>Vergleichen Sie das Limit des Pools mit der Zahl gleichzeitiger Aufrufe des Clients.</translation>
    </message>
    <message>
        <source>On the client: raise the pool&apos;s limit, and put a timeout on the wait for a connection.</source>
        <translation>Im Client: Erhöhen Sie das Limit des Pools und setzen Sie ein Timeout für das Warten auf eine Verbindung.</translation>
    </message>
    <message>
        <source>The client&apos;s machine has run out of local ports.</source>
        <translation>Der Maschine des Clients sind die lokalen Ports ausgegangen.</translation>
    </message>
    <message>
        <source>Run this on the client. The count of sockets is near the size of the range.</source>
        <translation>Führen Sie dies auf dem Client aus. Die Zahl der Sockets liegt nahe an der Größe des Portbereichs.</translation>
    </message>
    <message>
        <source>On the client: reuse connections instead of opening one for each call, or widen the port range.</source>
        <translation>Im Client: Verwenden Sie Verbindungen wieder, statt für jeden Aufruf eine zu öffnen, oder erweitern Sie den Portbereich.</translation>
    </message>
    <message>
        <source>The whole server process pauses, for garbage collection, CPU throttling or swapping.</source>
        <translation>Der ganze Serverprozess pausiert wegen Garbage Collection, CPU-Drosselung oder Swapping.</translation>
    </message>
    <message>
        <source>Run this in the server&apos;s container, and see whether nr_throttled rises. Compare its GC log with the times of the pauses.</source>
        <translation>Führen Sie dies im Container des Servers aus und sehen Sie nach, ob nr_throttled steigt. Vergleichen Sie sein GC-Log mit den Zeiten der Pausen.</translation>
    </message>
    <message>
        <source>Give it more CPU or memory, or a collector with shorter pauses.</source>
        <translation>Geben Sie ihm mehr CPU oder Speicher oder einen Garbage Collector mit kürzeren Pausen.</translation>
    </message>
    <message>
        <source>A proxy buffers the stream, and passes its events on only when the buffer is full or the stream ends.</source>
        <translation>Ein Proxy puffert den Stream und gibt die Ereignisse erst weiter, wenn der Puffer voll ist oder der Stream endet.</translation>
    </message>
    <message>
        <source>Run it against the backend directly. There the events come one by one.</source>
        <translation>Führen Sie es direkt gegen das Backend aus. Dort kommen die Ereignisse einzeln.</translation>
    </message>
    <message>
        <source>Have the server send X-Accel-Buffering: no, or set proxy_buffering off in nginx.</source>
        <translation>Lassen Sie den Server X-Accel-Buffering: no senden oder setzen Sie proxy_buffering off in nginx.</translation>
    </message>
    <message>
        <source>Some responses have headers that are too large for the proxy&apos;s buffer.</source>
        <translation>Manche Antworten haben Header, die für den Puffer des Proxys zu groß sind.</translation>
    </message>
    <message>
        <source>nginx logs &quot;upstream sent too big header&quot;.</source>
        <translation>nginx protokolliert &quot;upstream sent too big header&quot;.</translation>
    </message>
    <message>
        <source>Raise proxy_buffer_size, or send smaller cookies and headers.</source>
        <translation>Erhöhen Sie proxy_buffer_size oder senden Sie kleinere Cookies und Header.</translation>
    </message>
    <message>
        <source>The balancer&apos;s queue for its backends is full, or requests wait in it for too long.</source>
        <translation>Die Backend-Warteschlange des Load Balancers ist voll, oder Anfragen warten darin zu lange.</translation>
    </message>
    <message>
        <source>HAProxy logs such requests with the termination state sQ. Envoy sets the flag UO.</source>
        <translation>HAProxy protokolliert solche Anfragen mit dem Termination State sQ. Envoy setzt das Flag UO.</translation>
    </message>
    <message>
        <source>Add backends or make them faster. If they have room, raise the balancer&apos;s maxconn for each.</source>
        <translation>Fügen Sie Backends hinzu oder beschleunigen Sie sie. Haben sie Reserven, erhöhen Sie im Load Balancer maxconn für jedes.</translation>
    </message>
    <message>
        <source>A proxy or balancer has a timeout that is shorter than its backend&apos;s slowest answers.</source>
        <translation>Das Timeout eines Proxys oder Load Balancers ist kürzer als die langsamsten Antworten seines Backends.</translation>
    </message>
    <message>
        <source>Look for that time in the proxy&apos;s settings: proxy_read_timeout in nginx, timeout server in HAProxy, the idle timeout of a cloud balancer.</source>
        <translation>Suchen Sie diese Zeit in den Einstellungen des Proxys: proxy_read_timeout in nginx, timeout server in HAProxy, das Leerlauf-Timeout eines Cloud-Load-Balancers.</translation>
    </message>
    <message>
        <source>Make the slow requests faster or asynchronous, or raise the proxy&apos;s timeout. A longer timeout on the client cannot help.</source>
        <translation>Machen Sie die langsamen Anfragen schneller oder asynchron, oder erhöhen Sie das Timeout des Proxys. Ein längeres Timeout im Client hilft nicht.</translation>
    </message>
    <message>
        <source>A rate limiter refuses the requests above its rate.</source>
        <translation>Ein Ratenbegrenzer lehnt die Anfragen oberhalb seiner Rate ab.</translation>
    </message>
    <message>
        <source>Look up the limit in the API&apos;s documentation or the proxy&apos;s settings, such as limit_req in nginx.</source>
        <translation>Schlagen Sie das Limit in der API-Dokumentation oder den Einstellungen des Proxys nach, etwa limit_req in nginx.</translation>
    </message>
    <message>
        <source>On the client: send at a steady rate below the limit, and obey Retry-After. Or have the limit raised.</source>
        <translation>Im Client: Senden Sie gleichmäßig unterhalb des Limits und beachten Sie Retry-After. Oder lassen Sie das Limit erhöhen.</translation>
    </message>
    <message>
        <source>A rate limiter delays the requests above its rate instead of refusing them.</source>
        <translation>Ein Ratenbegrenzer verzögert die Anfragen oberhalb seiner Rate, statt sie abzulehnen.</translation>
    </message>
    <message>
        <source>In nginx, look for limit_req with burst and without nodelay. Its error log says &quot;delaying request&quot;.</source>
        <translation>Suchen Sie in nginx nach limit_req mit burst und ohne nodelay. Im Fehlerlog steht &quot;delaying request&quot;.</translation>
    </message>
    <message>
        <source>Send below the limit, or have it raised. With nodelay, a short burst passes at once.</source>
        <translation>Bleiben Sie unter dem Limit oder lassen Sie es erhöhen. Mit nodelay geht eine kurze Lastspitze sofort durch.</translation>
    </message>
    <message>
        <source>The server redirects in a circle, because it does not see the scheme or the cookie that it expects.</source>
        <translation>Der Server leitet im Kreis weiter, weil er das erwartete Schema oder Cookie nicht sieht.</translation>
    </message>
    <message>
        <source>The same Location comes again and again.</source>
        <translation>Dieselbe Location kommt immer wieder.</translation>
    </message>
    <message>
        <source>Have the proxy send X-Forwarded-Proto, and the server trust it. If a cookie is set each time, have the client keep cookies.</source>
        <translation>Lassen Sie den Proxy X-Forwarded-Proto senden und den Server darauf vertrauen. Wird jedes Mal ein Cookie gesetzt, lassen Sie den Client Cookies speichern.</translation>
    </message>
    <message>
        <source>The server or a proxy ends each connection after a number of requests, and does not announce it.</source>
        <translation>Der Server oder ein Proxy beendet jede Verbindung nach einer bestimmten Zahl von Anfragen, ohne es anzukündigen.</translation>
    </message>
    <message>
        <source>Look for that number in the settings, such as keepalive_requests in nginx or max_requests in gunicorn.</source>
        <translation>Suchen Sie diese Zahl in den Einstellungen, etwa keepalive_requests in nginx oder max_requests in gunicorn.</translation>
    </message>
    <message>
        <source>Have the server send Connection: close or GOAWAY with the last response. On the client: retry safe requests that die on a reused connection.</source>
        <translation>Lassen Sie den Server mit der letzten Antwort Connection: close oder GOAWAY senden. Im Client: Wiederholen Sie sichere Anfragen, die auf einer wiederverwendeten Verbindung abbrechen.</translation>
    </message>
    <message>
        <source>The response is cut off on the way, because a proxy cannot buffer it or its backend closes early.</source>
        <translation>Die Antwort wird unterwegs abgeschnitten, weil ein Proxy sie nicht puffern kann oder sein Backend vorzeitig schließt.</translation>
    </message>
    <message>
        <source>nginx logs &quot;upstream prematurely closed connection&quot;, or an error on its proxy_temp folder.</source>
        <translation>nginx protokolliert &quot;upstream prematurely closed connection&quot; oder einen Fehler zu seinem Ordner proxy_temp.</translation>
    </message>
    <message>
        <source>Give the proxy a temporary folder that it can write to, or mend the handler that fails in the middle of its response.</source>
        <translation>Geben Sie dem Proxy einen beschreibbaren temporären Ordner oder reparieren Sie den Handler, der mitten in seiner Antwort scheitert.</translation>
    </message>
    <message>
        <source>The server restarts, after a deployment or a crash, and for a moment nothing listens on its port.</source>
        <translation>Der Server startet nach einem Deployment oder Absturz neu, und kurz lauscht nichts auf seinem Port.</translation>
    </message>
    <message>
        <source>Compare the times of the failures with its deployments and restarts.</source>
        <translation>Vergleichen Sie die Zeiten der Fehlschläge mit seinen Deployments und Neustarts.</translation>
    </message>
    <message>
        <source>Start the new process before the old one stops, and let the old one finish its requests. On the client: retry refused connections, with backoff.</source>
        <translation>Starten Sie den neuen Prozess, bevor der alte stoppt, und lassen Sie den alten seine Anfragen abschließen. Im Client: Wiederholen Sie abgelehnte Verbindungen mit Backoff.</translation>
    </message>
    <message>
        <source>The server has reached its limit of open files, and cannot accept more connections.</source>
        <translation>Der Server hat sein Limit offener Dateien erreicht und kann keine weiteren Verbindungen annehmen.</translation>
    </message>
    <message>
        <source>Its log has &quot;Too many open files&quot;. Compare the entries in /proc/PID/fd with /proc/PID/limits.</source>
        <translation>In seinem Log steht &quot;Too many open files&quot;. Vergleichen Sie die Einträge in /proc/PID/fd mit /proc/PID/limits.</translation>
    </message>
    <message>
        <source>On the server: raise the limit (LimitNOFILE, ulimit -n), and close any descriptors that it leaks.</source>
        <translation>Auf dem Server: Erhöhen Sie das Limit (LimitNOFILE, ulimit -n) und beheben Sie Deskriptor-Lecks.</translation>
    </message>
    <message>
        <source>The server&apos;s workers are all stuck, in a deadlock or waiting for a pool that has leaked.</source>
        <translation>Alle Worker des Servers stecken fest, in einem Deadlock oder beim Warten auf einen durch Lecks erschöpften Pool.</translation>
    </message>
    <message>
        <source>Take a thread dump: jstack, py-spy dump, or /debug/pprof/goroutine. All workers wait in one place.</source>
        <translation>Erstellen Sie einen Thread-Dump: jstack, py-spy dump oder /debug/pprof/goroutine. Alle Worker warten an derselben Stelle.</translation>
    </message>
    <message>
        <source>Restart it for now. Then release locks and pooled connections on every path, and put a timeout on waiting for them.</source>
        <translation>Starten Sie ihn fürs Erste neu. Geben Sie dann Sperren und Pool-Verbindungen in jedem Codepfad frei und setzen Sie ein Timeout für das Warten darauf.</translation>
    </message>
    <message>
        <source>The handler sometimes waits for a slow database or another service, with no timeout of its own.</source>
        <translation>Der Handler wartet manchmal ohne eigenes Timeout auf eine langsame Datenbank oder einen anderen Dienst.</translation>
    </message>
    <message>
        <source>Find the slow calls in the server&apos;s traces by their request ids. Or have it send Server-Timing, and run this again.</source>
        <translation>Suchen Sie die langsamen Aufrufe anhand ihrer Anfrage-IDs in den Traces des Servers. Oder lassen Sie ihn Server-Timing senden und führen Sie dies erneut aus.</translation>
    </message>
    <message>
        <source>On the server: put a timeout on each call that it makes, shorter than its own callers&apos; timeout.</source>
        <translation>Auf dem Server: Setzen Sie für jeden ausgehenden Aufruf ein Timeout, das kürzer ist als das seiner eigenen Aufrufer.</translation>
    </message>
    <message>
        <source>The proxy looked its backend&apos;s name up once, and still sends to an address that is gone.</source>
        <translation>Der Proxy hat den Namen seines Backends nur einmal aufgelöst und sendet noch an eine Adresse, die es nicht mehr gibt.</translation>
    </message>
    <message>
        <source>Compare the upstream address in the proxy&apos;s error log with what DNS says now. A reload of the proxy mends it at once.</source>
        <translation>Vergleichen Sie die Upstream-Adresse im Fehlerlog des Proxys mit der aktuellen DNS-Antwort. Ein Reload des Proxys behebt es sofort.</translation>
    </message>
    <message>
        <source>Have the proxy look the name up again. In nginx: set a resolver, and put the name in a variable.</source>
        <translation>Lassen Sie den Proxy den Namen erneut auflösen. In nginx: Setzen Sie resolver und legen Sie den Namen in eine Variable.</translation>
    </message>
    <message>
        <source>The stream&apos;s producer dies or throws in the middle, and the server or a proxy ends the response as if it were whole.</source>
        <translation>Der Erzeuger des Streams stürzt mittendrin ab oder wirft eine Exception, und der Server oder ein Proxy beendet die Antwort, als wäre sie vollständig.</translation>
    </message>
    <message>
        <source>The last event is missing, and curl exits with 0. Look in the server&apos;s log for an error or a restart at that time.</source>
        <translation>Das letzte Ereignis fehlt, und curl endet mit 0. Suchen Sie im Log des Servers nach einem Fehler oder Neustart zu dieser Zeit.</translation>
    </message>
    <message>
        <source>On the server: send an error event, or reset the connection. On the client: check that the last event came.</source>
        <translation>Auf dem Server: Senden Sie ein Fehlerereignis oder setzen Sie die Verbindung zurück. Im Client: Prüfen Sie, ob das letzte Ereignis kam.</translation>
    </message>
    <message>
        <source>The server allows only so many HTTP/2 streams on a connection, and further requests wait for one to end.</source>
        <translation>Der Server erlaubt nur eine begrenzte Zahl von HTTP/2-Streams pro Verbindung, und weitere Anfragen warten, bis einer endet.</translation>
    </message>
    <message>
        <source>The server&apos;s value is below the number of calls that the client makes at once.</source>
        <translation>Der Wert des Servers liegt unter der Zahl gleichzeitiger Aufrufe des Clients.</translation>
    </message>
    <message>
        <source>Raise the server&apos;s limit, or let the client open a second connection.</source>
        <translation>Erhöhen Sie das Limit des Servers oder lassen Sie den Client eine zweite Verbindung öffnen.</translation>
    </message>
    <message>
        <source>A proxy, a gateway or a serverless platform ends each response after a fixed time, even while events flow.</source>
        <translation>Ein Proxy, ein Gateway oder eine Serverless-Plattform beendet jede Antwort nach fester Zeit, auch wenn noch Ereignisse fließen.</translation>
    </message>
    <message>
        <source>Look for that time among the limits on a whole request, such as a route&apos;s timeout in Envoy or a function&apos;s duration.</source>
        <translation>Suchen Sie diese Zeit in den Limits für eine ganze Anfrage, etwa dem Timeout einer Route in Envoy oder der Laufzeit einer Funktion.</translation>
    </message>
    <message>
        <source>Raise or lift that limit for streams. On the client: check that the last event came.</source>
        <translation>Erhöhen Sie dieses Limit für Streams oder heben Sie es auf. Im Client: Prüfen Sie, ob das letzte Ereignis kam.</translation>
    </message>
    <message>
        <source>A firewall or NAT limits how many connections may be opened, and drops the rest.</source>
        <translation>Eine Firewall oder ein NAT begrenzt, wie viele Verbindungen geöffnet werden dürfen, und verwirft den Rest.</translation>
    </message>
    <message>
        <source>Run this on each NAT or firewall on the path. Look for drops, &quot;table full&quot;, or a rule that limits connections.</source>
        <translation>Führen Sie dies auf jedem NAT und jeder Firewall des Pfads aus. Achten Sie auf Drops, &quot;table full&quot; oder eine Regel, die Verbindungen begrenzt.</translation>
    </message>
    <message>
        <source>Raise that limit. On the client: reuse connections, and cap the pool below it.</source>
        <translation>Erhöhen Sie dieses Limit. Im Client: Verwenden Sie Verbindungen wieder und begrenzen Sie den Pool auf einen Wert darunter.</translation>
    </message>
    <message>
        <source>With no timeout the answer does come, and takes about the same time on each try.</source>
        <translation>Ohne Timeout kommt die Antwort und dauert bei jedem Versuch etwa gleich lang.</translation>
    </message>
    <message>
        <source>On the client: raise the timeout above the server&apos;s usual time. Or make the work faster, or asynchronous.</source>
        <translation>Im Client: Erhöhen Sie das Timeout über die übliche Antwortzeit des Servers. Oder machen Sie die Verarbeitung schneller oder asynchron.</translation>
    </message>
    <message>
        <source>Something accepts the TCP connection and never answers the TLS handshake, such as a balancer with no working backend.</source>
        <translation>Etwas nimmt die TCP-Verbindung an und beantwortet den TLS-Handshake nie, etwa ein Load Balancer ohne funktionierendes Backend.</translation>
    </message>
    <message>
        <source>It says CONNECTED, and then nothing. Try the same against a backend directly.</source>
        <translation>Es meldet CONNECTED und dann nichts mehr. Versuchen Sie dasselbe direkt gegen ein Backend.</translation>
    </message>
    <message>
        <source>Repair the backends behind the balancer, and give it a health check that does a handshake.</source>
        <translation>Reparieren Sie die Backends hinter dem Load Balancer und geben Sie ihm einen Health-Check mit Handshake.</translation>
    </message>
    <message>
        <source>The server has too few workers for this load, so requests queue.</source>
        <translation>Der Server hat für diese Last zu wenige Worker, sodass sich Anfragen stauen.</translation>
    </message>
    <message>
        <source>Compare its workers or threads with the calls that arrive at once. A lock or a small database pool limits it in the same way.</source>
        <translation>Vergleichen Sie seine Worker oder Threads mit den gleichzeitig eintreffenden Aufrufen. Eine Sperre oder ein kleiner Datenbankpool begrenzt ihn genauso.</translation>
    </message>
    <message>
        <source>Add workers or servers, or make the handler faster. Shorter timeouts and retries only lengthen the queue.</source>
        <translation>Fügen Sie Worker oder Server hinzu oder beschleunigen Sie den Handler. Kürzere Timeouts und Wiederholungen verlängern nur die Warteschlange.</translation>
    </message>
    <message>
        <source>The client does not read or close its responses, so their connections never return to the pool.</source>
        <translation>Der Client liest oder schließt seine Antworten nicht, sodass ihre Verbindungen nie in den Pool zurückkehren.</translation>
    </message>
    <message>
        <source>Run this on the client. The list grows with each call, and Recv-Q stays above 0.</source>
        <translation>Führen Sie dies auf dem Client aus. Die Liste wächst mit jedem Aufruf, und Recv-Q bleibt über 0.</translation>
    </message>
    <message>
        <source>On the client: read each response to its end and close it, on error paths too.</source>
        <translation>Im Client: Lesen Sie jede Antwort bis zum Ende und schließen Sie sie, auch in Fehlerpfaden.</translation>
    </message>
    <message>
        <source>The server does not read the request&apos;s body, so the upload stalls or is cut off.</source>
        <translation>Der Server liest den Body der Anfrage nicht, sodass der Upload stockt oder abbricht.</translation>
    </message>
    <message>
        <source>Run this on the server during an upload. Recv-Q stays full.</source>
        <translation>Führen Sie dies während eines Uploads auf dem Server aus. Recv-Q bleibt voll.</translation>
    </message>
    <message>
        <source>On the server: read or discard the whole body before answering, or close the connection.</source>
        <translation>Auf dem Server: Lesen oder verwerfen Sie vor dem Antworten den ganzen Body, oder schließen Sie die Verbindung.</translation>
    </message>
    <message>
        <source>The backend closes idle connections sooner than its proxy does, and the proxy sends requests on them.</source>
        <translation>Das Backend schließt untätige Verbindungen früher als sein Proxy, und der Proxy sendet noch Anfragen darüber.</translation>
    </message>
    <message>
        <source>The proxy&apos;s log has &quot;upstream prematurely closed connection&quot; or &quot;connection reset by peer&quot; at those times.</source>
        <translation>Im Log des Proxys steht zu diesen Zeiten &quot;upstream prematurely closed connection&quot; oder &quot;connection reset by peer&quot;.</translation>
    </message>
    <message>
        <source>Set the backend&apos;s keep-alive timeout above the proxy&apos;s idle timeout for upstream connections.</source>
        <translation>Setzen Sie das Keep-Alive-Timeout des Backends höher als das Leerlauf-Timeout des Proxys für Upstream-Verbindungen.</translation>
    </message>
    <message>
        <source>A server process dies while it handles a request, from a crash or because it ran out of memory.</source>
        <translation>Ein Serverprozess stirbt während einer Anfrage, durch einen Absturz oder aus Speichermangel.</translation>
    </message>
    <message>
        <source>Run this on the server, and look for restarts of its workers or its container at those times.</source>
        <translation>Führen Sie dies auf dem Server aus und suchen Sie nach Neustarts seiner Worker oder seines Containers zu diesen Zeiten.</translation>
    </message>
    <message>
        <source>Mend the crash, or give the process more memory. Retry only requests that are safe to repeat.</source>
        <translation>Beheben Sie den Absturz oder geben Sie dem Prozess mehr Speicher. Wiederholen Sie nur Anfragen, bei denen das sicher ist.</translation>
    </message>
    <message>
        <source>The server replaces its workers after a number of requests, and nothing answers while a new one starts.</source>
        <translation>Der Server ersetzt seine Worker nach einer bestimmten Zahl von Anfragen, und während ein neuer startet, antwortet nichts.</translation>
    </message>
    <message>
        <source>Its log shows a worker booting at each stall. Look for max_requests in gunicorn, or pm.max_requests in PHP-FPM.</source>
        <translation>Sein Log zeigt bei jedem Hänger einen startenden Worker. Suchen Sie nach max_requests in gunicorn oder pm.max_requests in PHP-FPM.</translation>
    </message>
    <message>
        <source>Run more workers and add jitter to that limit, load the application before forking, or raise the limit.</source>
        <translation>Betreiben Sie mehr Worker und versehen Sie das Limit mit Jitter, laden Sie die Anwendung vor dem Fork oder erhöhen Sie das Limit.</translation>
    </message>
    <message>
        <source>The application server kills a worker whose request outlasts its timeout, as gunicorn does after 30 s.</source>
        <translation>Der Anwendungsserver beendet einen Worker, dessen Anfrage sein Timeout überschreitet, wie gunicorn nach 30 s.</translation>
    </message>
    <message>
        <source>The server&apos;s log has &quot;WORKER TIMEOUT&quot; (gunicorn), &quot;HARAKIRI&quot; (uWSGI) or &quot;execution timed out&quot; (PHP-FPM) at those times.</source>
        <translation>Im Log des Servers steht zu diesen Zeiten &quot;WORKER TIMEOUT&quot; (gunicorn), &quot;HARAKIRI&quot; (uWSGI) oder &quot;execution timed out&quot; (PHP-FPM).</translation>
    </message>
    <message>
        <source>Make the slow requests faster or move them to a background job, or raise the worker timeout.</source>
        <translation>Beschleunigen Sie die langsamen Anfragen, verlagern Sie sie in einen Hintergrundjob oder erhöhen Sie das Worker-Timeout.</translation>
    </message>
    <message>
        <source>Open keep-alive connections use up the server&apos;s workers or connection slots, so new connections wait.</source>
        <translation>Offene Keep-Alive-Verbindungen belegen alle Worker oder Verbindungsplätze des Servers, sodass neue Verbindungen warten.</translation>
    </message>
    <message>
        <source>Run this on the server. Recv-Q shows connections that wait, while its CPU is idle.</source>
        <translation>Führen Sie dies auf dem Server aus. Recv-Q zeigt wartende Verbindungen, während seine CPU untätig ist.</translation>
    </message>
    <message>
        <source>Put an event-driven proxy in front, shorten the server&apos;s keep-alive timeout, or give it more workers. On the client: cap the pool.</source>
        <translation>Schalten Sie einen ereignisgesteuerten Proxy vor, verkürzen Sie das Keep-Alive-Timeout des Servers oder geben Sie ihm mehr Worker. Im Client: Begrenzen Sie den Pool.</translation>
    </message>
    <message>
        <source>The client speaks TLS to a port that speaks plain HTTP.</source>
        <translation>Der Client spricht TLS mit einem Port, der unverschlüsseltes HTTP spricht.</translation>
    </message>
    <message>
        <source>Use http:// for that port, or turn TLS on in the server.</source>
        <translation>Verwenden Sie http:// für diesen Port oder schalten Sie TLS im Server ein.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2; --json has all.</source>
        <translation>Dies sind die ersten %1 von %2; --json enthält alle.</translation>
    </message>
    <message>
        <source>Tells what each connection of a process and its children is waiting for. It stops nothing and sends nothing.</source>
        <translation>Zeigt, worauf jede Verbindung eines Prozesses und seiner Kindprozesse wartet. Es hält nichts an und sendet nichts.</translation>
    </message>
    <message>
        <source>How long to look.</source>
        <translation>Wie lange beobachtet wird.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a process id</source>
        <translation>„%1“ ist keine Prozess-ID</translation>
    </message>
    <message>
        <source>the process has ended meanwhile</source>
        <translation>der Prozess wurde inzwischen beendet</translation>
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
        <translation>Stallscope zeigt, warum HTTP-Aufrufe hängen, wiederholt werden oder doppelt abbuchen.

  stallscope [FILE]             das Fenster öffnen, mit Ordner, Szenario, Lauf oder zu importierender Datei
  stallscope run SCENARIO       eine Datei, einen Ordner, ein Beispiel oder eine URL ausführen
  stallscope diagnose SCENARIO  eine Störung nachstellen und ihre Ursache durch Proben finden
  stallscope advise RUN.json    aus einem Lauf eine ganze Richtlinie ableiten
  stallscope watch -- COMMAND   zwischen einem Programm und seinen Servern stehen und seine Aufrufe sehen
  stallscope drill -- COMMAND   Zeitlimits und Wiederholungen eines Programms messen
  stallscope simulate SCENARIO  sehen, was eine Flotte mit seiner Richtlinie einem Server antut
  stallscope lab                das Labor für einen beliebigen Client starten und sehen, was er tut
  stallscope compare SCENARIO   mit mehreren Werten ausführen oder gespeicherte Läufe vergleichen
  stallscope audit SCENARIO     prüfen, ob ein Endpunkt Idempotenzschlüssel beachtet
  stallscope probe-idle URL     ermitteln, wie lange ein Server eine ruhende Verbindung hält
  stallscope import FILE        einen curl-Befehl, eine .http- oder HAR-Datei oder eine Postman-Sammlung einlesen
  stallscope export RUN.json    einen Lauf als Bericht, Daten oder Code schreiben
  stallscope show FILE          einen gespeicherten Lauf, ein Zugriffslog, einen Paketmitschnitt oder eine HAR-Datei erklären
  stallscope inspect PID        sehen, worauf ein hängender Prozess wartet
  stallscope history            frühere Läufe durchsuchen
  stallscope secret             Zugangsdaten im Schlüsselbund des Systems halten
  stallscope keys               die Einträge eines Schlüsselspeichers auflisten oder löschen
  stallscope causes | examples | presets | settings

Mit --help zeigt ein Befehl seine Optionen.
</translation>
    </message>
    <message>
        <source>write it as 2026-03-01T14:05:00, in UTC unless it ends in an offset</source>
        <translation>schreiben Sie es als 2026-03-01T14:05:00, in UTC, sofern es nicht mit einem Offset endet</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>%1 gelesen</translation>
    </message>
    <message>
        <source>Explains a saved run, access logs, a packet capture or a HAR file.</source>
        <translation>Erklärt einen gespeicherten Lauf, Zugriffslogs, einen Paketmitschnitt oder eine HAR-Datei.</translation>
    </message>
    <message>
        <source>The text of nginx&apos;s log_format.</source>
        <translation>Der Text des log_format von nginx.</translation>
    </message>
    <message>
        <source>Leave out requests that began before this.</source>
        <translation>Anfragen auslassen, die vor diesem Zeitpunkt begannen.</translation>
    </message>
    <message>
        <source>Leave out requests that began after this.</source>
        <translation>Anfragen auslassen, die nach diesem Zeitpunkt begannen.</translation>
    </message>
    <message>
        <source>Only these requests, such as &apos;POST /pay&apos;.</source>
        <translation>Nur diese Anfragen, etwa &apos;POST /pay&apos;.</translation>
    </message>
    <message>
        <source>Decrypt a capture with this SSLKEYLOGFILE.</source>
        <translation>Einen Mitschnitt mit diesem SSLKEYLOGFILE entschlüsseln.</translation>
    </message>
    <message>
        <source>Add what this access log says of each attempt.</source>
        <translation>Ergänzen, was dieses Zugriffslog über jeden Versuch sagt.</translation>
    </message>
    <message>
        <source>the log does not say how long requests took</source>
        <translation>das Log sagt nicht, wie lange die Anfragen dauerten</translation>
    </message>
    <message>
        <source>The server, a balancer or a firewall ends idle connections, and the client reuses one before it learns of that.</source>
        <translation>Der Server, ein Load Balancer oder eine Firewall beendet untätige Verbindungen, und der Client verwendet eine wieder, bevor er davon erfährt.</translation>
    </message>
    <message>
        <source>It holds no HTTP request that could be read.</source>
        <translation>Die Datei enthält keine lesbare HTTP-Anfrage.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n call(s) failed.</source>
        <translation>
            <numerusform>Gescheitert: %1 von %n Aufruf.</numerusform>
            <numerusform>Gescheitert: %1 von %n Aufrufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trouble is there from the start of the recording, so it may have begun earlier.</source>
        <translation>Die Störung besteht seit Beginn der Aufzeichnung, kann also früher begonnen haben.</translation>
    </message>
    <message>
        <source>It began at %1 UTC.</source>
        <translation>Die Störung begann um %1 UTC.</translation>
    </message>
    <message>
        <source>The log says that it waited in the proxy&apos;s queue, and reached no backend.</source>
        <translation>Laut Log wartete die Anfrage in der Warteschlange des Proxys und erreichte kein Backend.</translation>
    </message>
    <message>
        <source>The log says that the proxy got no connection to a backend.</source>
        <translation>Laut Log bekam der Proxy keine Verbindung zu einem Backend.</translation>
    </message>
    <message>
        <source>The log says that the backend took the request, and did not answer in time.</source>
        <translation>Laut Log nahm das Backend die Anfrage an und antwortete nicht rechtzeitig.</translation>
    </message>
    <message>
        <source>The log says that the backend closed the connection, or sent no valid answer.</source>
        <translation>Laut Log schloss das Backend die Verbindung oder sendete keine gültige Antwort.</translation>
    </message>
    <message>
        <source>The log has no line for it, so it never arrived, or is not over yet.</source>
        <translation>Das Log hat keine Zeile zu der Anfrage; sie kam also nie an oder ist noch nicht beendet.</translation>
    </message>
    <message>
        <source>Backend: %1.</source>
        <translation>Backend: %1.</translation>
    </message>
    <message>
        <source>The server logged %1 after %2.</source>
        <translation>Der Server protokollierte %1 nach %2.</translation>
    </message>
    <message>
        <source>It answered after the client had left.</source>
        <translation>Er antwortete, als der Client schon weg war.</translation>
    </message>
    <message>
        <source>The time passed inside the server.</source>
        <translation>Die Zeit verging im Server.</translation>
    </message>
    <message>
        <source>Most of the time passed outside the server, or before it read the request.</source>
        <translation>Die meiste Zeit verging außerhalb des Servers oder bevor er die Anfrage las.</translation>
    </message>
    <message>
        <source>It may have had a key, which a log does not show.</source>
        <translation>Die Anfrage hatte vielleicht einen Schlüssel, den ein Log nicht zeigt.</translation>
    </message>
    <message>
        <source>this kind of file does not show that</source>
        <translation>diese Art von Datei zeigt das nicht</translation>
    </message>
    <message numerus="yes">
        <source>The server logged more than one success for %n write(s).</source>
        <translation>
            <numerusform>Der Server protokollierte für %n Schreibzugriff mehr als einen Erfolg.</numerusform>
            <numerusform>Der Server protokollierte für %n Schreibzugriffe jeweils mehr als einen Erfolg.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look them up by their request ids, and see whether the work was done twice.</source>
        <translation>Suchen Sie sie anhand ihrer Anfrage-IDs und prüfen Sie, ob die Arbeit doppelt ausgeführt wurde.</translation>
    </message>
    <message>
        <source>A server that knows the idempotency key logs its stored reply as a success too.</source>
        <translation>Ein Server, der den Idempotenzschlüssel kennt, protokolliert auch seine gespeicherte Antwort als Erfolg.</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) to %1 waited up to %2 for the browser&apos;s limit of six connections to a host.</source>
        <translation>
            <numerusform>%n Anfrage an %1 wartete bis zu %2 wegen des Browser-Limits von sechs Verbindungen je Host.</numerusform>
            <numerusform>%n Anfragen an %1 warteten bis zu %2 wegen des Browser-Limits von sechs Verbindungen je Host.</numerusform>
        </translation>
    </message>
    <message>
        <source>Serve it over HTTP/2, or keep fewer slow requests open at once.</source>
        <translation>Liefern Sie über HTTP/2 aus oder halten Sie weniger langsame Anfragen gleichzeitig offen.</translation>
    </message>
    <message>
        <source>Pings came during the stall, so the path and the proxies worked.</source>
        <translation>Während des Stockens kamen Pings an, also funktionierten der Netzwerkpfad und die Proxys.</translation>
    </message>
    <message>
        <source>The stream was cut after it had fallen silent.</source>
        <translation>Der Stream wurde abgebrochen, nachdem er verstummt war.</translation>
    </message>
    <message>
        <source>Nothing in the log sets the bad attempts apart.</source>
        <translation>Die gestörten Versuche fallen im Log durch nichts auf.</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>beantwortet</translation>
    </message>
    <message>
        <source>The server answered, and what it said cannot be read</source>
        <translation>Der Server antwortete, doch der Inhalt ist nicht lesbar</translation>
    </message>
    <message>
        <source>A capture shows the wire at one place. It does not show waits for a pool, or HTTP/3.</source>
        <translation>Ein Mitschnitt zeigt den Netzverkehr an einer Stelle. Wartezeiten auf einen Pool und HTTP/3 zeigt er nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) of request and reply could not be read, so their statuses are unknown, and so is whether a reply was whole. For TLS, set SSLKEYLOGFILE for the client, and pass that file as --keys.</source>
        <translation>
            <numerusform>%n Austausch von Anfrage und Antwort war nicht lesbar; daher ist sein Status unbekannt, ebenso ob die Antwort vollständig war. Setzen Sie bei TLS SSLKEYLOGFILE für den Client und übergeben Sie diese Datei mit --keys.</numerusform>
            <numerusform>%n Austausche von Anfrage und Antwort waren nicht lesbar; daher sind ihre Status unbekannt, ebenso ob eine Antwort vollständig war. Setzen Sie bei TLS SSLKEYLOGFILE für den Client und übergeben Sie diese Datei mit --keys.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some may be HTTP/2, where one turn can hold several requests, and a slow one can hide among them.</source>
        <translation>Manche können HTTP/2 sein, wo ein Austausch mehrere Anfragen enthalten und sich eine langsame darunter verbergen kann.</translation>
    </message>
    <message>
        <source>Some packets are cut or missing. Capture with: %1</source>
        <translation>Einige Pakete sind abgeschnitten oder fehlen. Schneiden Sie so mit: %1</translation>
    </message>
    <message>
        <source>its link type, %1, cannot be read</source>
        <translation>der Link-Typ der Datei, %1, ist nicht lesbar</translation>
    </message>
    <message>
        <source>it has more than %1 connections open at once</source>
        <translation>die Datei hat mehr als %1 gleichzeitig offene Verbindungen</translation>
    </message>
    <message>
        <source>%1 is damaged or cut off, and was read up to there.</source>
        <translation>%1 ist beschädigt oder abgeschnitten und wurde bis zu dieser Stelle gelesen.</translation>
    </message>
    <message>
        <source>The rest of this exchange is missing from the capture</source>
        <translation>Der Rest dieses Austauschs fehlt im Mitschnitt</translation>
    </message>
    <message>
        <source>The capture ends before this attempt does</source>
        <translation>Der Mitschnitt endet vor dem Ende des Versuchs</translation>
    </message>
    <message>
        <source>A reset came from the server&apos;s side</source>
        <translation>Von der Serverseite kam ein Reset</translation>
    </message>
    <message>
        <source>The connection was refused</source>
        <translation>Die Verbindung wurde abgelehnt</translation>
    </message>
    <message>
        <source>No SYN was answered</source>
        <translation>Kein SYN wurde beantwortet</translation>
    </message>
    <message>
        <source>The server reset the stream, with code %1</source>
        <translation>Der Server setzte den Stream mit Code %1 zurück</translation>
    </message>
    <message>
        <source>it is for a packet capture</source>
        <translation>es gilt für einen Paketmitschnitt</translation>
    </message>
    <message>
        <source>--from, --to and --match are for a log, a capture or a HAR file</source>
        <translation>--from, --to und --match gelten für ein Log, einen Mitschnitt oder eine HAR-Datei</translation>
    </message>
    <message>
        <source>The file has no response, and does not say why</source>
        <translation>Die Datei enthält keine Antwort und nennt keinen Grund</translation>
    </message>
    <message>
        <source>The browser says %1</source>
        <translation>Der Browser meldet %1</translation>
    </message>
    <message>
        <source>it has no log.entries</source>
        <translation>die Datei hat kein log.entries</translation>
    </message>
    <message>
        <source>A HAR file does not show packets, closes of connections, or what a browser sends again by itself.</source>
        <translation>Eine HAR-Datei zeigt weder Pakete noch das Schließen von Verbindungen noch, was ein Browser von selbst erneut sendet.</translation>
    </message>
    <message>
        <source>%1 read a request from %2 %3 ago, and has not answered.</source>
        <translation>%1 hat vor %3 eine Anfrage von %2 gelesen und nicht geantwortet.</translation>
    </message>
    <message>
        <source>Keepalive is off, so only the peer or the program&apos;s own timeout can end the wait.</source>
        <translation>Keepalive ist aus, daher kann nur die Gegenstelle oder das eigene Timeout des Programms das Warten beenden.</translation>
    </message>
    <message>
        <source>%1 is blocked in reading from %2, which has sent nothing for %3. A reply may have stalled, or a thread may only be listening.</source>
        <translation>%1 blockiert beim Lesen von %2, von wo seit %3 nichts kam. Vielleicht stockt eine Antwort, oder ein Thread lauscht nur.</translation>
    </message>
    <message>
        <source>It was sent right after a reply, so it may be an HTTP/2 control frame, which needs no answer.</source>
        <translation>Sie folgte direkt auf eine Antwort, kann also ein HTTP/2-Steuerframe sein, der keine Antwort braucht.</translation>
    </message>
    <message>
        <source>%1 has heard nothing from %2 for %3, and its packets are not acknowledged. The path or that machine is dead. The kernel gives up by itself, by default within about 15 minutes.</source>
        <translation>%1 hat seit %3 nichts von %2 gehört, und die eigenen Pakete werden nicht bestätigt. Der Netzwerkpfad oder jene Maschine ist ausgefallen. Der Kernel gibt von selbst auf, standardmäßig innerhalb von etwa 15 Minuten.</translation>
    </message>
    <message>
        <source>%1 has been connecting to %2 for at least %3, and no SYN is answered. The kernel gives up by itself, by default after about 2 minutes.</source>
        <translation>%1 versucht seit mindestens %3, sich mit %2 zu verbinden, und kein SYN wird beantwortet. Der Kernel gibt von selbst auf, standardmäßig nach etwa 2 Minuten.</translation>
    </message>
    <message>
        <source>%1 cannot send to %2, which has read nothing for %3. Only that peer or the program&apos;s own timeout can end the wait.</source>
        <translation>%1 kann nicht an %2 senden, wo seit %3 nichts gelesen wurde. Nur diese Gegenstelle oder das eigene Timeout des Programms kann das Warten beenden.</translation>
    </message>
    <message>
        <source>%1 has not read %2 that %3 sent %4 ago.</source>
        <translation>%1 hat %2 nicht gelesen, die %3 vor %4 gesendet hat.</translation>
    </message>
    <message>
        <source>%2 has closed the connection, and %1 has not. It has been silent for %3.</source>
        <translation>%2 hat die Verbindung geschlossen, %1 nicht. Sie ist seit %3 still.</translation>
    </message>
    <message>
        <source>%1 and %2 are exchanging data.</source>
        <translation>%1 und %2 tauschen Daten aus.</translation>
    </message>
    <message>
        <source>%1 has an idle connection with %2, silent for %3.</source>
        <translation>%1 hat eine untätige Verbindung mit %2, seit %3 still.</translation>
    </message>
    <message>
        <source>Cannot tell, because some connections could not be seen.</source>
        <translation>Keine Aussage möglich, da einige Verbindungen nicht einsehbar waren.</translation>
    </message>
    <message>
        <source>It has no TCP connection. If it is stuck, it waits for something else, such as DNS, a lock or a file.</source>
        <translation>Der Prozess hat keine TCP-Verbindung. Falls er hängt, wartet er auf etwas anderes, etwa DNS, eine Sperre oder eine Datei.</translation>
    </message>
    <message numerus="yes">
        <source>No wait shows on its %n connection(s). A reply that stalled half-way can look idle.</source>
        <translation>
            <numerusform>Auf seiner %n Verbindung ist kein Warten zu sehen. Eine mittendrin stockende Antwort kann wie Leerlauf aussehen.</numerusform>
            <numerusform>Auf seinen %n Verbindungen ist kein Warten zu sehen. Eine mittendrin stockende Antwort kann wie Leerlauf aussehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>HAProxy&apos;s log has no time zone, so its times are shown as if UTC. Without &quot;option abortonclose&quot; it logs a client that left as a timeout.</source>
        <translation>Das Log von HAProxy hat keine Zeitzone, daher werden seine Zeiten als UTC angezeigt. Ohne &quot;option abortonclose&quot; protokolliert es einen Client, der gegangen ist, als Timeout.</translation>
    </message>
    <message>
        <source>ALB&apos;s log does not say in which phase a target failed.</source>
        <translation>Das Log des ALB sagt nicht, in welcher Phase ein Ziel scheiterte.</translation>
    </message>
    <message>
        <source>Caddy&apos;s log does not name the backend, or the phase that failed.</source>
        <translation>Das Log von Caddy nennt weder das Backend noch die gescheiterte Phase.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) could not be understood, such as: %1</source>
        <translation>
            <numerusform>%n Zeile wurde nicht verstanden: %1</numerusform>
            <numerusform>%n Zeilen wurden nicht verstanden, etwa: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>only a run, a watch, a capture or a HAR file that fits in memory can be joined to a log</source>
        <translation>nur ein Lauf, eine Beobachtung, ein Mitschnitt oder eine HAR-Datei, die in den Arbeitsspeicher passen, lassen sich mit einem Log verknüpfen</translation>
    </message>
    <message>
        <source>no line has a request id or a traceparent of this run; log $http_x_request_id</source>
        <translation>keine Zeile enthält eine Anfrage-ID oder einen traceparent dieses Laufs; protokollieren Sie $http_x_request_id</translation>
    </message>
    <message>
        <source>The log&apos;s clock is %1 ahead.</source>
        <translation>Die Uhr des Logs geht %1 vor.</translation>
    </message>
    <message>
        <source>The log&apos;s clock is %1 behind.</source>
        <translation>Die Uhr des Logs geht %1 nach.</translation>
    </message>
    <message>
        <source>The client gave up</source>
        <translation>Der Client gab auf</translation>
    </message>
    <message>
        <source>The log says that the response stalled or was cut</source>
        <translation>Laut Log stockte die Antwort oder wurde abgebrochen</translation>
    </message>
    <message numerus="yes">
        <source>The proxy sent %n write(s) to more than one backend, and each may have done the work. The first is call %1.</source>
        <translation>
            <numerusform>Der Proxy sendete %n Schreibzugriff an mehr als ein Backend, und jedes kann die Arbeit ausgeführt haben. Es ist Aufruf %1.</numerusform>
            <numerusform>Der Proxy sendete %n Schreibzugriffe an mehr als ein Backend, und jedes kann die Arbeit ausgeführt haben. Der erste ist Aufruf %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A log does not show the client&apos;s DNS, connecting, TLS or pool, or requests that never arrived.</source>
        <translation>Ein Log zeigt weder DNS, Verbindungsaufbau, TLS oder Pool des Clients noch Anfragen, die nie ankamen.</translation>
    </message>
    <message>
        <source>nginx logs a body that stalled or was cut as 200, and a request only once it has ended.</source>
        <translation>nginx protokolliert einen stockenden oder abgebrochenen Body als 200 und eine Anfrage erst nach ihrem Ende.</translation>
    </message>
    <message>
        <source>it must have $status, a time such as $time_local, and $request or the method and the URI</source>
        <translation>es muss $status, eine Zeit wie $time_local sowie $request oder die Methode und die URI enthalten</translation>
    </message>
    <message>
        <source>The proxy sent it again</source>
        <translation>Der Proxy sendete die Anfrage erneut</translation>
    </message>
    <message>
        <source>the reading was cancelled</source>
        <translation>das Lesen wurde abgebrochen</translation>
    </message>
    <message>
        <source>it has more than %1 requests or %2 connections; narrow it with --from, --to or --match</source>
        <translation>die Datei hat mehr als %1 Anfragen oder %2 Verbindungen; grenzen Sie sie mit --from, --to oder --match ein</translation>
    </message>
    <message>
        <source>this run has no request for the lab to imitate</source>
        <translation>dieser Lauf hat keine Anfrage, die das Labor nachahmen könnte</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>Wie %1</translation>
    </message>
    <message>
        <source>The lab repeats the latencies and failures that began at %1 UTC, in steps of %2.</source>
        <translation>Das Labor stellt die Latenzen und Fehlschläge nach, die um %1 UTC begannen, in Schritten von %2.</translation>
    </message>
    <message>
        <source>there is no process %1</source>
        <translation>es gibt keinen Prozess %1</translation>
    </message>
    <message>
        <source>process %1 belongs to another user, or does not let itself be seen</source>
        <translation>Prozess %1 gehört einem anderen Benutzer oder lässt sich nicht einsehen</translation>
    </message>
    <message>
        <source>Process %1 is another user&apos;s, or in a container, and could not be looked into. Try as root.</source>
        <translation>Prozess %1 gehört einem anderen Benutzer oder läuft in einem Container und war nicht einsehbar. Versuchen Sie es als root.</translation>
    </message>
    <message>
        <source>Server&apos;s log</source>
        <translation>Log des Servers</translation>
    </message>
    <message>
        <source>The client stopped reading while the stream was flowing</source>
        <translation>Der Client hörte auf zu lesen, während der Stream noch lief</translation>
    </message>
    <message>
        <source>Scenarios, runs, requests, logs and captures (*.toml *.json *.http *.rest *.har *.log *.log.* *.gz *.pcap *.pcapng);;All files (*)</source>
        <translation>Szenarien, Läufe, Anfragen, Logs und Mitschnitte (*.toml *.json *.http *.rest *.har *.log *.log.* *.gz *.pcap *.pcapng);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Time in the run</source>
        <translation>Zeitpunkt im Lauf</translation>
    </message>
    <message>
        <source>How long the connection had been idle</source>
        <translation>Leerlaufzeit der Verbindung</translation>
    </message>
    <message>
        <source>Age of the connection</source>
        <translation>Alter der Verbindung</translation>
    </message>
    <message>
        <source>Request number on the connection</source>
        <translation>Nummer der Anfrage auf der Verbindung</translation>
    </message>
    <message>
        <source>Other requests under way</source>
        <translation>Andere laufende Anfragen</translation>
    </message>
    <message>
        <source>Other connections open</source>
        <translation>Andere offene Verbindungen</translation>
    </message>
    <message>
        <source>Retransmitted TCP segments: %1.</source>
        <translation>Erneut gesendete TCP-Segmente: %1.</translation>
    </message>
    <message>
        <source>Connections whose reply passed the capture point, was retransmitted, and was never acknowledged: %1. Those requests show as answered, but the client did not get the reply.</source>
        <translation>Verbindungen, deren Antwort den Mitschnittpunkt passierte, erneut gesendet und nie bestätigt wurde: %1. Diese Anfragen erscheinen als beantwortet, doch der Client hat die Antwort nicht erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>Left out, as cached or not HTTP: %n item(s).</source>
        <translation>
            <numerusform>Ausgelassen, da aus dem Cache oder kein HTTP: %n Eintrag.</numerusform>
            <numerusform>Ausgelassen, da aus dem Cache oder kein HTTP: %n Einträge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot tell whether it was answered: a few bytes came, and the client left after %1 of silence</source>
        <translation>Ob eine Antwort kam, lässt sich nicht sagen: Es kamen wenige Bytes, und der Client ging nach %1 Stille</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>In %1:</source>
        <translation>In %1:</translation>
    </message>
    <message>
        <source>it is for logs, captures and HAR files</source>
        <translation>es gilt für Logs, Mitschnitte und HAR-Dateien</translation>
    </message>
    <message>
        <source>Do not ask before repeating writes, or before a file sends something of yours or runs its auth.command.</source>
        <translation>Nicht nachfragen, bevor Schreibzugriffe wiederholt werden oder eine Datei etwas von Ihnen sendet oder ihr auth.command ausführt.</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>one policy cannot fit several routes; pick one with --match, such as --match &apos;POST /pay&apos;</source>
        <translation>eine Richtlinie kann nicht zu mehreren Routen passen; wählen Sie eine mit --match, etwa --match &apos;POST /pay&apos;</translation>
    </message>
    <message>
        <source>The proxy variables send the request to a forward proxy that cannot reach this server.</source>
        <translation>Die Proxy-Variablen leiten die Anfrage an einen Forward-Proxy, der diesen Server nicht erreicht.</translation>
    </message>
    <message>
        <source>The host is missing from no_proxy, and it answers when the proxy is left out.</source>
        <translation>Der Host fehlt in no_proxy, und ohne den Proxy antwortet er.</translation>
    </message>
    <message>
        <source>Add the host to no_proxy, or let the proxy reach it.</source>
        <translation>Nehmen Sie den Host in no_proxy auf oder machen Sie ihn für den Proxy erreichbar.</translation>
    </message>
    <message>
        <source>It gets a normal answer. If it gets a 400, a balancer may send a PROXY protocol header that the server does not expect.</source>
        <translation>Es kommt eine normale Antwort. Kommt ein 400, sendet vielleicht ein Load Balancer einen PROXY-Protokoll-Header, den der Server nicht erwartet.</translation>
    </message>
    <message>
        <source>In %1, for example: %2</source>
        <translation>In %1 zum Beispiel: %2</translation>
    </message>
    <message>
        <source>The requests went through %1, which the environment names.</source>
        <translation>Die Anfragen liefen über %1, wie in der Umgebung angegeben.</translation>
    </message>
    <message numerus="yes">
        <source>The log is long, so %n successful request(s) were only counted. To list them, narrow it with --from, --to or --match.</source>
        <translation>
            <numerusform>Das Log ist lang, daher wurde %n erfolgreiche Anfrage nur gezählt. Um sie aufzulisten, grenzen Sie es mit --from, --to oder --match ein.</numerusform>
            <numerusform>Das Log ist lang, daher wurden %n erfolgreiche Anfragen nur gezählt. Um sie aufzulisten, grenzen Sie es mit --from, --to oder --match ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>requests signed with your AWS credentials (%1), to %2</source>
        <translation>mit Ihren AWS-Zugangsdaten (%1) signierte Anfragen, an %2</translation>
    </message>
    <message>
        <source>your token from %1, to %2</source>
        <translation>Ihr Token von %1, an %2</translation>
    </message>
    <message>
        <source>this run&apos;s sign-in method differs from the one that you approved</source>
        <translation>die Anmeldemethode dieses Laufs weicht von der ab, der Sie zugestimmt haben</translation>
    </message>
    <message>
        <source>no region is set here, in AWS_REGION or in the profile %1</source>
        <translation>weder hier noch in AWS_REGION oder im Profil %1 ist eine Region gesetzt</translation>
    </message>
    <message>
        <source>the profile %1 uses a role or SSO. Use another profile that has this line: credential_process = aws configure export-credentials --profile %1</source>
        <translation>das Profil %1 verwendet eine Rolle oder SSO. Verwenden Sie ein anderes Profil mit dieser Zeile: credential_process = aws configure export-credentials --profile %1</translation>
    </message>
    <message>
        <source>credential_process must print JSON with &quot;Version&quot;: 1</source>
        <translation>credential_process muss JSON mit &quot;Version&quot;: 1 ausgeben</translation>
    </message>
    <message>
        <source>no AWS credentials are in AWS_ACCESS_KEY_ID or in the profile %1</source>
        <translation>weder in AWS_ACCESS_KEY_ID noch im Profil %1 stehen AWS-Zugangsdaten</translation>
    </message>
    <message>
        <source>Stallscope did not start this sign-in.</source>
        <translation>Stallscope hat diese Anmeldung nicht gestartet.</translation>
    </message>
    <message>
        <source>You can close this page and go back to Stallscope.</source>
        <translation>Sie können diese Seite schließen und zu Stallscope zurückkehren.</translation>
    </message>
    <message>
        <source>The sign-in failed. Stallscope shows the reason.</source>
        <translation>Die Anmeldung ist fehlgeschlagen. Stallscope zeigt den Grund.</translation>
    </message>
    <message>
        <source>the command printed more than %1</source>
        <translation>der Befehl gab mehr als %1 aus</translation>
    </message>
    <message>
        <source>the command failed: %1</source>
        <translation>der Befehl schlug fehl: %1</translation>
    </message>
    <message>
        <source>the command had not ended after %1, which is auth.timeout</source>
        <translation>der Befehl war nach %1 (auth.timeout) noch nicht beendet</translation>
    </message>
    <message>
        <source>it gave no token</source>
        <translation>es wurde kein Token geliefert</translation>
    </message>
    <message>
        <source>it must give the token alone, on one line</source>
        <translation>es darf nur das Token geliefert werden, in einer Zeile</translation>
    </message>
    <message>
        <source>the provider refused the sign-in: %1</source>
        <translation>der Anbieter lehnte die Anmeldung ab: %1</translation>
    </message>
    <message>
        <source>a provider on another machine must be reached over https</source>
        <translation>ein Anbieter auf einem anderen Rechner muss über https angesprochen werden</translation>
    </message>
    <message>
        <source>the provider publishes no endpoints there; set auth.authorize_url and auth.token_url instead</source>
        <translation>der Anbieter veröffentlicht dort keine Endpunkte; setzen Sie stattdessen auth.authorize_url und auth.token_url</translation>
    </message>
    <message>
        <source>there is no valid refresh token; start the run again to sign in in the browser</source>
        <translation>es gibt kein gültiges Refresh-Token; starten Sie den Lauf erneut, um sich im Browser anzumelden</translation>
    </message>
    <message>
        <source>nobody signed in in the browser within %1</source>
        <translation>innerhalb von %1 hat sich niemand im Browser angemeldet</translation>
    </message>
    <message>
        <source>Sign in in your browser. If it does not open, go to: %1</source>
        <translation>Melden Sie sich im Browser an. Falls er sich nicht öffnet, rufen Sie diese Adresse auf: %1</translation>
    </message>
    <message>
        <source>status %1</source>
        <translation>Status %1</translation>
    </message>
    <message>
        <source>You will have to sign in again next time, because %1.</source>
        <translation>Beim nächsten Mal müssen Sie sich erneut anmelden: %1.</translation>
    </message>
    <message>
        <source>the provider at %1 did not answer: %2</source>
        <translation>der Anbieter unter %1 antwortete nicht: %2</translation>
    </message>
    <message>
        <source>%1 gets its own credentials, and takes no command</source>
        <translation>%1 beschafft seine Zugangsdaten selbst und nimmt keinen Befehl an</translation>
    </message>
    <message>
        <source>the credential comes from signing in, so this must be empty</source>
        <translation>die Zugangsdaten stammen aus der Anmeldung, daher muss dies leer sein</translation>
    </message>
    <message>
        <source>a credential in this command was not saved; write the command again</source>
        <translation>Zugangsdaten in diesem Befehl wurden nicht gespeichert; geben Sie den Befehl erneut ein</translation>
    </message>
    <message>
        <source>name the service to sign for, such as s3 or execute-api</source>
        <translation>nennen Sie den Dienst, für den signiert wird, etwa s3 oder execute-api</translation>
    </message>
    <message>
        <source>OAuth 2 needs the client&apos;s id</source>
        <translation>OAuth 2 braucht die Client-ID</translation>
    </message>
    <message>
        <source>set either this, or both auth.authorize_url and auth.token_url</source>
        <translation>setzen Sie entweder dies oder sowohl auth.authorize_url als auch auth.token_url</translation>
    </message>
    <message>
        <source>it is used only when auth.type is %1</source>
        <translation>es wird nur verwendet, wenn auth.type %1 ist</translation>
    </message>
    <message>
        <source>a pipe may bring up to %1; save it to a file first</source>
        <translation>eine Pipe darf höchstens %1 liefern; speichern Sie die Daten zuerst in einer Datei</translation>
    </message>
    <message>
        <source>cannot keep a temporary copy: %1</source>
        <translation>temporäre Kopie lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>The proxy logged no status for this try</source>
        <translation>Der Proxy protokollierte für diesen Versuch keinen Status</translation>
    </message>
    <message>
        <source>none of its %1 requests fits --match, --from and --to</source>
        <translation>keine der %1 Anfragen darin passt zu --match, --from und --to</translation>
    </message>
    <message numerus="yes">
        <source>and %n other setting(s)</source>
        <translation>
            <numerusform>und %n weitere Einstellung</numerusform>
            <numerusform>und %n weitere Einstellungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking up IPv4 only</source>
        <translation>Nur IPv4 auflösen</translation>
    </message>
    <message>
        <source>No DNS search domains</source>
        <translation>Keine DNS-Suchdomänen</translation>
    </message>
    <message>
        <source>a call over a Unix socket can be written only for curl or Go</source>
        <translation>ein Aufruf über einen Unix-Socket lässt sich nur für curl oder Go ausgeben</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>The fix</source>
        <translation>Die Abhilfe</translation>
    </message>
    <message>
        <source>Check it yourself</source>
        <translation>Selbst prüfen</translation>
    </message>
    <message>
        <source>Also considered</source>
        <translation>Ebenfalls erwogen</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Der Lauf</translation>
    </message>
    <message>
        <source>X axis: %1. Y axis: how long the attempt took. Crosses mark the bad attempts.</source>
        <translation>Waagerecht: %1. Senkrecht: Dauer des Versuchs. Kreuze sind die gestörten Versuche.</translation>
    </message>
    <message>
        <source>X axis: the percentile of calls. Y axis: the latency at that percentile.</source>
        <translation>Waagerecht: Perzentil der Aufrufe. Senkrecht: Latenz bei diesem Perzentil.</translation>
    </message>
    <message>
        <source>Only Linux shows the sockets of another process.</source>
        <translation>Nur Linux zeigt die Sockets eines anderen Prozesses.</translation>
    </message>
    <message>
        <source>a PKCS#12 file holds its own key; leave this empty</source>
        <translation>eine PKCS#12-Datei enthält ihren Schlüssel selbst; lassen Sie dies leer</translation>
    </message>
    <message>
        <source>cannot open %1; is the password right? (%2)</source>
        <translation>%1 lässt sich nicht öffnen; stimmt das Passwort? (%2)</translation>
    </message>
    <message>
        <source>%1 holds no certificate with its key</source>
        <translation>%1 enthält kein Zertifikat mit zugehörigem Schlüssel</translation>
    </message>
    <message>
        <source>%1 is neither PEM nor PKCS#12</source>
        <translation>%1 ist weder PEM noch PKCS#12</translation>
    </message>
    <message>
        <source>Time spent signing in</source>
        <translation>Dauer der Anmeldung</translation>
    </message>
    <message>
        <source>the request has its own %1 header; remove that, or set auth.type to none</source>
        <translation>die Anfrage hat einen eigenen %1-Header; entfernen Sie ihn oder setzen Sie auth.type auf none</translation>
    </message>
    <message>
        <source>Send a bearer token, a Basic user and password, an API key, an AWS signature, or a token from an OAuth 2 sign-in in the browser.</source>
        <translation>Ein Bearer-Token, Benutzer und Passwort per Basic, einen API-Schlüssel, eine AWS-Signatur oder ein Token aus einer OAuth-2-Anmeldung im Browser senden.</translation>
    </message>
    <message>
        <source>Token from a command</source>
        <translation>Token aus Befehl</translation>
    </message>
    <message>
        <source>A shell command that prints the credential, such as gcloud auth print-access-token.</source>
        <translation>Ein Shell-Befehl, der die Zugangsdaten ausgibt, etwa gcloud auth print-access-token.</translation>
    </message>
    <message>
        <source>Time limit for signing in</source>
        <translation>Zeitlimit der Anmeldung</translation>
    </message>
    <message>
        <source>How long the command, or a request to the OAuth provider, may take.</source>
        <translation>Wie lange der Befehl oder eine Anfrage an den OAuth-Anbieter dauern darf.</translation>
    </message>
    <message>
        <source>AWS region</source>
        <translation>AWS-Region</translation>
    </message>
    <message>
        <source>If empty, it comes from AWS_REGION, AWS_DEFAULT_REGION or the profile.</source>
        <translation>Wenn leer, stammt sie aus AWS_REGION, AWS_DEFAULT_REGION oder dem Profil.</translation>
    </message>
    <message>
        <source>AWS service</source>
        <translation>AWS-Dienst</translation>
    </message>
    <message>
        <source>The name to sign for, such as s3 or execute-api.</source>
        <translation>Der Name, für den signiert wird, etwa s3 oder execute-api.</translation>
    </message>
    <message>
        <source>AWS profile</source>
        <translation>AWS-Profil</translation>
    </message>
    <message>
        <source>If empty, the AWS variables are used, and then AWS_PROFILE or the default profile.</source>
        <translation>Wenn leer, gelten die AWS-Variablen, danach AWS_PROFILE oder das Standardprofil.</translation>
    </message>
    <message>
        <source>Issuer</source>
        <translation>Aussteller</translation>
    </message>
    <message>
        <source>The OAuth provider&apos;s URL, from which its endpoints are discovered.</source>
        <translation>Die URL des OAuth-Anbieters, über die seine Endpunkte ermittelt werden.</translation>
    </message>
    <message>
        <source>Authorization URL</source>
        <translation>Autorisierungs-URL</translation>
    </message>
    <message>
        <source>The provider&apos;s authorization endpoint, if there is no issuer.</source>
        <translation>Der Autorisierungsendpunkt des Anbieters, falls kein Aussteller angegeben ist.</translation>
    </message>
    <message>
        <source>Token URL</source>
        <translation>Token-URL</translation>
    </message>
    <message>
        <source>The provider&apos;s token endpoint, if there is no issuer.</source>
        <translation>Der Token-Endpunkt des Anbieters, falls kein Aussteller angegeben ist.</translation>
    </message>
    <message>
        <source>Client id</source>
        <translation>Client-ID</translation>
    </message>
    <message>
        <source>The id under which the client is registered with the provider.</source>
        <translation>Die ID, unter der der Client beim Anbieter registriert ist.</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>Client-Geheimnis</translation>
    </message>
    <message>
        <source>Only if the provider gave one; best given as {{secret.NAME}}.</source>
        <translation>Nur wenn der Anbieter eines vergeben hat; am besten als {{secret.NAME}} angeben.</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>Scopes</translation>
    </message>
    <message>
        <source>Separated by spaces. Many providers give a refresh token only for offline_access.</source>
        <translation>Durch Leerzeichen getrennt. Viele Anbieter vergeben ein Refresh-Token nur bei offline_access.</translation>
    </message>
    <message>
        <source>Redirect port</source>
        <translation>Redirect-Port</translation>
    </message>
    <message>
        <source>The port of the redirect URI http://127.0.0.1:PORT/callback; 0 takes a free one.</source>
        <translation>Der Port der Redirect-URI http://127.0.0.1:PORT/callback; 0 wählt einen freien.</translation>
    </message>
    <message>
        <source>A PEM or PKCS#12 certificate, with its chain, to show to the request&apos;s own origin.</source>
        <translation>Ein PEM- oder PKCS#12-Zertifikat samt Kette, das dem Origin der Anfrage selbst vorgelegt wird.</translation>
    </message>
    <message>
        <source>The password of the key or of the PKCS#12 file, best given as {{secret.NAME}}.</source>
        <translation>Das Passwort des Schlüssels oder der PKCS#12-Datei, am besten als {{secret.NAME}} angegeben.</translation>
    </message>
    <message>
        <source>Look up IPv4 only</source>
        <translation>Nur IPv4 auflösen</translation>
    </message>
    <message>
        <source>Ask DNS only for IPv4 addresses, as curl -4 does.</source>
        <translation>Im DNS nur IPv4-Adressen abfragen, wie curl -4.</translation>
    </message>
    <message>
        <source>DNS search domains</source>
        <translation>DNS-Suchdomänen</translation>
    </message>
    <message>
        <source>Let the resolver try the search domains of /etc/resolv.conf. If off, the name gets a final dot.</source>
        <translation>Den Resolver die Suchdomänen aus /etc/resolv.conf probieren lassen. Wenn aus, erhält der Name einen Punkt am Ende.</translation>
    </message>
    <message>
        <source>there is a file of that name already</source>
        <translation>eine Datei dieses Namens gibt es bereits</translation>
    </message>
    <message>
        <source>a folder&apos;s name cannot hold a slash, or start with a dot</source>
        <translation>ein Ordnername darf keinen Schrägstrich enthalten und nicht mit einem Punkt beginnen</translation>
    </message>
    <message>
        <source>the folder exists already, or cannot be made</source>
        <translation>der Ordner existiert bereits oder lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>that needs Linux</source>
        <translation>das erfordert Linux</translation>
    </message>
    <message>
        <source>Retries add no load. The server runs at %1 of its capacity.</source>
        <translation>Wiederholungen erzeugen keine zusätzliche Last. Der Server läuft mit %1 seiner Kapazität.</translation>
    </message>
    <message>
        <source>The server gets %1 requests for each call, and runs at %2 of its capacity.</source>
        <translation>Der Server erhält %1 Anfragen je Aufruf und läuft mit %2 seiner Kapazität.</translation>
    </message>
    <message>
        <source>Inject faults?</source>
        <translation>Störungen injizieren?</translation>
    </message>
    <message>
        <source>Only on this machine</source>
        <translation>Nur auf diesem Rechner</translation>
    </message>
    <message>
        <source>Inject on all servers</source>
        <translation>Bei allen Servern injizieren</translation>
    </message>
    <message>
        <source>Type a part of its name</source>
        <translation>Teil des Namens eingeben</translation>
    </message>
    <message>
        <source>Log in first: none</source>
        <translation>Zuerst anmelden: nein</translation>
    </message>
    <message>
        <source>Log in first</source>
        <translation>Zuerst anmelden</translation>
    </message>
    <message>
        <source>Log in first: %1</source>
        <translation>Zuerst anmelden: %1</translation>
    </message>
    <message>
        <source>The run covers %1 at one load. Slow calls may come in bursts, and a busier hour may be slower.</source>
        <translation>Der Lauf umfasst %1 bei gleicher Last. Langsame Aufrufe können gehäuft auftreten, und zu Stoßzeiten kann es langsamer sein.</translation>
    </message>
    <message>
        <source>The fix, if this is the cause</source>
        <translation>Die Abhilfe, falls dies die Ursache ist</translation>
    </message>
    <message>
        <source>Send the request straight to each backend. To see which one answers, have the balancer name it in a header. In nginx: add_header X-Upstream $upstream_addr always;</source>
        <translation>Senden Sie die Anfrage direkt an jedes Backend. Um zu sehen, welches antwortet, lassen Sie den Balancer es in einem Header nennen. In nginx: add_header X-Upstream $upstream_addr always;</translation>
    </message>
    <message>
        <source>The recording covers %1 to %2 UTC.</source>
        <translation>Die Aufzeichnung reicht von %1 bis %2 UTC.</translation>
    </message>
    <message>
        <source>Requests that look the same also occur when nothing has failed.</source>
        <translation>Gleich aussehende Anfragen kommen auch vor, wenn nichts fehlgeschlagen ist.</translation>
    </message>
    <message>
        <source>All of them went to %1, but so few could be chance.</source>
        <translation>Alle gingen an %1, aber bei so wenigen kann das Zufall sein.</translation>
    </message>
    <message>
        <source>A proxy gives up after %1, which is its timeout.</source>
        <translation>Ein Proxy gibt nach %1 auf; das ist sein Timeout.</translation>
    </message>
    <message>
        <source>Look for that value in the proxies and gateways on the way. A longer timeout on the client cannot help.</source>
        <translation>Suchen Sie diesen Wert in den Proxys und Gateways auf dem Weg. Ein längerer Timeout im Client hilft nicht.</translation>
    </message>
    <message>
        <source>%1 failed: %2.</source>
        <translation>%1 schlugen fehl: %2.</translation>
    </message>
    <message>
        <source>The server asks for credentials, so the same request would fail again.</source>
        <translation>Der Server verlangt Zugangsdaten; dieselbe Anfrage würde also wieder scheitern.</translation>
    </message>
    <message>
        <source>The reply is a redirect, a page or an error, which need not mean that any work was done. Name a URL that counts effects (--count-url).</source>
        <translation>Die Antwort ist eine Umleitung, eine Seite oder ein Fehler, was nicht heißen muss, dass etwas ausgeführt wurde. Nennen Sie eine URL, die Effekte zählt (--count-url).</translation>
    </message>
    <message>
        <source>Two different operations got equal replies, so equal replies prove nothing. Name a URL that counts effects (--count-url).</source>
        <translation>Zwei verschiedene Vorgänge erhielten gleiche Antworten; gleiche Antworten beweisen also nichts. Geben Sie eine URL an, die Effekte zählt (--count-url).</translation>
    </message>
    <message>
        <source>The replies are too long to compare. Name a URL that counts effects (--count-url).</source>
        <translation>Die Antworten sind für einen Vergleich zu lang. Geben Sie eine URL an, die Effekte zählt (--count-url).</translation>
    </message>
    <message>
        <source>That proves nothing: a server can derive it from the key and still do the work again, and this server never showed that it remembers a key. Name a URL that counts effects (--count-url).</source>
        <translation>Das beweist nichts: Ein Server kann sie aus dem Schlüssel bilden und die Arbeit erneut tun, und dieser zeigte nie, dass er sich einen Schlüssel merkt. Nennen Sie eine URL, die Effekte zählt (--count-url).</translation>
    </message>
    <message>
        <source>The replies differ in %1, which need not mean a second effect. Name a URL that counts effects (--count-url).</source>
        <translation>Die Antworten unterscheiden sich in %1, was keinen zweiten Effekt bedeuten muss. Geben Sie eine URL an, die Effekte zählt (--count-url).</translation>
    </message>
    <message>
        <source>no longer warns of %1</source>
        <translation>warnt nicht mehr vor %1</translation>
    </message>
    <message>
        <source>now warns of %1</source>
        <translation>warnt jetzt vor %1</translation>
    </message>
    <message>
        <source>%1 against A: too few calls to tell a difference from noise; make more calls.</source>
        <translation>%1 gegen A: zu wenige Aufrufe, um einen Unterschied vom Rauschen zu trennen; machen Sie mehr Aufrufe.</translation>
    </message>
    <message>
        <source>no, but the key changes</source>
        <translation>nein, aber der Schlüssel wechselt</translation>
    </message>
    <message>
        <source>%1 Why not: %2</source>
        <translation>%1 Warum nicht: %2</translation>
    </message>
    <message>
        <source>The evidence does not single out a cause. One of those that fit: %1</source>
        <translation>Die Belege weisen nicht auf eine einzelne Ursache. Eine von denen, die passen: %1</translation>
    </message>
    <message>
        <source>Prints a saved run as a report, as data, or as code with the same policy. For code, a scenario file will do in place of a run.</source>
        <translation>Gibt einen gespeicherten Lauf als Bericht, als Daten oder als Code mit derselben Richtlinie aus. Für Code genügt eine Szenariodatei statt eines Laufs.</translation>
    </message>
    <message>
        <source>Silent for</source>
        <translation>Still seit</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>es wurde abgebrochen</translation>
    </message>
    <message>
        <source>call %1 sent its %2 again after an attempt that may have been processed, and no reply shows whether the work was done once; check the server&apos;s records, or test its idempotency keys with &quot;stallscope audit&quot;</source>
        <translation>Aufruf %1 hat sein %2 nach einem womöglich verarbeiteten Versuch erneut gesendet, und keine Antwort zeigt, ob die Arbeit nur einmal getan wurde; prüfen Sie die Daten des Servers, oder testen Sie seine Idempotenzschlüssel mit &quot;stallscope audit&quot;</translation>
    </message>
    <message>
        <source>Most ended after about %1.</source>
        <translation>Die meisten endeten nach etwa %1.</translation>
    </message>
    <message>
        <source>the run is no longer in the history</source>
        <translation>der Lauf ist nicht mehr im Verlauf</translation>
    </message>
    <message>
        <source>From this machine, the scenario sends:</source>
        <translation>Das Szenario sendet von diesem Rechner:</translation>
    </message>
    <message>
        <source>No timings were read, so only statuses, and when they came, can be judged. If the lines have more fields, give their log_format (--log-format). Otherwise add this to nginx&apos;s combined format: %1</source>
        <translation>Es wurden keine Zeiten gelesen, daher lassen sich nur die Statuscodes und ihre Zeitpunkte beurteilen. Haben die Zeilen mehr Felder, geben Sie ihr log_format an (--log-format). Ergänzen Sie sonst das combined-Format von nginx um: %1</translation>
    </message>
    <message>
        <source>move or delete the files in the folder first</source>
        <translation>verschieben oder löschen Sie zuerst die Dateien im Ordner</translation>
    </message>
    <message>
        <source>Run this command?</source>
        <translation>Diesen Befehl ausführen?</translation>
    </message>
    <message>
        <source>Run it and send</source>
        <translation>Ausführen und senden</translation>
    </message>
    <message>
        <source>Nothing has all of these words in its name.</source>
        <translation>Kein Name enthält alle diese Wörter.</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) changed</source>
        <translation>
            <numerusform>%n Einstellung geändert</numerusform>
            <numerusform>%n Einstellungen geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>from a command</source>
        <translation>aus einem Befehl</translation>
    </message>
    <message>
        <source>Try a timeout of %1</source>
        <translation>Timeout von %1 probieren</translation>
    </message>
    <message>
        <source>Covers %1</source>
        <translation>Umfasst %1</translation>
    </message>
    <message>
        <source>How many calls took how long:</source>
        <translation>Wie viele Aufrufe wie lange dauerten:</translation>
    </message>
    <message>
        <source>In an outage, retries stop after %1 failures, which is half the budget. That still lets all callers fail briefly at once.</source>
        <translation>Bei einem Ausfall enden die Wiederholungen nach %1 Fehlschlägen, der Hälfte des Budgets. So dürfen trotzdem alle Aufrufer kurz zugleich scheitern.</translation>
    </message>
    <message>
        <source>The attempts that should still succeed took %1 at the median and %2 at most. The value adds a safety margin.</source>
        <translation>Die Versuche, die weiterhin gelingen sollen, dauerten im Median %1 und höchstens %2. Der Wert enthält einen Sicherheitszuschlag.</translation>
    </message>
    <message>
        <source>No attempt had this step, so this is a default that fits within timeouts.attempt.</source>
        <translation>Kein Versuch hatte diesen Schritt; dies ist ein Standardwert, der in timeouts.attempt passt.</translation>
    </message>
    <message>
        <source>It was last seen at %1 UTC, so look at that time for a deployment, a restart or a dependency that was away.</source>
        <translation>Zuletzt trat es um %1 UTC auf; suchen Sie in dieser Zeit nach einem Deployment, einem Neustart oder einer ausgefallenen Abhängigkeit.</translation>
    </message>
    <message>
        <source>At that point, over all routes, the request rate went from %1 to %2 per second, and the failure rate from %3% to %4%.</source>
        <translation>Zu diesem Zeitpunkt ging über alle Routen die Anfragerate von %1 auf %2 pro Sekunde und die Fehlerquote von %3 % auf %4 %.</translation>
    </message>
    <message>
        <source>waiting %1 before retrying</source>
        <translation>mit %1 Wartezeit vor der Wiederholung</translation>
    </message>
    <message>
        <source>giving up on a request after %1</source>
        <translation>mit Abbruch einer Anfrage nach %1</translation>
    </message>
    <message>
        <source>repeating %1 with a new key</source>
        <translation>mit Wiederholung von %1 unter neuem Schlüssel</translation>
    </message>
    <message>
        <source>repeating %1 with the same key</source>
        <translation>mit Wiederholung von %1 unter demselben Schlüssel</translation>
    </message>
    <message>
        <source>repeating %1 without a key</source>
        <translation>mit Wiederholung von %1 ohne Schlüssel</translation>
    </message>
    <message>
        <source>Everything logged from %1 to %2 UTC failed, for %3 on end.</source>
        <translation>Alles, was von %1 bis %2 UTC protokolliert wurde, scheiterte, %3 lang ununterbrochen.</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) ended in &quot;%1&quot; after %2.</source>
        <translation>
            <numerusform>%n Versuch endete nach %2 mit „%1“.</numerusform>
            <numerusform>%n Versuche endeten nach %2 mit „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing failed, so no retry was tested. To see whether a lost reply makes it write twice, inject the faults drop-response,pass (--script).</source>
        <translation>Nichts scheiterte, also wurde keine Wiederholung geprüft. Ob eine verlorene Antwort zu doppeltem Schreiben führt, zeigen die Störungen drop-response,pass (--script).</translation>
    </message>
    <message>
        <source>Retries were off in this run.</source>
        <translation>Wiederholungen waren in diesem Lauf ausgeschaltet.</translation>
    </message>
    <message>
        <source>a token to %2, which it gets by running this command:
    %1</source>
        <translation>ein Token an %2, das es mit diesem Befehl holt:
    %1</translation>
    </message>
    <message>
        <source>%1 sent a request to %2 %3 ago. That machine received it, and no reply has come.</source>
        <translation>%1 hat vor %3 eine Anfrage an %2 gesendet. Jener Rechner hat sie empfangen, und es kam keine Antwort.</translation>
    </message>
    <message>
        <source>The log&apos;s clock has whole seconds, so it does not show queues, pauses or the waits before retries. In nginx, add $msec to the format.</source>
        <translation>Die Uhr des Logs zählt ganze Sekunden, daher zeigt es weder Warteschlangen noch Pausen noch die Wartezeiten vor Wiederholungen. Ergänzen Sie in nginx das Format um $msec.</translation>
    </message>
    <message>
        <source>The client came back; this log cannot show how long it waited</source>
        <translation>Der Client kam wieder; wie lange er wartete, kann dieses Log nicht zeigen</translation>
    </message>
    <message>
        <source>The requests ran out before everything was tried; raise --max-requests.</source>
        <translation>Die Anfragen waren aufgebraucht, bevor alles probiert war; erhöhen Sie --max-requests.</translation>
    </message>
    <message>
        <source>The time ran out before everything was tried.</source>
        <translation>Die Zeit war um, bevor alles probiert war.</translation>
    </message>
    <message>
        <source>The trouble is too rare for some of the trials.</source>
        <translation>Für einige der Proben ist die Störung zu selten.</translation>
    </message>
    <message>
        <source>The program retries sooner than Retry-After asks.</source>
        <translation>Das Programm wiederholt früher, als Retry-After verlangt.</translation>
    </message>
    <message>
        <source>Small packets (536 bytes)</source>
        <translation>Kleine Pakete (536 Bytes)</translation>
    </message>
    <message>
        <source>none of its first lines fits the given log format</source>
        <translation>keine der ersten Zeilen passt zum angegebenen Log-Format</translation>
    </message>
    <message>
        <source>this is no run file, capture, HAR file or access log of a known format. For nginx, give the text of its log_format (--log-format). If it is a scenario, run it first</source>
        <translation>dies ist keine Laufdatei, kein Mitschnitt, keine HAR-Datei und kein Zugriffslog in einem bekannten Format. Geben Sie für nginx den Text seines log_format an (--log-format). Ist es ein Szenario, führen Sie es zuerst aus</translation>
    </message>
    <message>
        <source>The system does not let even root look into process %1.</source>
        <translation>Das System lässt selbst root nicht in Prozess %1 sehen.</translation>
    </message>
    <message>
        <source>The server usually takes longer to answer than the client&apos;s timeout allows.</source>
        <translation>Der Server braucht für die Antwort meist länger, als das Timeout des Clients erlaubt.</translation>
    </message>
    <message>
        <source>Requests on a reused connection take about 40 ms longer than the first request on it.</source>
        <translation>Anfragen auf einer wiederverwendeten Verbindung dauern etwa 40 ms länger als die erste Anfrage darauf.</translation>
    </message>
    <message numerus="yes">
        <source>Trial &quot;%1&quot;: %2 of %n call(s) had this trouble.</source>
        <translation>
            <numerusform>Probe „%1“: %2 von %n Aufruf hatte diese Störung.</numerusform>
            <numerusform>Probe „%1“: %2 von %n Aufrufen hatten diese Störung.</numerusform>
        </translation>
    </message>
    <message>
        <source>retried after %1</source>
        <translation>wiederholt nach %1</translation>
    </message>
    <message>
        <source>%1: an AWS access key id and a secret key are both needed</source>
        <translation>%1: AWS braucht sowohl eine Zugriffsschlüssel-ID als auch einen geheimen Schlüssel</translation>
    </message>
    <message>
        <source>%1: an AWS key, the region or the service has a line break</source>
        <translation>%1: ein AWS-Schlüssel, die Region oder der Dienst enthält einen Zeilenumbruch</translation>
    </message>
    <message>
        <source>the AWS profile %1 does not exist</source>
        <translation>das AWS-Profil %1 existiert nicht</translation>
    </message>
    <message>
        <source>the AWS profile %1 has no credentials</source>
        <translation>das AWS-Profil %1 hat keine Zugangsdaten</translation>
    </message>
    <message>
        <source>the AWS profile %1</source>
        <translation>das AWS-Profil %1</translation>
    </message>
    <message>
        <source>the command, run in %1, ended with status %2</source>
        <translation>der in %1 ausgeführte Befehl endete mit Status %2</translation>
    </message>
    <message>
        <source>the provider&apos;s reply is not JSON with an access_token</source>
        <translation>die Antwort des Anbieters ist kein JSON mit einem access_token</translation>
    </message>
    <message>
        <source>The command ended with status %1 before any request arrived; see its output. It ran in %2.</source>
        <translation>Der Befehl endete mit Status %1, bevor eine Anfrage ankam; siehe seine Ausgabe. Er lief in %2.</translation>
    </message>
    <message>
        <source>TCP keepalive is on. It notices a machine that has gone, but not a server that never replies.</source>
        <translation>TCP-Keepalive ist an. Es bemerkt einen ausgefallenen Rechner, aber keinen Server, der nie antwortet.</translation>
    </message>
    <message>
        <source>That counts only %1; the run had other trouble too.</source>
        <translation>Gezählt ist nur: %1. Der Lauf hatte auch andere Störungen.</translation>
    </message>
    <message>
        <source>The program&apos;s path and arguments were not recorded, nor the options of the watch.</source>
        <translation>Pfad und Argumente des Programms wurden nicht aufgezeichnet, ebenso wenig die Optionen der Beobachtung.</translation>
    </message>
    <message>
        <source>the 40 ms delay</source>
        <translation>die Verzögerung von 40 ms</translation>
    </message>
    <message>
        <source>stalls in the %1 phase</source>
        <translation>Hänger in der Phase %1</translation>
    </message>
    <message>
        <source>The trouble occurs</source>
        <translation>Die Störung tritt auf</translation>
    </message>
    <message>
        <source>counts only %1</source>
        <translation>gezählt ist nur: %1</translation>
    </message>
    <message>
        <source>Time into the run</source>
        <translation>Zeit seit Beginn des Laufs</translation>
    </message>
    <message>
        <source>In a trial it also hit connections that were reused at once.</source>
        <translation>In einer Probe traf es auch Verbindungen, die sofort wiederverwendet wurden.</translation>
    </message>
    <message>
        <source>Reusing connections at once</source>
        <translation>Verbindungen sofort wiederverwenden</translation>
    </message>
    <message>
        <source>No connection served a second request, so this run cannot tell an idle timeout from a limit of one request for each connection.</source>
        <translation>Keine Verbindung hat eine zweite Anfrage bedient. Dieser Lauf kann daher ein Leerlauf-Timeout nicht von einer Grenze von einer Anfrage pro Verbindung unterscheiden.</translation>
    </message>
</context>
<context>
    <name>stallscope::VerdictBanner</name>
    <message>
        <source>Run with the cure</source>
        <translation>Mit Abhilfe starten</translation>
    </message>
    <message>
        <source>Run with %1</source>
        <translation>Starten mit: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through %1 calls…</source>
        <translation>%1 Aufrufe werden ausgewertet…</translation>
    </message>
    <message>
        <source>Copy for a ticket</source>
        <translation>Für ein Ticket kopieren</translation>
    </message>
    <message>
        <source>Sets %1, runs again, and compares</source>
        <translation>Setzt %1, führt erneut aus und vergleicht</translation>
    </message>
    <message numerus="yes">
        <source>Show the %n call(s)</source>
        <translation>
            <numerusform>Den Aufruf zeigen</numerusform>
            <numerusform>Die %n Aufrufe zeigen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n Befund</numerusform>
            <numerusform>%n Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>Diagnose it</source>
        <translation>Diagnostizieren</translation>
    </message>
    <message>
        <source>Get advice</source>
        <translation>Empfehlung holen</translation>
    </message>
</context>
<context>
    <name>stallscope::WatchTab</name>
    <message>
        <source>See what your own program sends</source>
        <translation>Sehen Sie, was Ihr eigenes Programm sendet</translation>
    </message>
    <message>
        <source>Type its command and press Start. Its requests then pass through Stallscope, unchanged, and show here as calls, retries and waits.

For a program that is already running, leave the command empty, and give the program our address as its proxy.

To see whether it charges twice when a reply is lost, stage the faults &quot;drop-response, pass&quot;.</source>
        <translation>Geben Sie seinen Befehl ein und drücken Sie Start. Seine Anfragen laufen dann unverändert durch Stallscope und erscheinen hier als Aufrufe, Wiederholungen und Wartezeiten.

Für ein Programm, das schon läuft, lassen Sie den Befehl leer und geben ihm unsere Adresse als Proxy.

Ob es doppelt abbucht, wenn eine Antwort verloren geht, sehen Sie mit den Fehlern &quot;drop-response, pass&quot;.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Drill</translation>
    </message>
    <message>
        <source>Measures the command&apos;s timeouts and retries</source>
        <translation>Misst Zeitlimits und Wiederholungen des Befehls</translation>
    </message>
    <message>
        <source>Only for these requests</source>
        <translation>Nur für diese Anfragen</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>any that is free</source>
        <translation>ein freier</translation>
    </message>
    <message>
        <source>Save this run&apos;s CA certificate…</source>
        <translation>CA-Zertifikat dieses Laufs speichern…</translation>
    </message>
    <message>
        <source>Press Start first; the certificate is made for each run.</source>
        <translation>Drücken Sie zuerst Start; das Zertifikat wird für jeden Lauf erzeugt.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>The command&apos;s output</source>
        <translation>Die Ausgabe des Befehls</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>nothing was sent</source>
        <translation>es wurde nichts gesendet</translation>
    </message>
    <message>
        <source>Listening on %1</source>
        <translation>Lauscht auf %1</translation>
    </message>
    <message>
        <source>[It ended with status %1.]</source>
        <translation>[Es endete mit Status %1.]</translation>
    </message>
    <message>
        <source>No faults from now on.</source>
        <translation>Ab jetzt keine Fehler.</translation>
    </message>
    <message>
        <source>From now on: %1</source>
        <translation>Ab jetzt: %1</translation>
    </message>
    <message>
        <source>Use proxy variables (needed for sudo)</source>
        <translation>Proxy-Variablen verwenden (nötig für sudo)</translation>
    </message>
    <message>
        <source>As --catch proxy. Otherwise the command&apos;s connections are caught, where the system allows it.</source>
        <translation>Wie --catch proxy. Sonst werden die Verbindungen des Befehls abgefangen, wo das System es erlaubt.</translation>
    </message>
    <message>
        <source>[Sent %1. If it does not end, press Stop again.]</source>
        <translation>[%1 gesendet. Wenn es nicht endet, drücken Sie erneut Stopp.]</translation>
    </message>
    <message>
        <source>Faults to inject, one for each attempt. Press Enter to change them during a watch.</source>
        <translation>Zu injizierende Störungen, eine je Versuch. Mit der Eingabetaste ändern Sie sie während einer Beobachtung.</translation>
    </message>
    <message>
        <source>Usual faults</source>
        <translation>Übliche Störungen</translation>
    </message>
    <message>
        <source>Or watch one server only. Use {{url}} in the command in place of its URL.</source>
        <translation>Oder nur einen Server beobachten. Schreiben Sie im Befehl {{url}} statt seiner URL.</translation>
    </message>
    <message>
        <source>Connection to the server</source>
        <translation>Verbindung zum Server</translation>
    </message>
    <message>
        <source>Credentials are not kept over a restart. Put yours in place of %1 in the command.</source>
        <translation>Zugangsdaten bleiben bei einem Neustart nicht erhalten. Ersetzen Sie %1 im Befehl durch Ihre eigenen.</translation>
    </message>
    <message>
        <source>Faults and output</source>
        <translation>Fehler und Ausgabe</translation>
    </message>
</context>
<context>
    <name>stallscope::WelcomePage</name>
    <message>
        <source>See where a call hangs, and what was really sent</source>
        <translation>Sehen Sie, wo ein Aufruf hängt und was wirklich gesendet wurde</translation>
    </message>
    <message>
        <source>Paste a curl command</source>
        <translation>curl-Befehl einfügen</translation>
    </message>
    <message>
        <source>Or try an example. It runs at once, offline.</source>
        <translation>Oder probieren Sie ein Beispiel. Es läuft sofort und offline.</translation>
    </message>
    <message>
        <source>Search the examples</source>
        <translation>Beispiele durchsuchen</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Type a URL above and press Run; nothing is sent until you do. Or drop a folder, an .http or HAR file, or a Postman collection here.</source>
        <translation>Geben Sie oben eine URL ein und drücken Sie Starten; vorher wird nichts gesendet. Oder legen Sie hier einen Ordner, eine .http- oder HAR-Datei oder eine Postman-Sammlung ab.</translation>
    </message>
    <message>
        <source>Press Run to send the request, or Diagnose to find out why it hangs. Nothing is sent until you do.</source>
        <translation>Mit „Starten“ senden Sie die Anfrage, mit „Diagnose“ finden Sie heraus, warum sie hängt. Vorher wird nichts gesendet.</translation>
    </message>
</context>
<context>
    <name>stallscope::WindowServices</name>
    <message>
        <source>The secret is kept in memory until you quit, because %1.</source>
        <translation>Das Geheimnis bleibt bis zum Beenden im Arbeitsspeicher: %1.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
</context>
<context>
    <name>stallscope::WorkspaceMenu</name>
    <message>
        <source>New folder…</source>
        <translation>Neuer Ordner…</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Verschieben nach</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>%1 wurde gelöscht.</translation>
    </message>
    <message>
        <source>Deleted %1. These cannot run without it: %2.</source>
        <translation>%1 wurde gelöscht. Ohne diese Datei laufen nicht mehr: %2.</translation>
    </message>
</context>
<context>
    <name>stallscope::WorstCasePreview</name>
    <message>
        <source>If the server never answers:</source>
        <translation>Wenn der Server nie antwortet:</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s), %1</source>
        <translation>
            <numerusform>%n Versuch, %1</numerusform>
            <numerusform>%n Versuche, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s), %1 to %2</source>
        <translation>
            <numerusform>%n Versuch, %1 bis %2</numerusform>
            <numerusform>%n Versuche, %1 bis %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; a write with no key is not retried</source>
        <translation>%1; ein Schreibzugriff ohne Schlüssel wird nicht wiederholt</translation>
    </message>
    <message>
        <source>%1; the deadline cuts it short</source>
        <translation>%1; die Frist bricht vorher ab</translation>
    </message>
    <message>
        <source>it hangs for ever, since no limit applies</source>
        <translation>der Aufruf hängt endlos, da kein Limit gilt</translation>
    </message>
</context>
</TS>
