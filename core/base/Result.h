#pragma once

#include <QString>

#include <variant>

namespace cellblock {

/// Something that was expected to go wrong at times, in words for the user.
struct Failure {
    QString message;
};

/// A value, or the reason why there is none.
template <class T = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : m_content(std::move(value)) {}
    Result(Failure failure) : m_content(std::move(failure)) {}

    explicit operator bool() const { return m_content.index() == 0; }

    T& operator*() { return std::get<0>(m_content); }
    const T& operator*() const { return std::get<0>(m_content); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    const Failure& failure() const { return std::get<1>(m_content); }

    /// Empty on success.
    QString error() const { return *this ? QString() : failure().message; }

private:
    std::variant<T, Failure> m_content;
};

} // namespace cellblock
