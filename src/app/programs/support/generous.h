/* What Visual Studio's headers bring in unasked. The stand-ins are C, and get this file too. */
#ifdef __cplusplus
#include <algorithm>
#include <cmath>
#include <limits>
#include <string>
#endif
