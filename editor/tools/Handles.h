#pragma once

#include "tools/Tool.h"

/// The grips on the selected entity's cone, made from the roles of its properties: facing, radius and spread.
namespace cellblock {

/// Empty unless the pointer is on one.
Drag pressHandle(const ToolContext& context, const Pointer& pointer);

void drawHandles(const Document& document, Frame& frame);

} // namespace cellblock
