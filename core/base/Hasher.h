#pragma once

#include "base/Cell.h"
#include "base/Random.h"

#include <QString>

#include <concepts>

namespace cellblock {

using Hash = std::uint64_t;

/// A hash that is the same in every build and on every platform, as replays need.
class Hasher {
public:
    template <class T>
        requires std::integral<T> || std::is_enum_v<T>
    Hasher& operator<<(T value) {
        m_hash = scramble(m_hash + 0x9e3779b97f4a7c15U + static_cast<std::uint64_t>(value));
        return *this;
    }

    Hasher& operator<<(Cell cell) { return *this << cell.x << cell.y; }
    Hasher& operator<<(const Random& random) { return *this << random.state(); }

    Hash result() const { return m_hash; }

private:
    Hash m_hash = 0;
};

inline QString toHex(Hash hash) {
    return QString::number(hash, 16).rightJustified(16, u'0');
}

} // namespace cellblock
