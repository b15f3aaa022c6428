#include "pack/PackDocument.h"

#include "io/PackFile.h"

#include <QFileInfo>

namespace cellblock {

Result<> PackDocument::open(const QString& path) {
    const Result<Pack> loaded = loadPack(path);
    if (!loaded) {
        return loaded.failure();
    }
    start(path, *loaded);
    return {};
}

void PackDocument::start(const QString& path, const Pack& pack) {
    m_path = path;
    m_past.clear();
    m_future.clear();
    adopt(pack);
}

Result<> PackDocument::edit(const std::function<void(Pack&)>& edit) {
    Pack edited = m_pack;
    edit(edited);
    if (edited == m_pack) {
        return {};
    }
    Result<> written = write(edited);
    if (written) {
        m_past.push_back(m_pack);
        m_future.clear();
        adopt(edited);
    }
    return written;
}

Result<> PackDocument::travel(std::vector<Pack>& from, std::vector<Pack>& to) {
    const Pack other = from.back();
    Result<> written = write(other);
    if (written) {
        from.pop_back();
        to.push_back(m_pack);
        adopt(other);
    }
    return written;
}

Result<> PackDocument::write(const Pack& pack) {
    const Result<Pack> onDisk = QFileInfo::exists(m_path) ? loadPack(m_path) : m_pack;
    if (!onDisk) {
        return onDisk.failure();
    }
    if (*onDisk != m_pack) {
        start(m_path, *onDisk);
        return failureIn(m_path, tr("another program changed this pack, so it was read again; repeat your change"));
    }
    return savePack(pack, m_path);
}

void PackDocument::adopt(const Pack& pack) {
    m_pack = pack;
    m_files = levelPaths(m_pack, m_path);
    Q_EMIT changed();
}

} // namespace cellblock
