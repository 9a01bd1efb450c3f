#include "core/engine/secrets.h"

#include "core/base/data_folder.h"
#include "core/base/tr.h"
#include "core/base/units.h"
#include "core/http/http_request.h"

#include <QPointer>
#include <QSettings>
#include <QTimer>

#include <qt6keychain/keychain.h>

namespace stallscope {

namespace {

constexpr auto keychainService = "stallscope";
/// Long enough to type the keyring's password.
constexpr auto keychainPatience = 60s;

std::unique_ptr<QSettings> secretIndex()
{
    const auto path = dataFile("secrets.ini");
    auto index = std::make_unique<QSettings>(path ? *path : QString(), QSettings::IniFormat);
    index->beginGroup("hosts");
    return index;
}

/// A job has no timeout and must never be deleted while it runs, so it has no parent and deletes itself.
/// `ended` is given null if it takes too long.
template <typename Job>
void runJob(Job *job, const QString &name, QObject *asker, std::function<void(const Job *)> ended)
{
    auto *timer = new QTimer(asker);
    const auto end = [timer, ended = std::move(ended)](const Job *result) {
        if (!timer->isActive())
            return;
        timer->stop();
        timer->deleteLater();
        ended(result);
    };
    QObject::connect(job, &QKeychain::Job::finished, timer, [job, end] { end(job); });
    timer->callOnTimeout(timer, [end] { end(nullptr); });
    timer->start(keychainPatience);
    job->setKey(name);
    job->setInsecureFallback(false);
    job->start();
}

bool wentWell(const QKeychain::Job *job)
{
    return job && (job->error() == QKeychain::NoError || job->error() == QKeychain::EntryNotFound);
}

} // namespace

QString Secrets::noKeyringText()
{
    return Tr::tr("no unlocked keyring answered (such as GNOME Keyring or KWallet)");
}

Result<QStringList> Secrets::parseHosts(const QString &text)
{
    QStringList hosts;
    for (const QString &word : QString(text).replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        const bool isOrigin = word.contains("://");
        const auto url = HttpUrl::parse(
            isOrigin ? "http" + word.mid(word.startsWith("https:") ? 4 : word.indexOf("://")) : "http://" + word);
        if (!url || (!isOrigin && !url->authority().endsWith(']') && url->authority().contains(':')))
            return Problem{
                Tr::tr("\"%1\" is neither a host name nor an origin such as https://example.com:8443").arg(word)};
        hosts << (!isOrigin ? url->origin().host : word.startsWith("http") ? url->origin().text() : word);
    }
    return hosts;
}

QStringList Secrets::names() const
{
    QStringList all = secretIndex()->childKeys() + m_memory.keys();
    all.removeDuplicates();
    all.sort();
    return all;
}

std::vector<Secrets::Entry> Secrets::entries() const
{
    std::vector<Entry> all;
    for (const QString &name : names())
        all.push_back({name, hostsOf(name), m_memory.contains(name)});
    return all;
}

QStringList Secrets::hostsOf(const QString &name) const
{
    return m_memory.contains(name) ? m_memory[name].hosts
                                   : secretIndex()->value(name).toString().split('\n', Qt::SkipEmptyParts);
}

void Secrets::allow(const QString &name, const QString &host)
{
    QStringList hosts = hostsOf(name) << host;
    hosts.removeDuplicates();
    if (m_memory.contains(name))
        m_memory[name].hosts = hosts;
    else
        secretIndex()->setValue(name, hosts.join('\n'));
}

void Secrets::load(const QStringList &names, QObject *asker, std::function<void(const Found &)> found)
{
    const auto result = std::make_shared<Found>();
    const auto left = std::make_shared<qsizetype>(1);
    const auto oneDone = [result, left, found = std::move(found)] {
        if (--*left == 0)
            found(*result);
    };
    for (const QString &name : names) {
        if (m_memory.contains(name)) {
            result->values.insert(name, m_memory[name].value);
            continue;
        }
        ++*left;
        runJob<QKeychain::ReadPasswordJob>(new QKeychain::ReadPasswordJob(keychainService), name, asker,
                                           [=](const QKeychain::ReadPasswordJob *job) {
                                               result->keyringFailed = result->keyringFailed || !wentWell(job);
                                               if (job && job->error() == QKeychain::NoError)
                                                   result->values.insert(name, job->textData());
                                               oneDone();
                                           });
    }
    QMetaObject::invokeMethod(asker, oneDone, Qt::QueuedConnection);
}

void Secrets::keepInMemory(const QString &name, const QString &value, const QStringList &hosts)
{
    m_memory.insert(name, {value, hosts});
}

void Secrets::store(const QString &name, const QString &value, const QStringList &hosts, QObject *asker,
                    Answered answered)
{
    // It can be used at once, while the keyring takes its time.
    keepInMemory(name, value, hosts);
    auto *write = new QKeychain::WritePasswordJob(keychainService);
    write->setTextData(value);
    runJob<QKeychain::Job>(
        write, name, this,
        [this, name, asker = QPointer(asker), answered = std::move(answered)](const QKeychain::Job *job) {
            const bool stored = job && job->error() == QKeychain::NoError;
            if (stored && m_memory.contains(name))
                secretIndex()->setValue(name, m_memory.take(name).hosts.join('\n'));
            if (asker)
                answered(stored ? Status(Done{}) : Problem{noKeyringText()});
        });
}

void Secrets::remove(const QString &name, QObject *asker, Answered answered)
{
    const bool onlyInMemory = m_memory.remove(name) > 0 && !secretIndex()->contains(name);
    runJob<QKeychain::Job>(new QKeychain::DeletePasswordJob(keychainService), name, asker,
                           [name, onlyInMemory, answered = std::move(answered)](const QKeychain::Job *job) {
                               if (wentWell(job))
                                   secretIndex()->remove(name);
                               answered(wentWell(job) || onlyInMemory ? Status(Done{}) : Problem{noKeyringText()});
                           });
}

} // namespace stallscope
