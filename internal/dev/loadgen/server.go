package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"

	"pig/internal/cli"
)

// serverVariable, in the environment, turns this program into the server for that data folder.
const serverVariable = "PIG_LOADGEN_SERVER"

func becomeServerIfAsked() {
	dataDir := os.Getenv(serverVariable)
	if dataDir == "" {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // it ends when the generator does, however that ends
		stop()
	}()
	os.Exit(cli.Program{Stdout: os.Stdout, Stderr: os.Stderr}.Run(ctx, []string{
		"serve", "--http", "127.0.0.1:0", "--records", "off", "--data", dataDir,
		"--max-games", "1000000", "--max-sockets", "1000000", "--max-rate", "1000000",
	}))
}

// server is "pig serve" in its own process, so that its memory is its own.
type server struct {
	url     string
	process *exec.Cmd
}

func startServer(dataDir string) (*server, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	process := exec.Command(self)
	process.Env, process.Stderr = append(os.Environ(), serverVariable+"="+dataDir), os.Stderr
	_, inErr := process.StdinPipe()
	out, outErr := process.StdoutPipe()
	if err := errors.Join(inErr, outErr, process.Start()); err != nil {
		return nil, err
	}
	s, lines := &server{process: process}, bufio.NewReader(out)
	first, _ := lines.ReadString('\n') // without a line there is no address
	at := strings.Index(first, "http://127.0.0.1:")
	if at < 0 {
		s.kill()
		return nil, fmt.Errorf("the server did not start: it said %q", first)
	}
	s.url = strings.TrimSpace(first[at:])
	go func() { _, _ = io.Copy(io.Discard, lines) }() // a full pipe would stall it
	return s, nil
}

// kill is kill -9: the server gets no chance to save anything more.
func (s *server) kill() {
	_ = s.process.Process.Kill() // it may have died already
	_ = s.process.Wait()         // and reports only that it was killed
}

var peakLine = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// peakMegabytes is the most memory that it has held. Only Linux says; elsewhere it is 0.
func (s *server) peakMegabytes() float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	match := peakLine.FindSubmatch(status)
	if match == nil {
		return 0
	}
	kibibytes, _ := strconv.ParseFloat(string(match[1]), 64)
	return kibibytes * 1024 / 1e6
}
