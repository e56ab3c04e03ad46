name: Floating
description: Only a discard goes out. Play your last card any other way, and you float.
going_out: float
