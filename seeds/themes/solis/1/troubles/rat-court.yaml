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
    - A terrier's skull is mounted <spot>, above a long list of the fallen.
    - Pink infants sleep <nook>. Their nurse whispers that they are all dukes.
    - Small voices stop talking <spot>. One of them says, unconvincingly, "Squeak."
    spread:
    - Rats out of favour at court retire here, and will say anything about <foe> for a bacon rind.
    - A tiny paved highway runs to it from <want>, and the traffic has been carrying jewellery.
    - The rats keep their archives in it, including a thick, well-chewed file on <foe>.
    - Its cats came out in a body on the day of the trouble with <foe>, and have refused to discuss it.
    - This is the rats' summer palace, shut up in haste when word came from <want>, with the spoons uncounted.
    - Whatever is whispered near <foe> is repeated here within the hour, at ankle height.
    wandering:
    - A rat herald demands your name, titles and the contents of your pockets.
    - Eight rats bear an egg on a litter, and shout at you to kneel.
    - A mouse in a false tail is trying to pass at court.
    - An elderly rat, aged three, tells you how different everything used to be.
    plots:
    - titles: [The Knotted Crown, A Government of Tails, Thirty Heads of State]
      opening: The Rat King reigns here, thirty rats knotted into one robe. By a single vote, it has resolved to march on the town's cradles tonight.
      clock:
      - Thousands of small teeth are being sharpened, in time.
      - Columns of rats pass, with bibs on.
      - The army marches, and the town wakes to silence.
      want:
        who: Lady Wainscot
        text: Lady Wainscot bleeds <spot>, having gnawed off her tail to bring warning. Overturn the vote of <foe>, and no rat will ever rob you.
      foe:
        who: the Rat King
        text: The Rat King sways <spot>, child-high, and can strip an arm in seconds. It obeys its own majority, however that is obtained.
      levers:
      - text: A lobbyist has stowed <food> <nook>. Offer it to the left sleeve of <foe> alone, and three votes will change sides.
        rumour: Somebody at <where> knows exactly what a backbencher costs.
      - text: A pacifist rat preaches <spot>, with a long tail. Knot him into <foe>, and he will keep the debate going for years.
        rumour: There is a rat at <where> whom even other rats cross over to avoid.
      secrets:
      - text: Mourners have laid six hundred tiny nightcaps <nook>. The town poisoned the rats' nurseries first, and has ordered more poison for Monday.
        rumour: No rat will speak above a whisper near <where>.
      - text: <want> has hidden a ribbon <nook>, cut to tie thirty new tails. If the government falls she forms the next, and prefers granaries.
        rumour: Her ladyship has been interviewing cousins at <where>, and measuring them behind.
      wandering: A whip sent by <foe> rounds up stray rats, using an actual whip.
      beyond: The Opposition meets here, and has nearly everything that it needs to split <foe> down the middle.
    - titles: [The Other Tune, Paying the Piper, The Rats Call the Tune]
      opening: The town never paid the piper, so the rats have. He is rehearsing here, before their court, a tune that works on everyone who ever set a trap.
      clock:
      - A pipe tries a few notes, and your left foot answers.
      - Townsfolk caper past in their nightclothes, weeping with fright.
      - The tune is perfect. The whole town dances away.
      want:
        who: Liesl
        text: Liesl leans on her crutch <spot>, deaf and unaffected. Stop <foe> taking her parents, and learn from her how to hear with your hands.
      foe:
        who: the Piper
        text: The Piper stands <spot>, rats on both shoulders. His tune dances you until tendons snap. He needs clean notes, and honours any settled bill.
      levers:
      - text: The mayor has hidden the original fee <nook>, a thousand guilders. Resist keeping any, pay <foe>, and he must change sides again.
        rumour: The mayor says the town is penniless, and takes a daily stroll to <where>.
      - text: A rat loyal to the town has stowed a lemon <nook>. Suck it where <foe> can see, and he cannot blow a note.
        rumour: A traitor rolled something yellow to <where>, at great personal risk.
      secrets:
      - text: A drowned-looking rat sits <spot>, the only survivor of the first tune. <foe> cannot forgive himself, and means to dance last.
        rumour: The piper kneels at <where> every day, to someone four inches tall.
      - text: The town's missing children have left a letter <nook>. They live with <foe>, are fed and never beaten, and beg you not to interfere.
        rumour: A paper signed by a hundred and thirty thumbs was delivered to <where>.
      wandering: A ratcatcher jigs by on ruined feet, used by <foe> for tuning.
      beyond: The town council hid here from <foe>, and argued all night beside the very thing that would stop him.
    - titles: [Until the Rats Leave, A Sound Risk, Nobody Abandons Anything]
      opening: Disaster never strikes until the rats have left. Their court is desperate to leave here, so Underwriter Sabatini has caged the queen, and the disaster is piling up.
      clock:
      - Everything creaks. Rats sit on their luggage, staring at you.
      - Small accidents leak through. Straps snap, and lamps flare.
      - The queen dies caged, and a year's ruin falls at once.
      want:
        who: Chamberlain Nib
        text: Chamberlain Nib wrings his tail <spot>. Free the queen from <foe> while the disaster is survivable, and he will foretell your next three.
      foe:
        who: Underwriter Sabatini
        text: Underwriter Sabatini sits <spot>, caged queen on her knee, with a blunderbuss. She insured this place for millions, and cares only about the policy.
      levers:
      - text: The owner has left the policy <nook>. It is void if vermin are knowingly kept. Show <foe> that she need never pay.
        rumour: There is some very small print at <where>, and rats have been underlining it.
      - text: A rival insurer loiters <spot>, greedy and new to the district. Talk him into buying the risk, and <foe> unlocks the cage, laughing.
        rumour: A young man at <where> has heard that nothing ever goes wrong here.
      secrets:
      - text: Bedridden pensioners lie <spot>, brought by their families because nothing bad can happen here. Moving them all will take two turns.
        rumour: People have been carrying their grandparents to <where>, for the luck.
      - text: The court's travel plans, hidden <nook> by <want>, show that the disaster follows the rats. They are going to your home town.
        rumour: The rats have been practising an accent at <where>, and it sounds like yours.
      wandering: A boy paid by <foe> carries escaping rats back in, apologising to each.
      beyond: The papers for this district were signed here, and offer <foe> a way out that would cost her nothing.
