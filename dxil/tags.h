/* Where DXIL's metadata has its operands, and the tags of its lists of tags and values. */
#pragma once

/* The operands of an entry's record. */
enum { ENTRY_FUNCTION, ENTRY_NAME, ENTRY_SIGNATURES, ENTRY_RESOURCES, ENTRY_PROPERTIES };

/* The operands of a resource's record. From the seventh on they depend on its class. */
enum { RECORD_ID, RECORD_SYMBOL, RECORD_NAME, RECORD_SPACE, RECORD_LOWER_BOUND, RECORD_COUNT };
enum { CBUFFER_SIZE = 6, SAMPLER_MODE = 6, VIEW_KIND = 6, SRV_SAMPLES, SRV_PROPERTIES };
enum { UAV_COHERENT = 7, UAV_COUNTER, UAV_ORDERED, UAV_PROPERTIES };
enum { SAMPLER_MODE_COMPARISON = 1 };

/* The properties of a resource, and of an entry. */
enum { TAG_COMPONENT_TYPE, TAG_STRIDE, TAG_FEEDBACK_TYPE, TAG_ATOMIC64, TAG_REORDER_COHERENT };
enum { TAG_FLAGS = 0, TAG_THREADS = 4, TAG_AUTO_BINDING_SPACE = 5, TAG_SHADER_KIND = 8 };
enum { TAG_WAVE_SIZE = 11, TAG_WAVE_SIZE_RANGE = 23 };
enum { TAG_GEOMETRY = 1, TAG_DOMAIN, TAG_HULL, TAG_MESH = 9, TAG_AMPLIFICATION };

/* The operands of those of a geometry, hull and domain shader. The others start with threads. */
enum { GEOMETRY_INPUT, GEOMETRY_VERTICES, GEOMETRY_TOPOLOGY = 3, GEOMETRY_INSTANCES };
enum { PATCH_INPUT_POINTS = 1, HULL_OUTPUT_POINTS, HULL_DOMAIN, HULL_PARTITIONING, HULL_PRIMITIVE };
enum { DOMAIN_DOMAIN };

/* The operands of an element of a signature, and its properties. */
enum {
    ELEMENT_SEMANTIC = 1,
    ELEMENT_COMPONENT,
    ELEMENT_SYSTEM_VALUE,
    ELEMENT_SEMANTIC_INDICES,
    ELEMENT_INTERPOLATION,
    ELEMENT_COLUMNS = 7,
    ELEMENT_FIRST_ROW,
    ELEMENT_FIRST_COLUMN,
    ELEMENT_PROPERTIES,
};
enum { TAG_STREAM, TAG_INDEXED_COLUMNS = 2, TAG_USED_COLUMNS };

/* Attributes of an entry's function. */
#define DENORM_MODE_ATTRIBUTE "fp32-denorm-mode"
#define HELPER_LANES_ATTRIBUTE "waveops-include-helper-lanes"

/* This list describes the structs of constant and structured buffers. */
#define TYPE_ANNOTATIONS "dx.typeAnnotations"
/* What the name of a struct starts with once it has been rewritten as the host sees it. */
#define HOST_LAYOUT_PREFIX "hostlayout."

/* The first operand of the list of structs and their annotations. */
enum { ANNOTATIONS_OF_STRUCTS = 0 };

/* Of a struct's field. */
typedef enum {
    FIELD_MATRIX = 2, /* !{rows, columns, Orientation} */
    FIELD_OFFSET = 3, /* in a cbuffer; for a bit-field, in bits from the start of its storage */
    FIELD_SEMANTIC = 4,
    FIELD_NAME = 6,
    FIELD_COMPONENT = 7,
    FIELD_PRECISE = 8,
    FIELD_USED = 9,
    FIELD_BIT_FIELDS = 11, /* the annotations of those that share this storage */
    FIELD_BIT_WIDTH = 12,
    FIELD_VECTOR_SIZE = 13,
} FieldTag;

typedef enum { ORIENTATION_DEFAULT, ORIENTATION_ROW_MAJOR, ORIENTATION_COLUMN_MAJOR } Orientation;
