# OpenBench's build: make -j EXE=NAME [EVALFILE=FILE] leaves the whole engine in the one file NAME.
EXE ?= robusta
ROOT ?= ../..
JAR := $(if $(JAVA_HOME),$(JAVA_HOME)/bin/)jar

.PHONY: engine
engine:
	cd $(ROOT) && sh ./mvnw --batch-mode --quiet -Dquick package
	rm -rf staging && mkdir -p staging/robusta/nnue
	cp $(ROOT)/target/robusta.jar staging/engine.jar
ifneq ($(EVALFILE),)
	cp "$(EVALFILE)" staging/robusta/nnue/robusta.nnue
	"$(JAR)" --update --file staging/engine.jar -C staging robusta/nnue/robusta.nnue
endif
	sed 's/^set -f$$/flags="$$flags $(ENGINE_FLAGS)"; &/' $(ROOT)/src/main/sh/header.sh | cat - staging/engine.jar >"$(EXE)"
	chmod +x "$(EXE)"
	rm -rf staging
