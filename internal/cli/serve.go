package cli

import (
	"context"
	"io"
	"net"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"pig/internal/desktop/settings"
	"pig/internal/host"
)

// stopTimeout is less than the ten seconds after which Docker kills a program.
const stopTimeout = 8 * time.Second

func (p Program) serveCommand() *cobra.Command {
	options := host.DefaultOptions()
	command := &cobra.Command{
		Use:   "serve",
		Short: "Host the browser lobby and a Pig server",
		Long: `Host the lobby, where people on this network play each other or the computer in
their browsers, and a Pig server, which checks and stores the records sent to it.

It prints the addresses to hand out, then a line for each game or refusal.
Records of both kinds go to the folder "records" in the data folder. Ctrl+C or
SIGTERM finishes what is under way; lobby games go on at the next start.`,
		Example: `  pig serve
  pig serve --http :9000 --data ./class-7b --no-claims
  pig serve --http off --records 127.0.0.1:4502`,
		Args: cobra.NoArgs,
	}
	flags := command.Flags()
	flags.StringVar(&options.HTTP, "http", options.HTTP, "the lobby's `address`, as [HOST]:PORT, or off")
	flags.StringVar(&options.Records, "records", options.Records, "the Pig server's `address`, as [HOST]:PORT, or off")
	flags.StringSliceVar(&options.Names, "allow-host", nil, "a public `name` for the lobby to answer to, such as a reverse proxy's; may be repeated")
	flags.BoolVar(&options.NoClaims, "no-claims", false, "let nobody claim the win from an absent or idle opponent")
	flags.DurationVar(&options.Pace, "pace", options.Pace, "the `time` that a computer waits before each move, such as 300ms")
	checkLimits := limitFlags(command, &options)
	data := dataFlag(command)

	command.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		options.HTTP, err = listenAddress("http", options.HTTP)
		if err != nil {
			return err
		}
		options.Records, err = listenAddress("records", options.Records)
		if err != nil {
			return err
		}
		if options.HTTP == "" && options.Records == "" {
			return usagef("--http and --records are both off, which leaves nothing to serve")
		}
		if at := slices.IndexFunc(options.Names, func(name string) bool { return strings.ContainsAny(name, "/* ") }); at >= 0 {
			return usagef("--allow-host takes a name alone, such as pig.example.org, not %q", options.Names[at])
		}
		if err := settings.CheckPace(options.Pace); err != nil {
			return usagef("--pace: %w", err)
		}
		if err := checkLimits(); err != nil {
			return err
		}
		options.DataDir, options.Log = *data, cmd.OutOrStdout()
		return serve(cmd.Context(), options)
	}
	command.AddCommand(serveGamesCommand(), serveClassesCommand(), p.serveTeachCommand(), serveRemoveCommand())
	return command
}

// limitFlags adds the lobby's limits, and returns the check of their values.
func limitFlags(command *cobra.Command, options *host.Options) (check func() error) {
	limits := []struct {
		flag        string
		value       *int
		least, most int
		usage       string
	}{
		{"max-games", &options.Games.Games, 1, 1e6, "games waiting or running"},
		{"max-moves", &options.Games.Moves, 1, 1e6, "moves in one game"},
		{"max-name", &options.Games.Name, 1, 200, "characters in a name"},
		{"max-sockets", &options.Requests.Sockets, 1, 1e7, "open WebSockets"},
		{"max-rate", &options.Requests.Rate, 1, 1e9, "requests a second from one address"},
		{"max-body", &options.Requests.Body, 64, 1 << 24, "bytes in a request's body"},
	}
	for _, limit := range limits {
		command.Flags().IntVar(limit.value, limit.flag, *limit.value, "the lobby's limit on the `number` of "+limit.usage)
	}
	expiry := &options.Games.Expiry
	command.Flags().DurationVar(expiry, "expire", *expiry, "the `time` for which a game stays listed with no player there")
	return func() error {
		for _, limit := range limits {
			if *limit.value < limit.least || *limit.value > limit.most {
				return usagef("--%s must be from %d to %d, not %d", limit.flag, limit.least, limit.most, *limit.value)
			}
		}
		if *expiry < time.Second {
			return usagef("--expire must be at least 1s, not %v", *expiry)
		}
		return nil
	}
}

// listenAddress is empty for off. A port alone means every interface.
func listenAddress(flag, text string) (string, error) {
	if strings.EqualFold(text, "off") {
		return "", nil
	}
	name, port, err := net.SplitHostPort(text)
	if err != nil {
		name, port = "", text
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", usagef("--%s takes :PORT, HOST:PORT or off, with a port up to 65535, not %q", flag, text)
	}
	return net.JoinHostPort(name, port), nil
}

func serve(ctx context.Context, options host.Options) error {
	ctx, stopListening := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stopListening()
	signal.Ignore(syscall.SIGPIPE) // a class's games must outlive whatever was reading the output
	// A full lobby's slowest moves are those that meet a collection: trade memory for fewer.
	if os.Getenv("GOGC") == "" {
		defer debug.SetGCPercent(debug.SetGCPercent(200))
	}
	out, greeted := options.Log, make(chan struct{})
	options.Log = laterWriter{out, greeted} // scripts take the address from the first line
	running, err := host.Start(options)
	if err != nil {
		close(greeted)
		return err
	}
	_, _ = io.WriteString(out, greeting(running.Invitation(), options.DataDir)) // it serves even with nobody reading
	close(greeted)

	ticker := time.NewTicker(2 * time.Second)
	defer ticker.Stop()
	followAddress(ctx, ticker.C, running.Invitation, out)
	stopListening() // a second Ctrl+C ends it at once
	timeout, cancel := context.WithTimeout(context.Background(), stopTimeout)
	defer cancel()
	return running.Stop(timeout)
}
