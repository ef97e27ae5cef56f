#include "model/signature.h"

const SignatureElement *signature_find(const Signature *signature, SystemValue value) {
    VEC_EACH (port, signature->ports)
        if (port->element->system_value == value)
            return port->element;
    return NULL;
}

bool signature_is_per_sample(const Signature *inputs) {
    VEC_EACH (input, inputs->elements)
        if ((*input)->interpolation >= INTERPOLATION_SAMPLE)
            return true;
    return signature_find(inputs, SV_SAMPLE_INDEX);
}
