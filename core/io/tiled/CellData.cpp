#include "io/tiled/CellData.h"

#include "base/Text.h"

#include <QtEndian>

#include <algorithm>
#include <limits>
#include <span>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace cellblock::tiled {
namespace {

bool isBlank(char byte) {
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

/// The only digits in plain `<tile>` elements are their numbers.
QByteArray tilesAsCsv(const QByteArray& elements) {
    QByteArray csv(elements.size(), Qt::Uninitialized);
    char* const start = csv.data();
    char* out = start;
    for (const char byte : elements) {
        if (byte == '<') {
            *out++ = '0';
        } else if (byte == '>') {
            *out++ = ',';
        } else if (byte >= '0' && byte <= '9') {
            *out++ = byte;
        }
    }
    csv.truncate(out - start);
    return csv;
}

void decodeCsv(const Element& holder, const QByteArray& csv, std::span<std::uint32_t> gids) {
    constexpr std::uint64_t largest = std::numeric_limits<std::uint32_t>::max();
    const char* const end = csv.end();
    const auto skipBlanks = [end](const char* from) {
        while (from != end && isBlank(*from)) {
            ++from;
        }
        return from;
    };
    std::size_t count = 0;
    const char* at = skipBlanks(csv.begin());
    for (; at != end && count < gids.size(); ++count) {
        const char* const start = at;
        std::uint64_t gid = 0;
        for (; at != end && *at >= '0' && *at <= '9' && gid <= largest; ++at) {
            gid = gid * 10 + static_cast<unsigned>(*at - '0');
        }
        at = skipBlanks(at);
        if (at == start || gid > largest || (at != end && *at != ',')) {
            holder.refuse(Text::tr("cell %1 does not hold a tile's number").arg(count + 1));
        }
        gids[count] = static_cast<std::uint32_t>(gid);
        at = skipBlanks(at == end ? at : at + 1);
    }
    if (count != gids.size() || at != end) {
        holder.refuse(Text::tr("its size asks for %1 cells, and its data has another number").arg(gids.size()));
    }
}

/// Takes zlib and gzip alike.
bool inflateExactly(const QByteArray& packed, std::span<std::byte> out) {
    constexpr int eitherHeader = MAX_WBITS + 32;
    z_stream stream{};
    if (inflateInit2(&stream, eitherHeader) != Z_OK) {
        return false;
    }
    stream.next_in = reinterpret_cast<const Bytef*>(packed.constData());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

bool unpackExactly(const Element& layer, const QByteArray& packed, std::span<std::byte> out) {
    const QString compression = layer.text("compression");
    if (compression == u"zlib" || compression == u"gzip") {
        return inflateExactly(packed, out);
    }
    if (compression == u"zstd") {
        return ZSTD_decompress(out.data(), out.size(), packed.constData(), packed.size()) == out.size();
    }
    if (!compression.isEmpty()) {
        layer.refuse(Text::tr("the compression \"%1\" is unknown").arg(compression.left(40)));
    }
    if (packed.size() != std::ssize(out)) {
        return false;
    }
    std::ranges::copy(std::as_bytes(std::span(packed.constData(), out.size())), out.begin());
    return true;
}

} // namespace

std::vector<std::uint32_t> decodeCells(const Element& layer, const Element& holder, std::size_t count) {
    std::vector<std::uint32_t> gids(count);
    const QString encoding = layer.text("encoding");
    if (encoding.isEmpty() || encoding == u"csv") {
        decodeCsv(holder, holder.cells.contains('<') ? tilesAsCsv(holder.cells) : holder.cells, gids);
        return gids;
    }
    if (encoding != u"base64") {
        layer.refuse(Text::tr("the encoding \"%1\" is unknown").arg(encoding.left(40)));
    }
    if (!unpackExactly(layer, QByteArray::fromBase64(holder.cells), std::as_writable_bytes(std::span(gids)))) {
        holder.refuse(Text::tr("its data is damaged, or does not unpack to the %1 cells of its size").arg(count));
    }
    qFromLittleEndian<std::uint32_t>(gids.data(), std::ssize(gids), gids.data());
    return gids;
}

QByteArray encodeCells(std::vector<std::uint32_t> gids) {
    constexpr int quickLevel = 3;
    constexpr int lengthPrefix = 4;
    qToLittleEndian<std::uint32_t>(gids.data(), std::ssize(gids), gids.data());
    const std::span<const std::byte> bytes = std::as_bytes(std::span(gids));
    return qCompress(reinterpret_cast<const uchar*>(bytes.data()), std::ssize(bytes), quickLevel)
        .sliced(lengthPrefix)
        .toBase64();
}

} // namespace cellblock::tiled
