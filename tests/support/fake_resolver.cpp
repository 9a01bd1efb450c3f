// Stands in for the system's resolver. Every name is answered here, so no query leaves the machine.
// It also stands in for a kernel that has no local port left for the port in NO_PORTS_FOR.
#include <arpa/inet.h>
#include <dlfcn.h>
#include <netdb.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdlib>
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

extern "C" int connect(int socket, const sockaddr *address, socklen_t size)
{
    static const auto real = reinterpret_cast<int (*)(int, const sockaddr *, socklen_t)>(dlsym(RTLD_NEXT, "connect"));
    const char *port = std::getenv("NO_PORTS_FOR");
    if (!port || address->sa_family != AF_INET ||
        ntohs(reinterpret_cast<const sockaddr_in *>(address)->sin_port) != std::atoi(port))
        return real(socket, address, size);
    errno = EADDRNOTAVAIL;
    return -1;
}
