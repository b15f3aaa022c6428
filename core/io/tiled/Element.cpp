#include "io/tiled/Element.h"

#include "base/Result.h"
#include "base/Text.h"

#include <algorithm>
#include <cmath>

namespace cellblock::tiled {

const QString* Element::find(const char* key) const {
    const QLatin1String wanted(key);
    const auto found = std::ranges::find_if(attributes, [&](const auto& each) { return each.first == wanted; });
    return found == attributes.end() ? nullptr : &found->second;
}

const Element* Element::child(const char* childName) const {
    const auto found = std::ranges::find_if(children, [&](const Element& each) { return each.is(childName); });
    return found == children.end() ? nullptr : &*found;
}

QString Element::text(const char* key, const QString& fallback) const {
    const QString* given = find(key);
    return given == nullptr ? fallback : *given;
}

double Element::number(const char* key, double fallback) const {
    const QString* given = find(key);
    bool valid = true;
    const double value = given == nullptr ? fallback : given->toDouble(&valid);
    if (!valid || !std::isfinite(value)) {
        refuse(Text::tr("%1: %2").arg(QLatin1String(key), Text::tr("\"%1\" is not a number").arg(text(key).left(40))));
    }
    return value;
}

qint64 Element::integer(const char* key, qint64 min, qint64 max, qint64 fallback) const {
    const double value = number(key, static_cast<double>(fallback));
    if (value != std::floor(value) || value < static_cast<double>(min) || value > static_cast<double>(max)) {
        const QString cause = Text::tr("expected a whole number from %1 to %2, found %3").arg(min).arg(max);
        refuse(Text::tr("%1: %2").arg(QLatin1String(key), cause.arg(text(key, Text::tr("nothing")).left(40))));
    }
    return static_cast<qint64>(value);
}

void Element::refuse(const QString& cause) const {
    const QString label = text("name").isEmpty() ? text("id") : u'"' + text("name").left(40) + u'"';
    const QString what = Text::tr("%1: %2").arg((name + u' ' + label).trimmed(), cause);
    throw Failure{line > 0 ? Text::tr("line %1: %2").arg(line).arg(what) : what};
}

void PartBudget::spend(qint64 parts, int depth) {
    m_spent += parts;
    if (m_spent > mostParts) {
        throw Failure{Text::tr("the map has more than the limit of %L1 elements and values").arg(mostParts)};
    }
    if (depth > deepest) {
        throw Failure{Text::tr("the map is nested deeper than the limit of %1").arg(deepest)};
    }
}

void Outline::lift(qsizetype from, qsizetype to, QByteArrayView quote) {
    const QByteArrayView all(m_bytes);
    const QByteArrayView cells = all.sliced(from, to - from);
    m_rest.append(all.sliced(m_copied, from - m_copied));
    m_rest.append(quote).append('@').append(QByteArray::number(std::ssize(m_lifted))).append(quote);
    m_rest.append(std::ranges::count(cells, '\n'), '\n');
    // The quotes take the place of a list's brackets.
    m_lifted.push_back(cells.sliced(quote.size()).chopped(quote.size()));
    m_copied = to;
}

QByteArray Outline::finish() {
    return m_copied == 0 ? m_bytes : m_rest.append(QByteArrayView(m_bytes).sliced(m_copied));
}

QByteArray Outline::cellsOf(QStringView text) const {
    bool isMark = false;
    const std::size_t index = text.startsWith(u'@') ? text.sliced(1).toUInt(&isMark) : 0;
    return isMark && index < m_lifted.size() ? QByteArray::fromRawData(m_lifted[index].data(), m_lifted[index].size())
                                             : text.toLatin1();
}

Element parseElements(const QByteArray& bytes, PartBudget& budget,
                      const std::function<void(const Element&)>& checkRoot) {
    const auto first = std::ranges::find_if(bytes, [](char byte) { return byte == '<' || byte == '{'; });
    if (first == bytes.end()) {
        throw Failure{bytes.isEmpty() ? Text::tr("the file is empty") : Text::tr("this is not a file of Tiled's")};
    }
    if (*first == '<') {
        return parseXml(bytes, budget, checkRoot);
    }
    Element root = parseJsonElements(bytes, budget);
    checkRoot(root);
    return root;
}

} // namespace cellblock::tiled
