#include "base/Result.h"
#include "base/Text.h"
#include "io/tiled/Element.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <algorithm>

namespace cellblock::tiled {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Past the `<tile>` elements from `at` on that are written as Tiled writes them.
std::size_t skipPlainTiles(std::string_view all, std::size_t at) {
    constexpr std::string_view withGid = "<tile gid=\"";
    while (true) {
        std::string_view rest = all.substr(at);
        if (rest.starts_with(withGid)) {
            rest.remove_prefix(withGid.size());
            rest = {std::ranges::find_if(rest, [](char byte) { return byte < '0' || byte > '9'; }), rest.end()};
            if (!rest.starts_with("\"/>")) {
                return at;
            }
        } else if (!rest.starts_with("<tile/>")) {
            return at;
        }
        const std::string_view after = rest.substr(rest.find('>') + 1);
        at = all.size() - (after.end() - std::ranges::find_if(after, [](char byte) { return byte > ' '; }));
    }
}

void liftCells(const QByteArray& bytes, Outline& outline, PartBudget& budget) {
    const std::string_view all(bytes.constData(), bytes.size());
    for (std::size_t tag = all.find('<'), next = 0; tag != nowhere; tag = next) {
        next = all.find('<', tag + 1);
        const std::string_view span = all.substr(tag, next - tag);
        if (span.starts_with("<![CDATA[")) {
            next = all.find("]]>", tag);
        } else if ((span.starts_with("<data") || span.starts_with("<chunk")) && next != nowhere) {
            const std::size_t end = span.find('>');
            next = skipPlainTiles(all, next);
            if (end != nowhere && span[end - 1] != '/' && all.substr(next).starts_with("</") &&
                span.find('&') == nowhere) {
                budget.spend(1);
                const std::size_t start = tag + end + 1;
                outline.lift(static_cast<qsizetype>(start), static_cast<qsizetype>(next));
            }
        }
    }
}

class XmlParser {
public:
    XmlParser(Outline& outline, PartBudget& budget) : m_outline(outline), m_budget(budget) {
        // Given the bytes themselves, the reader would first widen them all.
        m_buffer.setData(outline.finish());
        m_buffer.open(QIODevice::ReadOnly);
        m_xml.setDevice(&m_buffer);
    }

    Element parse(const std::function<void(const Element&)>& checkRoot) {
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::StartElement) {
            if (!m_xml.entityDeclarations().isEmpty()) {
                throw Failure{Text::tr("the file declares XML entities, which Tiled's files never do")};
            }
        }
        refuseIfBroken();
        Element root = open();
        checkRoot(root);
        readContents(root, 0);
        refuseIfBroken();
        return root;
    }

private:
    void refuseIfBroken() const {
        if (m_xml.hasError()) {
            throw Failure{Text::tr("line %1, column %2: %3")
                              .arg(m_xml.lineNumber())
                              .arg(m_xml.columnNumber())
                              .arg(Text::tr("broken XML (%1)").arg(m_xml.errorString()))};
        }
    }

    Element open() {
        Element element;
        element.name = m_xml.name().toString();
        element.line = m_xml.lineNumber();
        addAttributes(element);
        return element;
    }

    void addAttributes(Element& element) {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        m_budget.spend(1 + attributes.size());
        for (const QXmlStreamAttribute& attribute : attributes) {
            element.attributes.emplace_back(attribute.name().toString(), attribute.value().toString());
        }
    }

    void readContents(Element& element, int depth) {
        m_budget.spend(0, depth);
        const bool holdsCells = m_xml.name() == u"data" || element.is("chunk");
        const bool holdsText = holdsCells || element.is("property");
        QString text;
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::EndElement) {
            if (m_xml.isCharacters() && holdsText) {
                text += m_xml.text();
            } else if (m_xml.isStartElement() && holdsCells && m_xml.name() == u"tile") {
                readTile(element);
            } else if (m_xml.isStartElement()) {
                readChild(element, depth + 1);
            }
        }
        if (holdsCells && element.cells.isEmpty()) {
            element.cells = m_outline.cellsOf(QStringView(text).trimmed());
        } else if (element.is("property") && element.children.empty() && !element.has("value")) {
            element.attributes.emplace_back(QStringLiteral("value"), text);
        }
    }

    void readTile(Element& element) {
        m_budget.spend(1);
        const QXmlStreamAttributes attributes = m_xml.attributes();
        const QStringView gid = attributes.value(QLatin1String("gid"));
        element.cells.append(gid.isEmpty() ? QByteArrayLiteral("0") : gid.toLatin1()).append(',');
        m_xml.skipCurrentElement();
    }

    void readChild(Element& parent, int depth) {
        if (m_xml.name() == u"properties" || m_xml.name() == u"data") {
            addAttributes(parent);
            readContents(parent, depth);
        } else {
            parent.children.push_back(open());
            readContents(parent.children.back(), depth);
        }
    }

    const Outline& m_outline;
    PartBudget& m_budget;
    QBuffer m_buffer;
    QXmlStreamReader m_xml;
};

} // namespace

Element parseXml(const QByteArray& bytes, PartBudget& budget, const std::function<void(const Element&)>& checkRoot) {
    Outline outline(bytes);
    liftCells(bytes, outline, budget);
    return XmlParser(outline, budget).parse(checkRoot);
}

} // namespace cellblock::tiled
