package cli

import (
	"context"
	"errors"
	"io"
	"net/http"
	"reflect"
	"strings"
	"testing"
	"time"

	"pig/internal/desktop/settings"
	"pig/model"
)

func TestOnlyGivenFlagsReachTheWindow(t *testing.T) {
	for _, line := range []struct {
		args string
		want settings.Launch
	}{
		{"--data d", settings.Launch{DataDir: "d"}},
		{"--data d --server ::1 --done-line --pace 0 --opponent hard --goal 100 --first computer --seed oink", settings.Launch{
			DataDir: "d", Server: new("[::1]:4502"), DoneLine: new(true), Pace: new(time.Duration(0)),
			Opponent: new("keep-pace"), Goal: new(100), ComputerFirst: new(true), Seed: new(model.Seed("oink")),
		}},
		{"--data d --dice big-pig --seat Computer:Easy --seat Ann --seat computer:turn>=min(20,goal)", settings.Launch{
			DataDir: "d", Variant: new(model.BigPig), Players: model.Players{{Strategy: "easy"}, {Name: "Ann"}, {Strategy: "turn>=min(20,goal)"}},
		}},
	} {
		var got settings.Launch
		pig := Program{Stdout: io.Discard, Stderr: io.Discard, OpenWindow: func(launch settings.Launch) error {
			got = launch
			return errors.New("no window")
		}}
		if code := pig.Run(t.Context(), strings.Fields(line.args)); code != exitFailure || !reflect.DeepEqual(got, line.want) {
			t.Errorf("%s: exit %d, launch %+v", line.args, code, got)
		}
	}
}

func TestABadFlagValueIsWrongUsageAndNamed(t *testing.T) {
	for _, flag := range []string{
		"--goal=1", "--goal=1001", "--goal=ten", "--first=me", "--pace=-1s", "--pace=2h", "--pace=7", "--opponent=turn >", "--opponent=",
		"--server=", "--server=host:99999", "--seed=", "--seed=" + strings.Repeat("x", 201), "--data=",
	} {
		name, _, _ := strings.Cut(flag, "=")
		if got := runPig(t, "", flag); got.code != exitUsage || !strings.Contains(got.stderr, name) {
			t.Errorf("%s: got %+v", flag, got)
		}
	}
}

func TestAnImpossibleTableIsRefusedWithItsCause(t *testing.T) {
	for args, cause := range map[string]string{
		"--seat=Ann":                                "2 to 6 seats, not 1",
		strings.Repeat("--seat=Ann ", 7):            "2 to 6 seats, not 7",
		"--seat=computer:easy --seat=computer:hard": "must be a person",
		"--seat=Ann --seat=computer:sly":            "sly",
		"--seat=Ann --seat=computer":                "computer:medium",
		"--seat=Ann --seat=":                        "name is needed",
		"--seat=Ann --seat=Ben --first=computer":    "does not go with --first",
		"--dice=two-dice --goal=201":                "200",
		"--dice=three":                              "big-pig",
		"--browser --goal=50":                       "does not go with --goal",
	} {
		if got := runPig(t, "", strings.Fields(args)...); got.code != exitUsage || !strings.Contains(got.stderr, cause) {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}

func TestTheBrowserGetsAGameOnLoopbackUntilPigIsStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	var stdout strings.Builder
	var opened string
	pig := Program{Stdout: &stdout, Stderr: t.Output(), OpenBrowser: func(address string) error {
		defer stop()
		opened = address
		response, err := http.Get(address)
		if err != nil || response.Body.Close() != nil || response.StatusCode != http.StatusOK {
			t.Errorf("%s gave %v, %v", address, response, err)
		}
		return nil
	}}
	code := pig.Run(ctx, []string{"--browser", "--data", t.TempDir()})
	if code != 0 || !strings.HasPrefix(opened, "http://127.0.0.1:") || !strings.HasSuffix(opened, "/?play=computer") || !strings.Contains(stdout.String(), opened) {
		t.Errorf("exit %d, opened %q, printed %q", code, opened, &stdout)
	}
}

func TestAnUnknownCommandIsWrongUsage(t *testing.T) {
	if got := runPig(t, "", "sreve"); got.code != exitUsage || !strings.Contains(got.stderr, "sreve") {
		t.Errorf("got %+v", got)
	}
}

func TestEveryCommandsHelpHasExamples(t *testing.T) {
	root := Program{}.rootCommand()
	for _, command := range append(root.Commands(), root) {
		if !strings.Contains(command.Example, command.CommandPath()) || command.Short == "" {
			t.Errorf("%s lacks a summary or an example", command.CommandPath())
		}
	}
}

func TestARuleThatSaysWhenToRollGetsANoteAndIsPlayed(t *testing.T) {
	var stderr strings.Builder
	pig := Program{Stdout: io.Discard, Stderr: &stderr, OpenWindow: func(settings.Launch) error { return nil }}
	if code := pig.Run(t.Context(), []string{"--opponent", "turn < 20"}); code != 0 || !strings.Contains(stderr.String(), "hold") {
		t.Errorf("exit %d, printed %q", code, &stderr)
	}
}
