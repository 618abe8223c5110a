package handin

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"pig/internal/textfile"
)

// heading is what a column's heading says of it, in English, German, Spanish, French or Portuguese.
type heading struct {
	// isRule has a word for a rule in it, and isPlainRule says little more.
	isRule, isPlainRule bool
	isResponse          bool
	// A name column is at most one of these three.
	isFirstName, isLastName, isWholeName bool
	isAddress, isID, isTime, isAttempt   bool
	// isNotPupils is for a model answer, a mark, feedback, or someone else's name or address.
	isNotPupils bool
}

// anyWord matches one of some patterns as whole words. A dot stands for an accented letter,
// so that it also matches where the accent was left out or did not survive the file's encoding.
func anyWord(patterns string) func() *regexp.Regexp {
	return textfile.Pattern(`(?:^|\PL)(?:` + patterns + `)(?:\PL|$)`)
}

const ruleWords = `rules?|strateg(y|ies)|\pL*regel|strat.gie|r.gle|regla|regra|estrat.gia`

var (
	ruleWord     = anyWord(ruleWords)
	plainRule    = textfile.Pattern(`^\PL*((what|is|type|enter|write|please|wie|lautet|quelle|est|cu.l|es|qual|.|your|my|the|pig|hold|deine|meine|ihre|die|ta|ma|votre|la|tu|mi|su|sua|tua|minha)\PL+)*(` + ruleWords + `)\PL*$`)
	responseWord = anyWord(`response|answer|antwort|r.ponse|respuesta|resposta`)

	firstNameWord = anyWord(`(first|given|fore)[ _-]?names?|vorname|pr.nom|primeiro nome|nome pr.prio|nombre de pila`)
	lastNameWord  = anyWord(`(last|family|sur)[ _-]?name|nachname|familienname|nom de famille|apellidos?|sobrenome|apelido|.ltimo nome`)
	nameWord      = anyWord(`(full|nick|student|pupil|player|sch.ler)?name|nom|nombre|nome|who are you|wie hei.s?t du|t.appelles.tu|te llamas|te chamas|se chama`)
	person        = textfile.Pattern(`^\PL*(pupil|student|player|who|sch.ler(.?in)?|.l.ve|.tudiante?|alumn[oa]|alun[oa]|estudi?ante)\PL*$`)
	namesAThing   = anyWord(`user|file|teams?|group|class|school|partner\pL*|friend|opponent|(ro)?bots?|gruppe|klasse|schule|gegners?` +
		`|utilisateur|fichier|.quipe|groupe|classe|partenaire|usu.rio|equip[oa]|grupo|clase|turma|compa.er[oa]|pareja|colega|dupla`)

	addressWord = anyWord(`e?.?mail\pL*|correo|courriel|messagerie|user.?name|(be)?nutzername|utilisateur|usu.rio|utilizador`)
	idWord      = textfile.Pattern(`^((sis|student|pupil|user)[ _])?id( number)?$`)
	attemptWord = textfile.Pattern(`^(attempt|versuch|tentative|intento|tentativa)$`)
	timeWord    = anyWord(`timestamp|time|date|zeitstempel|\pL*zeit|datum|horodateur|heure|marca temporal|fecha|hora|carimbo|data`)

	modelAnswer = textfile.Pattern(`^\PL*(right|correct|model|expected|suggested|sample|example|richtige|korrekte|muster|beispiel|bonne|exempl|corrig|ejemplo|gabarito` +
		`|(r.ponse|respuesta|resposta|r.gle|regla|regra|solu\pL+) (correct|corret|certa|juste|attendue|esperada|mod.l|de ejemplo|de exemplo|d.exemple))`)
	// Forms put these before or after a question for its mark, and Moodle has the question's own text.
	markOfQuestion = textfile.Pattern(`\[[^\]]*(score|feedback|punkt|puntua|pontua|coment|comment|note)[^\]]*\]\s*$` +
		`|^(points|feedback|punkte|puntos|pontos|coment.rios|commentaires) ?[-–:] |^(question|frage|pregunta|quest.o|pergunta) \d+$`)
	someoneElse = textfile.Pattern(`^\PL*(teacher|parent|guardian|lehr|eltern)` +
		`|(teacher|parent|guardian)(.?s)? (name|e.?mail)|(name|nom|nombre|nome|mail|correo|courriel) (of|de\pL?|du|do|da) (\pL+.)?(teacher|parent|lehr|prof|enseignant|docente|maestr)`)

	inBrackets = textfile.Pattern(`\([^)]*\)`)
)

func readHeading(cell string) heading {
	const longest = 300 // a question may go on for pages, but says what it is at the start
	text := strings.ToLower(norm.NFC.String(strings.Join(strings.Fields(cell[:min(len(cell), longest)]), " ")))
	if modelAnswer().MatchString(text) || markOfQuestion().MatchString(text) || someoneElse().MatchString(text) {
		return heading{isNotPupils: true}
	}
	text = inBrackets().ReplaceAllString(text, "")
	h := heading{
		isRule: ruleWord().MatchString(text), isPlainRule: plainRule().MatchString(text), isResponse: responseWord().MatchString(text),
		isAddress: addressWord().MatchString(text), isTime: timeWord().MatchString(text),
		isID: idWord().MatchString(text), isAttempt: attemptWord().MatchString(text),
	}
	switch first, last := firstNameWord().MatchString(text), lastNameWord().MatchString(text); {
	case h.isRule || h.isAddress || namesAThing().MatchString(text):
	case first != last:
		h.isFirstName, h.isLastName = first, last
	default:
		h.isWholeName = first || nameWord().MatchString(text) || person().MatchString(text)
	}
	return h
}

func (h heading) isName() bool { return h.isFirstName || h.isLastName || h.isWholeName }

func (h heading) isKnown() bool { return h != heading{} }
