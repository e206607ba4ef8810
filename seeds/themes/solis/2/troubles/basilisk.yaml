troubles:
  basilisk:
    signs:
    - A stone man stands <spot>, peeping between his fingers.
    - Granite sparrows have been laid out <spot>, their wings spread in mid-beat.
    - Blindfolds have been left <nook>, with a card saying PLEASE TAKE ONE.
    - A live dog waits <spot>, its lead in a marble hand.
    - Shed skin is bundled <nook>, with a few cock’s feathers in it.
    - Somebody has put a scarf on the stone child sitting <spot>.
    - A weasel has been stationed <nook>, with a sprig of rue and no enthusiasm.
    - Stowed <nook> are several stone fingers, each labelled with an address.
    - A knight crouches <spot>, solid basalt, holding his mirror the wrong way round.
    - A leathery eggshell lies <nook>, beside a toad that wants no more questions.
    - Two statues kiss <spot>. One has its eyes open, looking over a shoulder.
    - Hidden <nook> is <food>, one half of it flint.
    - The statue <spot> has a heartbeat, about one a minute.
    - A petrified spider’s web is kept <nook>, finer than any lace.
    - A woman sits <spot>, waiting for help, with one slate foot.
    - Chalked on a petrified pedlar <spot> are the words DAD, BACK SUNDAY.
    spread:
    - A basilisk passed through here on its way towards <want>, and those who could run dropped whatever they were carrying.
    - For a time, families kept their stone relations here, out of reach of <foe>. Not all the birthday presents were collected afterwards.
    - A picnic party was found here in marble, all facing towards <foe>. The carters who removed them would not stay to gather their things.
    - A basilisk came here to moult. It was blind for a week, and the porters who fled towards <want> never returned for their loads.
    - Somebody has been trying cures for stone here, with mixed results, and hiding the notes from <foe>.
    - A messenger for <want> got this far, and was carried home in limestone, pointing at something that he had seen inside.
    wandering:
    - A guide walks backwards with a shaving mirror, and bumps into you.
    - A wife wheels her petrified husband along in a barrow, enjoying the conversation.
    - One hen, stone from the neck up, is managing much as before.
    - A mason with a pot of mortar asks whether you have found a nose.
    plots:
    - titles: [The Blow Not Yet Struck, A Hundred Years’ Grace, Softening]
      avoid: [glacier, glasshouse, hollow-tree, hulk, library, lighthouse, mint, observatory, playhouse]
      opening: A century ago, a basilisk stopped a massacre here in mid-stroke. Now the stone is wearing off. The killers’ captain, first to soften, is freeing his men.
      clock:
      - The petrified tick and flake. Their eyes have turned wet.
      - A scream, begun a hundred years ago, slowly resumes.
      - Killers and victims wake, and every raised sword comes down.
      want:
        who: Tamar
        text: Tamar stands <spot>, among the other victims, stone to the waist. She offers her buried dowry if <foe> stops waking his soldiers.
      foe:
        who: Captain Orsk
        text: Captain Orsk, half granite, oils his soldiers awake <spot>. Blades break on him. He dreads petrifying again, and believes that the feud continues.
      levers:
      - text: The old basilisk dozes <spot>, its sight lately clouded. Bathe its eyes and carry it to <foe>, and it can manage one last look.
        rumour: Something very old at <where> gives people pins and needles when it peers.
      - text: A schoolgirl sits <spot>, descended from both killers and victims. Let <foe> see his own chin on her, and he will drop his sword.
        rumour: A girl is sketching at <where>, for a project on her two great-great-grandfathers.
      secrets:
      - text: A mason drinks <spot>. Half the victims are too weathered to survive waking. Only <foe> remembers their faces well enough to guide repairs.
        rumour: The man who mends the statues has been drinking at <where> since the flaking began.
      - text: <want> has had a hammer hidden <nook>. Once <foe> is stopped, she means to smash sixty helpless soldiers, some of them fifteen years old.
        rumour: The half-stone woman asked a passer-by to leave something at <where>.
      wandering: A soldier oiled by <foe> drags stone legs along, asking if it is over.
      beyond: The column led by <foe> marched through here, and a search might turn up some way to stop him.
    - titles: [Nobody Will Play, A Game of Statues, The Egg-Woman’s Darling]
      opening: Blind Hesper raised a basilisk as a chicken, and it never knew otherwise. Now it has got out and come here to make friends. Revellers are expected tonight.
      clock:
      - Something clucks hopefully. A greeting is cut off halfway.
      - Fiddles and many cheerful voices are coming closer.
      - The music stops, one instrument at a time.
      want:
        who: Blind Hesper
        text: Blind Hesper rattles a corn tin <spot>. She offers her savings for bringing <foe> home unhurt, and never telling it what it is.
      foe:
        who: Chickabiddy
        text: Chickabiddy, a pig-sized basilisk, scampers <spot>, petrifying whoever meets its eye. It thinks they are playing statues. It adores games, and hats.
      levers:
      - text: Hesper’s deep bonnet has been left <nook>. Admire it loudly, and <foe> will beg to wear it, right down over the eyes.
        rumour: Blind Hesper came away from <where> bareheaded, and has not noticed.
      - text: A small boy sits <spot>, eyes screwed shut, champion at blind man’s buff. Have him explain the rules, and <foe> will gladly be It.
        rumour: One child has played with the creature near <where>, and come to no harm.
      secrets:
      - text: A physician sits <spot>. Thirty victims could be cured by the tears of <foe>, but it will cry only if told what it did.
        rumour: A doctor has been trying onions at <where>, without success.
      - text: A bailiff’s petrified hat is hidden <nook>. <want> has been using <foe> on her creditors, and wants it home before more of them call.
        rumour: Blind Hesper has a remarkable rockery, and keeps the best piece at <where>.
      wandering: A stone ball rolls up, thrown by <foe>. It was a hedgehog.
      beyond: As a chick <foe> played here, in ways that kept its eyes covered, and it would love to again.
    - titles: [The Patient Ward, Until There Is a Cure, Sister Scholastica’s Mercy]
      avoid: [hollow-tree]
      opening: Sister Scholastica petrifies the incurable here with a basilisk, to keep them until medicine improves. Lately she has realised that everybody is dying, and widened her practice.
      clock:
      - A gentle voice says, “Look here, dear,” and someone does.
      - She is heard calling in the visitors, one at a time.
      - Her ward is full. She sets out for the city.
      want:
        who: Doctor Mansouri
        text: Doctor Mansouri waits <spot>, announcing a cure at last. He will name it after you, if <foe> can be made to wake her patients.
      foe:
        who: Sister Scholastica
        text: Sister Scholastica tends her statues <spot>, a basilisk in her shuttered lantern. One flick petrifies. She has the antidote, but thinks stone cannot suffer.
      levers:
      - text: An ear trumpet has been hidden <nook> by a novice. Make <foe> set it against any statue, and the screaming will change her mind.
        rumour: A novice dusted the patients, took something to <where>, and ran away that night.
      - text: A mirror-bright bedpan is stowed <nook>. Raise it as <foe> opens her lantern, and the reflected stare petrifies her, sparing the antidote.
        rumour: Sister keeps one thing so clean, at <where>, that you can see your face.
      secrets:
      - text: One small vial is hidden <nook>. It is all the cure that <want> has, meant for his wife. Two hundred would wake to die.
        rumour: The doctor keeps slipping off to <where>, counting on his fingers and looking ashamed.
      - text: A statue sits <spot>, labelled FIRST PATIENT, DO NOT WAKE. The antidote works on all at once, and this one has the grey plague.
        rumour: Even Sister holds her breath when she dusts near <where>.
      wandering: A porter for <foe> listens to your cough, and chalks a number on you.
      beyond: The first ward run by <foe> was here, and among its abandoned equipment is something that could stop her.
