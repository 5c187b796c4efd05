# Each target first installs the Debian or Ubuntu packages that it lacks. .ci/packages lists them.

PREFIX ?= /usr/local
DESTDIR ?=
# More for `swift test`, as in: make test SWIFT_FLAGS="--filter TextTests"
SWIFT_FLAGS ?=
# More for the program, as in: make run ARGS=logo.svg
ARGS ?=

# One release build serves every target. It carries the Swift runtime, so it runs where there is no toolchain.
RELEASE_FLAGS := -c release --product relief --static-swift-stdlib --disable-local-rpath -Xlinker -z -Xlinker now
RELEASE := .build/release/relief
SOURCES := Package.swift $(shell find Sources Assets -type f)
SWIFT_FILES := Package.swift Sources Tests
RUFF := ruff==0.17.8

.PHONY: build run test test-all bench sanitize lint format install uninstall package bundle clean
.NOTPARALLEL:

build: .build/dist/complete

run:
	@.ci/needs build run
	swift build $(RELEASE_FLAGS)
	$(RELEASE) $(ARGS)

# It leaves out the suites whose names start with Slow.
test:
	@.ci/needs build run test
	swift test --disable-xctest --skip '\.Slow' $(SWIFT_FLAGS)

test-all:
	@.ci/needs build run test slow
	swift test --disable-xctest $(SWIFT_FLAGS)

bench:
	@.ci/needs build run python bench
	@.ci/venv bench numpy scipy pillow moderngl opencv-python-headless
	swift build $(RELEASE_FLAGS)
	swift build $(RELEASE_FLAGS:relief=CardBenchmark)
	.build/venv/bench/bin/python3 Tests/Benchmarks/compare.py $(RELEASE)

sanitize:
	@.ci/needs build run test
	LSAN_OPTIONS=suppressions=.ci/leaks.supp \
	  swift test --sanitize=address --disable-xctest --scratch-path .build/sanitize --filter RasterTests

lint:
	@.ci/needs python lint
	@.ci/venv lint $(RUFF)
	swift format lint --strict --parallel --recursive $(SWIFT_FILES)
	shellcheck --external-sources $$(grep -rlE '^#(!/.*sh$$| shellcheck shell=)' .ci Assets Tests)
	.build/venv/lint/bin/ruff check --quiet .
	NODE_PATH=/usr/share/nodejs eslint --format unix Assets/web Tests/Web
	tsc --project Assets/web
	.ci/check_imports.py

format:
	@.ci/needs
	swift format --in-place --parallel --recursive $(SWIFT_FILES)

# A file, so that `make && sudo make install` builds nothing as root.
.build/dist/complete: $(SOURCES) .ci/dist
	@.ci/needs build run
	swift build $(RELEASE_FLAGS)
	.ci/dist $(RELEASE)
	@touch $@

install: build
	@.ci/install add "$(DESTDIR)" "$(PREFIX)"

uninstall:
	@.ci/install remove "$(DESTDIR)" "$(PREFIX)"

package: build
	@.ci/needs package
	@.ci/package

bundle: build
	@.ci/needs bundle
	@.ci/bundle

clean:
	rm -rf .build
