PREFIX ?= /usr/local
# Further options for the debug build and the tests.
SWIFTFLAGS ?=
# The commit whose public API must still hold.
BASE ?= origin/main

PROGRAM := .build/release/speakboard
RELEASE := swift build -c release --static-swift-stdlib
ROOT := $(DESTDIR)$(PREFIX)
ZSH_FOLDER := share/zsh/$(if $(filter /usr,$(PREFIX)),vendor-completions,site-functions)
DEB := .build/deb
EXAMPLE := $(CURDIR)/.build/example

OPTIONAL := libpulse0 libasound2 libhunspell-1.7-0 hunspell-en-us liblouis20 liblouis-data libmecab2 \
	mecab-ipadic-utf8 libxkbcommon0 xkb-data libx11-data
TO_RUN := libespeak-ng-dev $(OPTIONAL)
TO_TEST := $(TO_RUN) pulseaudio pulseaudio-utils libasound2-plugins liblouis-bin unicode-data git man-db zsh fish
TO_BENCH := $(TO_TEST) espeak-ng speech-dispatcher speech-dispatcher-espeak-ng ed libxml2-utils

# Installs those of the packages that are missing.
define need
	@have=$$(dpkg-query -W -f '$${db:Status-Status} $${Package} $${Provides} \n' | grep '^installed' | tr , ' '); \
	missing=$$(for name in $(1); do case "$$have" in *" $$name "*) ;; *) printf ' %s' $$name ;; esac; done); \
	[ -z "$$missing" ] || { \
		echo "Installing these Debian packages:$$missing"; \
		[ "$$(id -u)" = 0 ] || sudo=sudo; \
		$$sudo apt-get update -qq && \
		$$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $$missing; }
endef

.PHONY: run build test lint test-example sanitize fuzz bench tables api-check install uninstall deb

run: build
	@if [ -n "$$FILE" ]; then $(PROGRAM) edit -- "$$FILE"; else $(PROGRAM) --practice; fi

build:
	$(call need,$(TO_RUN))
	$(RELEASE) --product speakboard

# So that sudo make install needs no toolchain once make build has run.
$(PROGRAM): Package.swift $(shell find Sources Voices -type f)
	$(MAKE) build
	@touch $@

test:
	$(call need,$(TO_TEST))
	SPEAKBOARD_RUN_ALL_TESTS=1 swift test $(SWIFTFLAGS)

lint:
	swift format lint --strict --recursive Package.swift Sources Tests docs

# Tests the example package against a git repository of this tree, as an app would depend on it.
test-example:
	rm -rf $(EXAMPLE) && mkdir -p $(EXAMPLE)/speakboard
	cp -r Package.swift Sources Tests Voices $(EXAMPLE)/speakboard && cp -r docs/examples/Keypad $(EXAMPLE)
	cd $(EXAMPLE)/speakboard && git init -q -b main && git add . && \
		git -c user.name=example -c user.email=example@example.org commit -q -m Snapshot
	SPEAKBOARD_URL=file://$(EXAMPLE)/speakboard swift test --package-path $(EXAMPLE)/Keypad --disable-dependency-cache

sanitize:
	$(call need,$(TO_TEST))
	TSAN_OPTIONS=halt_on_error=1 swift test --sanitize=thread --scratch-path .build/sanitize --filter AudioTests

fuzz:
	$(call need,$(TO_TEST))
	SPEAKBOARD_FUZZ_ROUNDS=20000 swift test --filter FuzzTests

bench:
	$(call need,$(TO_BENCH))
	$(RELEASE)
	.build/release/speakboard-bench $(PARTS)

tables:
	$(call need,$(TO_RUN) unicode-cldr-core)
	swift run speakboard-tables

api-check:
	swift package diagnose-api-breaking-changes $(BASE) \
		--products SpeakboardCore --products SpeakboardFormats --products SpeakboardTesting

install: $(PROGRAM)
	install -Ds $(PROGRAM) "$(ROOT)/bin/speakboard"
	cd "$(ROOT)" && mkdir -p share/man/man1 share/bash-completion/completions \
		$(ZSH_FOLDER) share/fish/vendor_completions.d share/doc/speakboard
	$(PROGRAM) generate man > "$(ROOT)/share/man/man1/speakboard.1"
	$(PROGRAM) generate bash > "$(ROOT)/share/bash-completion/completions/speakboard"
	$(PROGRAM) generate zsh > "$(ROOT)/$(ZSH_FOLDER)/_speakboard"
	$(PROGRAM) generate fish > "$(ROOT)/share/fish/vendor_completions.d/speakboard.fish"
	cp -r --parents README.md LICENSE Voices/UNICODE-LICENSE docs "$(ROOT)/share/doc/speakboard"

uninstall:
	cd "$(ROOT)" && rm -rf bin/speakboard share/man/man1/speakboard.1 share/bash-completion/completions/speakboard \
		$(ZSH_FOLDER)/_speakboard share/fish/vendor_completions.d/speakboard.fish share/doc/speakboard

deb: $(PROGRAM)
	rm -rf $(DEB) && mkdir -p -m 755 $(DEB)/DEBIAN
	$(MAKE) install DESTDIR=$(DEB) PREFIX=/usr
	printf '%s\n' 'Package: speakboard' "Version: $$($(PROGRAM) --version | cut -d ' ' -f 2)" \
		"Architecture: $$(dpkg --print-architecture)" 'Maintainer: The Speakboard project' 'Section: editors' \
		'Priority: optional' 'Depends: libc6 (>= 2.34), libstdc++6, libespeak-ng1' \
		"Recommends: $$(echo $(OPTIONAL) | sed 's/ /, /g')" \
		'Description: keyboard and text editor that speak for themselves' > $(DEB)/DEBIAN/control
	dpkg-deb --root-owner-group --build $(DEB) .
