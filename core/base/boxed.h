#pragma once

#include <memory>
#include <optional>

namespace stallscope {

/// An optional whose value is on the heap, so that a record without it stays small. Copies are deep.
template <typename T>
class Boxed {
public:
    Boxed() = default;
    Boxed(const Boxed &other) : m_value(other ? std::make_unique<T>(*other) : nullptr) {}
    Boxed(Boxed &&) noexcept = default;
    Boxed(T value) : m_value(std::make_unique<T>(std::move(value))) {}
    Boxed(const std::optional<T> &value) : m_value(value ? std::make_unique<T>(*value) : nullptr) {}
    ~Boxed() = default;

    Boxed &operator=(Boxed other) noexcept
    {
        m_value = std::move(other.m_value);
        return *this;
    }

    T &emplace() { return *(m_value = std::make_unique<T>()); }
    void reset() { m_value.reset(); }

    bool has_value() const { return m_value != nullptr; } // NOLINT(readability-identifier-naming): as in std::optional
    explicit operator bool() const { return has_value(); }
    T &operator*() { return *m_value; }
    const T &operator*() const { return *m_value; }
    T *operator->() { return m_value.get(); }
    const T *operator->() const { return m_value.get(); }

private:
    std::unique_ptr<T> m_value;
};

} // namespace stallscope
