name: Any order
description: All ten phases, in whatever order your cards suggest.
advance:
  order: any
