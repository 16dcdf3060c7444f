// Microsoft's tools speak many languages, and have one code for a message in all of them.
#pragma once

#include "Parse/Message.h"

namespace nvplus {

/// The message with the text that its code has in English, as far as advice needs it. Any other stays as it is.
Message inEnglish(const Message &message);

} // namespace nvplus
