#include "model/Properties.h"

#include <algorithm>
#include <cmath>

namespace cellblock {

struct Properties::Entry {
    const PropertySpec* spec;
    Value value;

    friend bool operator==(const Entry&, const Entry&) = default;
};

// Out of line because a value may hold waypoints, which hold Properties.
Properties::Properties() = default;
Properties::Properties(const Properties&) = default;
Properties::Properties(Properties&&) noexcept = default;
Properties& Properties::operator=(const Properties&) = default;
Properties& Properties::operator=(Properties&&) noexcept = default;
Properties::~Properties() = default;

const Value* Properties::find(const PropertySpec& spec) const {
    const auto entry = std::ranges::find(m_entries, &spec, &Entry::spec);
    return entry == m_entries.end() ? nullptr : &entry->value;
}

Value Properties::value(const PropertySpec& spec) const {
    const Value* given = find(spec);
    if (given == nullptr) {
        return spec.fallback;
    }
    const double* number = std::get_if<double>(given);
    if (number == nullptr) {
        return *given;
    }
    if (spec.role == Role::Facing) {
        const double turn = std::fmod(*number, 360);
        return turn < 0 ? turn + 360 : turn;
    }
    return std::clamp(spec.bounds.whole ? std::round(*number) : *number, spec.bounds.min, spec.bounds.max);
}

void Properties::setValue(const PropertySpec& spec, Value value) {
    Q_ASSERT(value.index() == spec.fallback.index());
    reset(spec);
    const Choice* choice = std::get_if<Choice>(&value);
    if (choice != nullptr && spec.options[choice->index].key == nullptr) {
        return;
    }
    // A fixed order makes equal sets compare equal.
    m_entries.insert(std::ranges::lower_bound(m_entries, &spec, {}, &Entry::spec), {&spec, std::move(value)});
}

void Properties::reset(const PropertySpec& spec) {
    m_entries.removeIf([&](const Entry& entry) { return entry.spec == &spec; });
    foreign.remove(QLatin1String(spec.key));
}

bool operator==(const Properties& a, const Properties& b) {
    return a.m_entries == b.m_entries && a.foreign == b.foreign;
}

} // namespace cellblock
