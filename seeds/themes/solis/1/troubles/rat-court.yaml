troubles:
  rat-court:
    signs:
    - A sprung trap stands <spot>, draped in black, with a tiny guard of honour.
    - Ball gowns cut from one silk handkerchief are stored <nook>.
    - Two rats duel <spot> with darning needles, and ask you to see fair play.
    - A proclamation has been nibbled into a cheese rind and posted <spot>.
    - The royal treasury is kept <nook>, and is mostly teeth.
    - A cat sits <spot> wearing seven bells, a broken animal.
    - Poison has been repacked <nook>, and addressed to the sender.
    - A dancing slipper waits <spot>, gilded, with six mice in harness.
    - Rats have left a dictionary <nook>, eaten as far as R.
    - An inch-wide red carpet is laid <spot>. Stepping on it is war.
    - Hidden <nook> is a census of local humans, headed Infestation.
    - A statue of <worker> stands <spot>, carved in soap, titled The Provider.
    - Tribute is stacked <nook>, chiefly candle ends and <food>.
    - A terrier’s skull is mounted <spot>, above a long list of the fallen.
    - Pink infants sleep <nook>. Their nurse whispers that they are all dukes.
    - Small voices stop talking <spot>. One of them says, unconvincingly, “Squeak.”
    spread:
    - Rats out of favour at court used to retire here with their savings, and have gnawed rude remarks about <foe> into everything.
    - A tiny paved highway runs to this place from <want>, and the traffic has been carrying jewellery.
    - The rats kept their archives here, until somebody ate the file on <foe> and the rest was moved in a hurry.
    - Ever since the trouble with <foe>, the rats have been moving their treasures into this place, and bribing any cat that notices.
    - The rats spend their summers in a corner of this place, but left in haste when word came of <want>, with the spoons uncounted.
    - Rat spies used to report here on <foe>, and were paid in whatever glittered. Some of it proved too heavy to take home.
    wandering:
    - A rat herald demands your name, titles and the contents of your pockets.
    - Eight rats bear an egg on a litter, and shout at you to kneel.
    - A mouse in a false tail is trying to pass at court.
    - An elderly rat, aged three, tells you how different everything used to be.
    plots:
    - titles: [The Knotted Crown, A Government of Tails, Thirty Heads of State]
      avoid: [desert, glacier, hulk]
      opening: The Rat King has come here, thirty rats knotted together in one robe. By the narrowest of votes, it has resolved to devour the nearest town tonight.
      clock:
      - Thousands of small teeth are being sharpened, in time.
      - Columns of rats pass, with bibs on.
      - The army marches, and by morning the town is empty.
      want:
        who: Lady Wainscot
        text: Lady Wainscot, a rat, bleeds <spot>, having gnawed free to bring warning. Overturn the vote of <foe>, and no rat will ever rob you.
      foe:
        who: the Rat King
        text: The Rat King sways <spot>, child-high, and can strip an arm in seconds. It obeys its own majority, however that is obtained.
      levers:
      - text: A lobbyist has stowed <food> <nook>. Slip it to the three rats in the left sleeve of <foe>, and they will change their votes.
        rumour: Somebody at <where> knows exactly what a backbencher costs.
      - text: A pacifist rat preaches <spot>, with a long tail. Knot him into <foe>, and he will keep the debate going for years.
        rumour: There is a rat at <where> whom even other rats cross over to avoid.
      secrets:
      - text: Rat mourners have laid tiny wreaths <nook>. The town struck first, poisoning six hundred, and if spared will kill the rest on Monday.
        rumour: No rat will speak above a whisper near <where>.
      - text: <want> has hidden a ribbon <nook>, cut to tie thirty new tails. If <foe> falls, she will rule, and eat the town’s grain instead.
        rumour: Her ladyship has been interviewing cousins at <where>, and measuring them behind.
      wandering: A party whip sent by <foe> rounds up stray rats, with an actual whip.
      beyond: The Opposition used to meet here, and had gathered nearly everything needed to split <foe> down the middle.
    - titles: [The Other Tune, Paying the Piper, The Rats Call the Tune]
      avoid: [desert, glacier, hulk, library]
      opening: A town never paid its piper, so the rats have hired him. He is rehearsing here a tune that will dance the townsfolk to their deaths.
      clock:
      - A pipe tries a few notes, and your left foot answers.
      - Townsfolk caper past in their nightclothes, weeping with fright.
      - The tune is perfect. The whole town dances away.
      want:
        who: Liesl
        text: Liesl, a deaf townswoman, sits <spot>, immune to the tune. She will teach you to hear with your hands if <foe> spares her family.
      foe:
        who: the Piper
        text: The Piper stands <spot>, rats on both shoulders. His tune dances you lame. He must stop if paid, or if he cannot pucker.
      levers:
      - text: The mayor has hidden the piper’s unpaid fee <nook>, a thousand guilders. Hand <foe> every coin, and he must work for the town again.
        rumour: The mayor says the town is penniless, and takes a daily stroll to <where>.
      - text: A rat loyal to the town has stowed a lemon <nook>. Suck it where <foe> can see, and he cannot blow a note.
        rumour: A traitor rolled something yellow to <where>, at great personal risk.
      secrets:
      - text: One old rat, whose thousand kin <foe> drowned, sits <spot>. The Piper plays to atone, and will drown himself if stopped.
        rumour: The piper kneels at <where> every day, to someone four inches tall.
      - text: A runaway servant hides <spot>. <foe> shelters a hundred like her, whom the town starved and beat. They beg you to let him play.
        rumour: Young people at <where> speak of the piper as the only one who was kind.
      wandering: A ratcatcher jigs by on ruined feet, used by <foe> for tuning.
      beyond: The town council hid here from <foe>, and argued all night beside the very thing that would stop him.
    - titles: [Until the Rats Leave, A Sound Risk, Nobody Abandons Anything]
      scale: place
      avoid: [catacombs, glacier, hulk, sea-caves]
      opening: Disaster never strikes until the rats have left. So Underwriter Sabatini, who insured this place, has caged their queen here. The overdue earthquake is growing by the hour.
      clock:
      - Everything creaks. Rats sit on their luggage, staring at you.
      - Small tremors leak through. Straps snap, and lamps topple.
      - The queen dies caged, and the earthquake flattens the district.
      want:
        who: Chamberlain Nib
        text: Chamberlain Nib, a rat, wrings his tail <spot>. Free the queen from <foe> while the disaster is survivable, and he’ll foretell your next three.
      foe:
        who: Underwriter Sabatini
        text: Underwriter Sabatini sits <spot>, with the caged queen and a pistol for visitors. She would open the cage if she were no longer liable.
      levers:
      - text: An insurance policy has been left <nook>. Show <foe> the clause that voids it where vermin live. Owing nothing, she frees the queen.
        rumour: There is some very small print at <where>, and rats have been underlining it.
      - text: A rival insurer loiters <spot>, greedy and new to the district. Talk him into buying the risk, and <foe> unlocks the cage, laughing.
        rumour: A young man at <where> has heard that this place never makes a claim.
      secrets:
      - text: Bedridden pensioners lie <spot>, brought by their families because disaster never strikes here. Moving them all will take two turns.
        rumour: People have been carrying their grandparents to <where>, for the luck.
      - text: A rat coachman packs <spot>. He lets slip that disaster follows wherever the court goes next, and <want> has chosen your home town.
        rumour: The rats have been practising an accent at <where>, and it sounds like yours.
      wandering: A boy paid by <foe> carries escaping rats back in, apologising to each.
      beyond: Insurers meet here to trade risks, and a search might turn up a way out for <foe> that would cost her nothing.
