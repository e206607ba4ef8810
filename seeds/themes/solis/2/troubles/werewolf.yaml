troubles:
  werewolf:
    signs:
    - A suit of clothes is hidden <nook>, burst along every seam.
    - Bare footprints arrive <spot>, lengthen, and leave on four feet.
    - An almanac hidden <nook> has one night in each month bitten out.
    - A stake stands <spot>, with a steel trap chained to it, bitten through.
    - Wolfsbane is drying <nook>, tied with a child’s hair ribbon.
    - What remains of a ram lies <spot>. Its bell has been neatly unbuckled.
    - Somebody has stowed a bullet mould <nook>, and half a christening spoon.
    - Human fingernails are scattered <spot>, ten of them, pushed out whole.
    - A razor waits <nook>, worn thin as a grass blade.
    - Dogs lie belly up <spot>, and will not be coaxed over.
    - The red hood left <nook> has been mended several times.
    - A pedlar sits <spot>, looking at a small bite and saying it’s nothing.
    - Hidden <nook>, not very well, are a marrowbone and a good umbrella.
    - Tucked <nook> is an undertaker’s diary, with the full moon kept hopefully free.
    - Grey hair clings to a post <spot>, well above your head.
    - A smell of wet dog and lavender soap hangs <spot>.
    spread:
    - Something howled here at the last full moon, and <want> changes the subject when asked about the claw marks.
    - Paw prints go in here and boot prints come out, heading towards <foe>. Whatever was in the pockets stayed behind.
    - The neighbours barricaded themselves in here with all their silver when they heard about <foe>, then began to suspect each other.
    - A werewolf woke up here one bad morning, and crept away towards <want> without stopping to look for its belongings.
    - A watchdog bolted from this place on the night that <foe> passed, and whatever it guarded is there for the taking.
    - Shreds of a nightshirt mark a trail from here to <want>, and nobody has dared to follow it in and loot the place.
    wandering:
    - A man bitten by a goose begs to be chained up, just in case.
    - Villagers with one silver fork between them take turns going in front.
    - Real wolves slip past, moving their cubs somewhere safer.
    - A grandmother invites you to check her teeth, tired of the remarks.
    plots:
    - titles: [Miss Tierney’s Night Off, Who Will Lock the Chain, Class Dismissed]
      avoid: [bathhouse, caravanserai, desert, fortress, glacier, mint, mountain-pass, playhouse]
      opening: Every full moon the schoolmistress, a werewolf, comes here to be chained. Today she changed hours early, and six pupils have followed her with a birthday cake.
      clock:
      - A long growl tries very hard to be the word “Run.”
      - Small voices begin singing Happy Birthday, to show where they are.
      - The singing stops. In the morning she will remember everything.
      want:
        who: Old Tadeusz
        text: Old Tadeusz, the werewolf’s keeper, lies <spot>, leg broken. He offers his silver-headed stick for getting his chain on <foe> without killing her.
      foe:
        who: Miss Tierney
        text: Miss Tierney, a wolf in a cardigan, crouches <spot>, sniffing after her scattered pupils. Her bite breaks thighs. School habits linger in her.
      levers:
      - text: A pupil has hidden the class register <nook>. Call it aloud, and <foe> sits motionless until the last name, so read slowly.
        rumour: The monitor takes her duties everywhere, and had a big book at <where>.
      - text: A dreadful essay has been stuffed <nook>. Read it out, and <foe> will sit correcting its grammar while you chain her.
        rumour: One boy brought his homework to <where>, hoping that something would eat it.
      secrets:
      - text: The school caretaker hides <spot>, ears lengthening. <foe> nipped him last month, and <want> hushed it up. There is only one chain.
        rumour: The caretaker at <where> has been off his vegetables for four weeks.
      - text: <foe> has left a silver bullet <nook>, with a letter. If ever she gets loose near children, the finder must promise to use it.
        rumour: Teacher leaves an envelope at <where> every month, and collects it next morning.
      wandering: A girl with a lit candle is looking for <foe>, to shout Surprise.
      beyond: The class had its picnic here, and left behind something that <foe> would answer to in any shape.
    - titles: [Bitten by a Solicitor, The Man in the Wolf, Sold with Vacant Possession]
      avoid: [caravanserai, desert, skerries]
      opening: A wolf was bitten by a solicitor, and each full moon he becomes one. He has come here to sell his pack to a furrier tonight.
      clock:
      - A howl trails off into a dry little cough.
      - Notices appear on everything, including you. Wolves whimper.
      - The sale completes. He wakes at dawn among the pelts.
      want:
        who: Greymuzzle
        text: Greymuzzle, the wolf’s mate, lies <spot>, served with papers. If <foe> never signs the sale, her pack will come once, wherever you howl.
      foe:
        who: Mister Lupton
        text: Mister Lupton, the were-solicitor, drafts contracts <spot>. His bite spreads the profession. He cannot ignore a conflict of interest, or a thrown stick.
      levers:
      - text: Lupton’s own cub sits <spot>, listed as Lot Twelve. Let it lick his face before witnesses, and <foe> must withdraw from the sale.
        rumour: Something small at <where> is chewing its auction label.
      - text: The wolf’s favourite stick is hidden <nook>, well gnawed. Throw it at the moment of signing, and <foe> will fetch it until dawn.
        rumour: A professional gentleman keeps glancing towards <where>, and dribbling.
      secrets:
      - text: A clerk waits <spot>. <foe> is selling the pack, he whispers, to buy a forest where every other wolf will be safe for ever.
        rumour: A clerk at <where> has read page ninety, and taken off his hat.
      - text: The original solicitor’s widow sits <spot>. <want> ate him. These monthly visits from <foe> are all that she has left of his voice.
        rumour: A lady brings slippers to <where> at every full moon.
      wandering: A badger, recently bitten by <foe>, advises you not to say anything.
      beyond: For the rest of the month <foe> dens here, on four legs, near something that even a solicitor cannot resist.
    - titles: [One of You Seven, The Wolf-Finder, Always One Village Behind]
      avoid: [abbey, fortress, mint]
      opening: Wolf-finder Radomir has hunted a werewolf through twelve villages, never guessing that it is himself. He holds seven suspects here, and will shoot them in turn.
      clock:
      - A shot sounds. A tired voice says, “Not that one.”
      - Two more shots follow. The voice has grown very hoarse.
      - The last suspect dies, and the howling begins anyway.
      want:
        who: Milojka
        text: Milojka, <worker>, crouches <spot>. Her brother is the fourth suspect. She offers her family’s savings to whoever shows <foe> what he is.
      foe:
        who: Radomir
        text: Radomir stands <spot>, guarding his bound suspects, gloved against his own silver bullets. He never misses, and heals instantly. Plain proof would shake him.
      levers:
      - text: A silver sixpence is hidden <nook>, in a suspect’s bundle. Get <foe> to take it ungloved, and he will smell his own hand burning.
        rumour: The wolf-finder had a servant search the luggage at <where>, and stood well back.
      - text: Radomir’s laundress waits <spot>, with twelve burst shirts that she never dared mention. Give her the courage to show <foe>.
        rumour: A woman at <where> does a great deal of mending once a month.
      secrets:
      - text: <foe> keeps a locket <nook>, showing his wife and brother, the werewolf’s first victims. Unmask him, and he learns who killed them.
        rumour: The wolf-finder goes to <where> each night, to promise someone that he is close.
      - text: A bloody bandage, hidden <nook> by <want>, fits her brother’s arm. <foe> bit him last month, so he is a werewolf too.
        rumour: The sister washed something at <where>, and swore it was only beetroot.
      wandering: A deputy of <foe> measures the gap between your eyebrows.
      beyond: Last full moon <foe> camped here, and slept badly. The means of showing him why can be found inside.
