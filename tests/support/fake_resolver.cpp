// Stands in for the system's resolver. Every name is answered here, so no query leaves the machine.
#include <arpa/inet.h>
#include <dlfcn.h>
#include <netdb.h>
#include <unistd.h>

#include <atomic>
#include <string_view>

namespace {

using LookUp = int (*)(const char *, const char *, const addrinfo *, addrinfo **);

int lookUpLiteral(const char *address, const addrinfo *hints, addrinfo **found)
{
    static const auto real = reinterpret_cast<LookUp>(dlsym(RTLD_NEXT, "getaddrinfo"));
    return real(address, nullptr, hints, found);
}

} // namespace

extern "C" int getaddrinfo(const char *host, const char *, const addrinfo *hints, addrinfo **found)
{
    static std::atomic_int flakyCalls = 0;
    const std::string_view name = host;
    if (name.starts_with("hang.") || name == "n1.test") {
        sleep(600);
        return EAI_AGAIN;
    }
    if (name.starts_with("flaky.") && flakyCalls++ == 0)
        return EAI_AGAIN;
    if (name.starts_with("missing."))
        return EAI_NONAME;
    const int result = lookUpLiteral(name.starts_with("dual.") ? "::1" : "127.0.0.1", hints, found);
    return result == 0 && name.starts_with("dual.") ? lookUpLiteral("127.0.0.1", hints, &(*found)->ai_next) : result;
}
