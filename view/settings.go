package view

import (
	"slices"
	"time"

	"pig/ai"
	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/internal/present"
	"pig/internal/words"
	"pig/netlog"
	"pig/view/internal/kit"
)

// settingsPage applies a click at once, and what is typed when the page is left:
// a game that ends meanwhile must not be sent to half an address.
type settingsPage struct {
	kit.Page
	shell              *kit.Shell
	control            *controller.Controller
	language           *kit.Stepper
	server             *kit.Choice
	address            *kit.Field
	doneLine, sendName *kit.Toggle
	test               *kit.Button
	// news is what is wrong, or what the test found.
	news *kit.Label
	// serverFirst has that section at the top of the page.
	serverFirst bool
}

var (
	paces  = []time.Duration{1200 * time.Millisecond, ai.DefaultPace, 300 * time.Millisecond, 0}
	themes = []settings.Theme{settings.SystemTheme, settings.LightTheme, settings.DarkTheme}
)

// typedSettings are those that wait for the page to be left.
type typedSettings struct {
	server   controller.ServerChoice
	sendName bool
}

// openSettings leads with the server, if one has been chosen.
func openSettings(shell *kit.Shell, control *controller.Controller) {
	openSettingsAt(shell, control, control.Preferences.Server().Kind != controller.BuiltInServer)
}

func openSettingsAt(shell *kit.Shell, control *controller.Controller, serverFirst bool) {
	typed := typedSettings{control.Preferences.Server(), control.Preferences.Current().SendName}
	shell.Open(&newSettingsPage(shell, control, typed, serverFirst).Page)
}

func newSettingsPage(shell *kit.Shell, control *controller.Controller, typed typedSettings, serverFirst bool) *settingsPage {
	now, change := control.Preferences.Current(), control.Preferences.Change
	s := &settingsPage{shell: shell, control: control, news: kit.NewLabel("", kit.BodyFont), serverFirst: serverFirst}
	s.offerServers(typed.server, typed.sendName)
	s.language = languageStepper(now.Language, s.chooseLanguage)

	s.Title, s.MayLeave = words.Say("window.settings.title"), s.save
	general := kit.Column(
		kit.Section(words.Say("language.label"), s.language),
		kit.Section(words.Say("window.settings.pace"), kit.NewChoice(slices.Index(paces, now.Pace), func(i int) {
			change(func(to *settings.Settings) { to.Pace = paces[i] })
		}, words.Say("window.settings.slow"), words.Say("window.settings.normal"), words.Say("window.settings.quick"), words.Say("window.settings.instant"))),
		kit.Section(words.Say("window.settings.theme"), kit.NewChoice(slices.Index(themes, now.Theme), func(i int) {
			change(func(to *settings.Settings) { to.Theme = themes[i] })
		}, words.Say("window.settings.system"), words.Say("window.settings.light"), words.Say("window.settings.dark"))),
		kit.Row(
			kit.NewToggle(words.Say("window.settings.mute"), now.Mute, func(on bool) {
				change(func(to *settings.Settings) { to.Mute = on })
			}),
			kit.NewToggle(words.Say("window.settings.reduce_motion"), now.ReduceMotion, func(on bool) {
				change(func(to *settings.Settings) { to.ReduceMotion = on })
			}),
		),
		kit.NewToggle(words.Say("window.settings.warn"), now.Warn, func(on bool) {
			change(func(to *settings.Settings) { to.Warn = on })
		}),
	)
	server := kit.Column(
		kit.Section(words.Say("window.settings.server"), s.server), s.address, s.test, s.doneLine, s.sendName,
		kit.NewButton(words.Say("window.button.records_folder"), control.Records.ShowFolder),
	)
	s.Body = kit.Column(general, server)
	if serverFirst {
		s.Body = kit.Column(server, general)
	}
	s.Footer = kit.Column(s.news, mainButton(&s.Page, words.Say("window.settings.done"), shell.Back))
	return s
}

// chooseLanguage replaces the page by one in that language, with all that has been typed.
func (s *settingsPage) chooseLanguage(tag string) {
	s.control.Preferences.Change(func(to *settings.Settings) { to.Language = tag })
	translated := newSettingsPage(s.shell, s.control, s.typed(), s.serverFirst)
	translated.Focus, s.MayLeave = translated.language, nil
	s.shell.Back()
	s.shell.Open(&translated.Page)
}

func (s *settingsPage) typed() typedSettings {
	server := controller.ServerChoice{Kind: controller.ServerKind(s.server.Chosen), Address: s.address.Text, DoneLine: s.doneLine.On}
	return typedSettings{server, s.sendName.On}
}

func (s *settingsPage) offerServers(now controller.ServerChoice, sendName bool) {
	s.address = kit.NewField(now.Address, words.Say("window.settings.address"))
	s.address.OnChanged = func(string) { s.showProblem("") }
	s.doneLine = kit.NewToggle(words.Say("window.settings.done_line"), now.DoneLine, func(bool) {})
	s.sendName = kit.NewToggle(words.Say("window.settings.send_name"), sendName, func(bool) {})
	s.test = kit.NewButton(words.Say("window.settings.test"), s.testServer)
	kit.ShowIf(now.Kind == controller.OtherServer, s.address, s.doneLine, s.sendName)
	kit.ShowIf(now.Kind != controller.BuiltInServer, s.test)
	s.server = kit.NewChoiceList(int(now.Kind), func(chosen int) {
		other := controller.ServerKind(chosen) == controller.OtherServer
		kit.ShowIf(other, s.address, s.doneLine, s.sendName)
		kit.ShowIf(controller.ServerKind(chosen) != controller.BuiltInServer, s.test)
		s.showProblem("")
		if other {
			s.shell.Reveal(s.sendName)
		}
	}, []kit.Option{
		controller.BuiltInServer: {Label: words.Say("window.settings.built_in"), Detail: words.Say("window.settings.built_in_detail")},
		controller.ClassicServer: {Label: words.Say("window.settings.classic"), Detail: netlog.ClassicServer},
		controller.OtherServer:   {Label: words.Say("window.settings.other_server"), Detail: words.Say("window.settings.other_server_detail")},
	})
}

func (s *settingsPage) testServer() {
	tested := s.typed().server
	s.showNews(kit.InkMuted, words.Say("window.record.trying"))
	s.control.Preferences.TestServer(tested, func(found bool, news words.Message) {
		switch now := s.typed().server; {
		case now.Kind != tested.Kind || now.Address != tested.Address: // the answer is out of date
		case found:
			s.showNews(kit.InkTeal, news.String())
		default:
			s.showProblem(news.String())
		}
	})
}

func (s *settingsPage) showProblem(text string) { s.showNews(kit.InkLoss, text) }

func (s *settingsPage) showNews(colour kit.Ink, text string) {
	s.news.SetIn(colour, present.Shortened(text, 200))
	s.Update()
}

func (s *settingsPage) save() (saved bool) {
	typed := s.typed()
	if err := s.control.Preferences.ChooseServer(typed.server); err != nil {
		s.Focus = s.address
		s.showProblem(explain(err))
		return false
	}
	s.control.Preferences.Change(func(to *settings.Settings) { to.SendName = typed.sendName })
	return true
}
