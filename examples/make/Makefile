HLSLC ?= hlslc
CONTAINERS := $(patsubst ../shaders/%.hlsl,build/%.dxil,$(wildcard ../shaders/*.hlsl))

.PHONY: all
all: $(CONTAINERS)

# hlslc makes the folder.
build/%.dxil: ../shaders/%.hlsl
	$(HLSLC) -T cs_6_0 $< -Fo $@ -MF build/$*.d -MP

-include $(CONTAINERS:.dxil=.d)
