#pragma once

#include <QtGlobal>

/// What a running process has used, as Linux tells it.
namespace cellblock::bench {

double processCpuMs(qint64 process);
double residentMiB(qint64 process);

} // namespace cellblock::bench
