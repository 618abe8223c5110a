LINTER := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
DEADCODE := golang.org/x/tools/cmd/deadcode@v0.54.0
NEEDS := sh internal/dev/packaging/needs.sh
PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)

# Said outright: where Go finds no C compiler, it would quietly build without the window.
export CGO_ENABLED = 1
# cgo probes each C name with this undeclared variable, and GCC then searches all of OpenGL's names for a
# similar one to suggest. A short name ends each search at once: the same code, about four minutes sooner.
export CGO_CFLAGS ?= -O2 -g -D__cgo_undefined__2=__9

# The race detector makes a test several times slower. These packages run under it in full, since goroutines are their job...
RACED := ./internal/batch ./internal/cli ./internal/desktop/... ./internal/dev/e2e ./internal/dev/killtest \
	./internal/host ./internal/host/class ./internal/host/lobby ./internal/host/room ./internal/storage/... ./netlog
# ...and these with their short tests only, after a full run without it. The solver's are arithmetic, but for those named AtOnce.
ALSO_RACED := ./internal/host/web ./internal/league ./internal/learn ./internal/words

.PHONY: build run test quick browsers lint bench kills install uninstall package

build:
	@$(NEEDS) build
	@[ -e pig ] || echo "The first build compiles the window's libraries, which takes 2 to 6 minutes. Each package is listed as it starts."
	go build -v -o pig .

run: build
	./pig $(ARGS)

test: lint
	go test -timeout 30m $(filter-out $(shell go list $(RACED)),$(shell go list ./...))
	go test -race -timeout 30m $(RACED)
	go test -race -short $(ALSO_RACED)
	go test -race -run AtOnce ./ai/...

# Without the linters, the race detector, the browser and the real window.
quick:
	@$(NEEDS) build
	go test -short ./...

# The page in Firefox and WebKit, which are too large a download for make test.
browsers:
	@$(NEEDS) browsers
	PIG_BROWSERS=1 go test -count 1 -timeout 20m ./internal/dev/browsers

lint:
	@$(NEEDS) test
	@unformatted=$$(find . -name node_modules -prune -o -name '*.go' -exec gofmt -l {} +) && [ -z "$$unformatted" ] \
		|| { echo "Run gofmt -w on: $$unformatted"; exit 1; }
	go vet ./...
	CGO_ENABLED=0 go vet .
	go run $(LINTER) run
	@dead=$$(go run $(DEADCODE) ./... ) && ! echo "$$dead" | grep -v '^internal/dev/\|^$$'
	cd internal/host/web && npm ci --no-audit --no-fund && npm run check

# One package at a time, so that no benchmark is timed against another. Each shows its runs as they end.
bench:
	@$(NEEDS) test
	go test -p 1 -run '^$$' -bench '$(or $(BENCH),.)' -benchtime 1x -timeout 60m ./...

# Kills a server under load, and looks for all that it had acknowledged.
kills:
	@$(NEEDS) build
	go run ./internal/dev/killtest -kills $(or $(KILLS),1000) -seed $(or $(SEED),1)

install: build
	sh internal/dev/packaging/install.sh ./pig "$(PREFIX)" "$(DESTDIR)"
	@echo "Installed $(DESTDIR)$(PREFIX)/bin/pig"

uninstall:
	cd "$(DESTDIR)$(PREFIX)" && rm -f bin/pig share/applications/pig.desktop share/icons/hicolor/scalable/apps/pig.svg \
		share/bash-completion/completions/pig share/zsh/vendor-completions/_pig share/zsh/site-functions/_pig \
		share/fish/vendor_completions.d/pig.fish $(if $(filter /usr,$(PREFIX)),share/man/man6/pig.6dice.gz,share/man/man6/pig.6.gz)

package:
	@$(NEEDS) package
	sh internal/dev/packaging/package.sh
