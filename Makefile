# "make help" lists the targets.

PORT    ?= 8080
DIST    ?= dist
PREFIX  ?= /usr/local
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo development)
FUZZTIME ?= 3m
# The Brotli quality of the site inside podium-serve. 11 is smaller, but takes a minute.
BROTLI  ?= 9

BUILD    = CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)'
NPM     := $(shell command -v npm)
SITE     = GOOS= GOARCH= go run ./web/build -version '$(VERSION)' -programs=$(if $(NPM),true,false)
RELEASE  = podium-$(VERSION)-$(shell go env GOOS)-$(shell go env GOARCH)
ROOT     = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))
CHROMED  = CHROME="$$(.tools/chrome)" && export CHROME &&
EXE      = $(shell go env GOEXE)
WASM     = GOOS=js GOARCH=wasm
GOLANGCI = .tools/bin/v2.15.0/golangci-lint
ACTIONS  = .tools/bin/v1.7.12/actionlint
APIDIFF  = .tools/bin/v0.0.0-20261211212107-2c960c75c82f/apidiff
NODE     = .tools/node_modules/.package-lock.json

.PHONY: help run site build podium serve install package test lint audit bench fuzz screenshot clean wasm_exec.js packages

help:
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-11s %s\n", $$1, $$2 }' Makefile

run: BROTLI = 5
run: serve ## build the page and serve it (PORT=8080)
	@bin/podium-serve --addr localhost:$(PORT)

site: wasm_exec.js packages ## write the static site (DIST=dist, SITE_URL= for link previews)
	$(SITE) -out '$(DIST)' -url '$(SITE_URL)'

build: podium serve ## build bin/podium and bin/podium-serve

podium: ## build bin/podium alone
	$(BUILD) -o bin/ ./solver/cmd/podium

serve: wasm_exec.js packages
	$(SITE) -out web/serve/site -runtimes bin/programs -compress $(BROTLI)
	$(BUILD) -o bin/podium-serve$(EXE) ./web/serve

install: build ## install both programs and the runtimes (PREFIX=/usr/local)
	mkdir -p '$(ROOT)/bin'
	install bin/podium$(EXE) bin/podium-serve$(EXE) '$(ROOT)/bin'
	rm -rf '$(ROOT)/share/podium/programs'
	mkdir -p '$(ROOT)/share/podium'
	cp -R bin/programs web/serve/site/licences.txt '$(ROOT)/share/podium'

package: build ## write a release archive to release/
	rm -rf 'release/$(RELEASE)'
	mkdir -p 'release/$(RELEASE)/bin'
	$(SITE) -out 'release/$(RELEASE)/site'
	cp bin/podium$(EXE) bin/podium-serve$(EXE) 'release/$(RELEASE)/bin'
	cp -R README.md docs 'release/$(RELEASE)'
	tar -czf 'release/$(RELEASE).tar.gz' -C release '$(RELEASE)'
	rm -rf 'release/$(RELEASE)'

# Checked every time, so that it follows a change of toolchain.
wasm_exec.js:
	@from="$$(go env GOROOT)/lib/wasm/$@"; cmp -s "$$from" $@ || cat "$$from" > $@

packages:
ifdef NPM
	@node web/programs/build/install.js
else
	@echo 'npm is missing, so this page will not run programs. Install Node.js 20 or later, with npm, to add that.' >&2
endif

test: wasm_exec.js ## run every test, those in real browsers too
	@command -v npm >/dev/null || .tools/install nodejs npm
	@command -v g++ >/dev/null || .tools/install g++
	@command -v python3 >/dev/null || .tools/install python3
	node web/programs/build/install.js
	node web/programs/build/main.js >/dev/null
	node --test web/programs/*/*.test.js
	$(CHROMED) FIREFOX="$$(.tools/firefox)" && export FIREFOX && go test -count=1 -timeout 20m ./...

lint: $(GOLANGCI) $(ACTIONS) $(APIDIFF) $(NODE) packages ## check the code, its types and the released API (needs npm)
	go vet -tags axe ./...
	$(WASM) go vet ./app/...
	GOOS=darwin go vet ./solver/cmd/... ./web/serve
	GOOS=windows go vet ./solver/cmd/... ./web/serve
	$(GOLANGCI) run ./...
	$(WASM) $(GOLANGCI) run ./app/...
	.tools/apicheck $(APIDIFF)
	.tools/node_modules/.bin/tsc -p .tools/tsconfig.json
	.tools/node_modules/.bin/tsc -p .tools/tsconfig.worker.json
	.tools/node_modules/.bin/tsc -p .tools/tsconfig.programs.json
	.tools/node_modules/.bin/biome ci --error-on-warnings --config-path .tools/biome.json web/static web/internal web/programs
	$(ACTIONS) .github/workflows/*.yml

audit: wasm_exec.js $(NODE) ## check the page with axe-core (needs npm)
	$(CHROMED) go test -count=1 -tags axe -run Axe ./web/e2e

$(GOLANGCI):
	GOBIN='$(abspath $(@D))' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(notdir $(@D))

$(ACTIONS):
	GOBIN='$(abspath $(@D))' go install github.com/rhysd/actionlint/cmd/actionlint@$(notdir $(@D))

$(APIDIFF):
	GOBIN='$(abspath $(@D))' go install golang.org/x/exp/cmd/apidiff@$(notdir $(@D))

$(NODE): .tools/package-lock.json
	npm ci --prefix .tools --no-audit --no-fund

bench: podium site ## measure against the targets (needs g++ and python3; PARTS= for some)
	$(CHROMED) go run ./web/bench $(if $(PARTS),-only '$(PARTS)')

# By default Go may spend a minute shrinking each new input, which is most of a short run.
# A bare "context deadline exceeded" at the end of one is no finding: see go.dev/issue/75804.
fuzz: ## run every fuzz test (FUZZTIME=3m each)
	@set -e; grep -ro --include='*_test.go' '^func Fuzz[A-Za-z]*' solver | while IFS=: read -r file func; do \
		echo "$${func#func } in $$file"; \
		go test -run '^$$' -fuzz "^$${func#func }$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 200x "./$${file%/*}"; \
	done

screenshot: site ## remake the README's picture
	$(CHROMED) go run ./web/screenshot -site '$(DIST)' -program web/screenshot/awards.py -out docs/screenshot.png

clean: ## remove what was built
	rm -rf bin dist release wasm_exec.js web/serve/site/*
