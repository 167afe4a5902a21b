/* XML as a tree, through expat. Nothing outside the text is fetched.
 *
 * The root is an object with one member, named for the root element. An element is an object of its
 * attributes, its children and then its "text", by local name; one that has only text is that text,
 * and an empty one is null. A name that repeats in one element is a list in every element of the
 * same path. Every scalar is text. */
#ifndef BW_BASE_XML_H
#define BW_BASE_XML_H

#include "base/problems.h"
#include "base/tree.h"

/* Fills `tree` from valid UTF-8 `text`, in the heap of `problems`; or reports errors. */
bool bw_xml_parse(bw_tree *tree, bw_span text, bw_problems *problems);

#endif
