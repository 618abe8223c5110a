//go:build cgo

package desktop

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/theme"
	"github.com/go-gl/glfw/v3.3/glfw"

	"pig/controller"
	_ "pig/internal/desktop/fyneenv" // before Fyne starts
	"pig/internal/desktop/outbox"
	"pig/internal/desktop/settings"
	"pig/internal/desktop/sound"
	"pig/internal/desktop/system"
	"pig/internal/history"
	"pig/internal/host"
	"pig/internal/learn"
	"pig/internal/storage"
	"pig/internal/words"
	"pig/netlog"
	"pig/view"
)

// Open runs the window until it is closed.
func Open(launch settings.Launch) error {
	if !system.HasDisplay() {
		return errors.New("there is no display to open the window on (DISPLAY is not set); 'pig --browser' and 'pig serve' need none")
	}
	// On macOS GLFW changes the working folder as it starts.
	dataDir, err := filepath.Abs(launch.DataDir)
	if err != nil {
		return fmt.Errorf("the data folder %s cannot be found: %w", launch.DataDir, err)
	}
	launch.DataDir = dataDir
	log := openLog(launch.DataDir)
	words.Use(systemLanguage()) // until the settings are read, which may itself need words
	// Nearly all that a launch allocates is kept, such as the fonts, so collecting would only slow it.
	usual := debug.SetGCPercent(-1)
	time.AfterFunc(time.Second, func() { debug.SetGCPercent(usual) })
	return guard(log, func() error { return wire(launch, log).run() }, func(cause error) error { return offerBrowser(launch, log, cause) })
}

// desktop is every part of the running game.
type desktop struct {
	app          fyne.App
	clock        *clock
	window       *view.Window
	controller   *controller.Controller
	settingsFile *settings.File
	store        *storage.History
	outbox       *outbox.Outbox
	server       *builtInServer
	hosting      *host.Window
}

func wire(launch settings.Launch, log *logFile) *desktop {
	d := &desktop{app: newApp(), clock: new(clock)}
	// From a goroutine of its own, since until the loop runs Fyne would not queue it, and there is no window yet.
	warn := func(message string) { go d.clock.Post(func() { d.window.ShowNotice(message) }) }
	d.settingsFile = settings.In(launch.DataDir, warn)
	stored := d.settingsFile.Load()
	look, reduceMotion := systemLook(d.app)
	words.Use(words.Match(stored.Language, look.Language))
	if log.crashed {
		warn(words.Say("window.notice.crashed", words.With{"file": log.path}))
	}

	folder := netlog.NewFolder(launch.DataDir)
	// At a first launch these two take about as long as each other.
	var opening sync.WaitGroup
	opening.Go(func() { d.openStore(launch.DataDir, warn) })
	view.LoadFonts()
	opening.Wait()
	d.server = &builtInServer{folder: folder, log: log}
	d.outbox = outbox.Start(d.store, d.server.address, stored.SendName)
	d.hosting = host.ForWindow(launch.DataDir, log)
	d.controller = controller.New(controller.Services{
		Clock:         d.clock,
		Settings:      d.settingsFile,
		Saver:         d.store,
		Outbox:        d.outbox,
		History:       d.store,
		Notebook:      d.store,
		Profiles:      d.store,
		Lobby:         d.hosting,
		ReduceMotion:  reduceMotion,
		PlaySound:     sound.NewSpeaker().Play,
		ReadRecords:   netlog.ReadPath,
		RecordsFolder: func() (string, error) { return folder.Path(), os.MkdirAll(folder.Path(), 0o700) },
		OpenOutside:   system.Open,
		ProbeServer:   func(server string) (bool, words.Message) { return netlog.Probe(context.Background(), server) },
	}, launch)
	d.window = view.New(d.app, view.Services{Controller: d.controller, Clock: d.clock, System: look})
	return d
}

func (d *desktop) openStore(dataDir string, warn func(string)) {
	var savingFails atomic.Bool
	d.store = storage.OpenHistory(dataDir, storage.HistoryOptions{
		Warn: func(m words.Message) { warn(m.String()) },
		Failing: func(fails bool) {
			savingFails.Store(fails) // the goroutines may run in either order
			go d.clock.Post(func() { d.controller.Play.SavingFails(savingFails.Load()) })
		},
		Log:    slog.Default(),
		Assess: func(game history.Game) (history.Assessment, error) { return learn.Assess(game.Match) },
	})
}

func newApp() fyne.App {
	metadata := fyne.AppMetadata{Name: "Pig", Migrations: map[string]bool{"fyneDo": true}}
	app.SetMetadata(metadata)
	pig := app.NewWithID("")
	shieldDataFiles()
	// Given its ID any sooner, Fyne would make a folder of its own outside the data folder.
	metadata.ID = "pig"
	app.SetMetadata(metadata)
	// And it would write its empty preferences there at each quit.
	if hooks, ok := pig.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		hooks.SetOnStoppedHookExecuted(nil)
	}
	return pig
}

func systemLook(app fyne.App) (look view.SystemLook, reduceMotion bool) {
	preferences := system.ReadPreferences()
	dark := preferences.Dark
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("FYNE_THEME") != "" {
		dark = app.Settings().ThemeVariant() == theme.VariantDark
	}
	return view.SystemLook{Dark: dark, Language: systemLanguage().Tag()}, preferences.ReduceMotion || !app.Settings().ShowAnimations()
}

// screenRoom is the main screen less its panels and a title bar, which Fyne does not tell.
func screenRoom() fyne.Size {
	const titleBar = 40
	if screen := glfw.GetPrimaryMonitor(); screen != nil {
		if _, _, width, height := screen.GetWorkarea(); width > 0 {
			return fyne.NewSize(float32(width), float32(height-titleBar))
		}
	}
	return fyne.NewSize(1920, 1080-titleBar)
}

func (d *desktop) run() error {
	defer d.close()
	if err := d.controller.Start(d.window); err != nil {
		return err
	}
	d.window.Show(screenRoom())
	native := d.app.Driver().AllWindows()[0]
	if !hasSurface(native) {
		return errNoOpenGL
	}
	native.SetOnClosed(func() { d.clock.stopped.Store(true) }) // before Fyne takes its queue apart
	d.app.Run()                                                // until the window is closed, or SIGINT or SIGTERM

	width, height := d.window.Size()
	d.controller.Preferences.Change(func(s *settings.Settings) { s.Width, s.Height = width, height })
	return nil
}

// close takes at most two seconds, whatever a server does.
func (d *desktop) close() {
	d.clock.stop()
	d.controller.Play.Close()
	var parts sync.WaitGroup
	parts.Go(d.hosting.Stop)
	parts.Go(d.settingsFile.Flush)
	parts.Go(func() {
		d.outbox.Close()
		parts.Go(d.server.close)
		d.store.Close()
	})
	parts.Wait()
}
