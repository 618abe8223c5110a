# The first build compiles Fyne and takes a few minutes; later ones take seconds.
LINTER := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
NEEDS := sh internal/dev/packaging/needs.sh
PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)

# Said outright: where Go finds no C compiler, it would quietly build without the window.
export CGO_ENABLED = 1

.PHONY: build run test quick browsers lint bench kills install uninstall package

build:
	@$(NEEDS) build
	go build -o pig .

run: build
	./pig $(ARGS)

test: lint
	go test -race -timeout 30m ./...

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
	cd internal/host/web && npm ci --no-audit --no-fund && npm run check

# One package at a time, so that no benchmark is timed against another.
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
		share/fish/vendor_completions.d/pig.fish share/man/man6/pig.6.gz

package:
	@$(NEEDS) package
	sh internal/dev/packaging/package.sh
