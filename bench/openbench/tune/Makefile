# The same engine, with every search parameter offered as a UCI option for SPSA.
ROOT := ../../..
ENGINE_FLAGS := -Drobusta.tune=true
include ../Makefile
