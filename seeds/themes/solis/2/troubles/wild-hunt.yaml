troubles:
  wild-hunt:
    about: The Wild Hunt is riding.
    signs:
    - Hoofprints smoulder <spot>, hanging in the air at knee height.
    - A cast horseshoe is stowed <nook>, still trying to catch up.
    - White hairs and one red ear-tip lie <spot>, where hounds quarrelled.
    - A stirrup cup waits <nook>, full. One sip and you cannot sit still.
    - Face down <spot>, a tinker asks whether the Hunt has passed yet.
    - Foxes and hares huddle together <spot>, under a truce.
    - Stowed <nook> is a saddlebag of coins, from kingdoms nobody remembers.
    - An arrow hangs in the air <spot>, turning slowly to follow a scent.
    - Somebody’s nightcap lies <spot>. Its owner looked out to see the noise.
    - A gutted nightmare hangs from a tripod <spot>, dripping ink.
    - A bridle of plaited grey hair is coiled <nook>, sized for a person.
    - Touch the whip left <nook>, and you hear everything’s heartbeat.
    - A riderless horse hovers <spot>, steaming. The stirrups adjust themselves to your legs.
    - Hidden <nook>, <horn> keeps sounding softly, in answer to something.
    - Aniseed has been poured <spot>, by someone running in zigzags.
    - The game book kept <nook> records two stags, a comet and a bishop.
    spread:
    - The Hunt tore through here last winter, before the trouble with <foe>, and much of what it dropped has never been picked up.
    - The Hunt’s hounds once bolted out of here with their tails down, and whatever they had been sent to fetch for <foe> stayed behind.
    - Grooms of the Wild Hunt rested their horses here, grumbling about <foe>, and did not stop for what fell from the saddlebags.
    - Every hunted thing for miles went to ground here at the first news of <foe>, and dug up a good deal before leaving.
    - Last night’s horn calls went round and round in here for hours, and scared off everyone who had come looking for <want>.
    - The riders once made a kill here, long before the trouble with <foe>, and nobody has dared collect the victim’s belongings.
    wandering:
    - A white puppy with red ears practises baying at you, and falls over.
    - One rider, centuries behind the rest, asks which way they went.
    - Villagers once pressed as the Hunt’s beaters limp by, looking for their own county.
    - A poacher with a sack follows the Hunt’s tracks, picking up the wounded.
    plots:
    - titles: [The Antlered Postman, An Hour’s Law, Tonight’s Stag]
      avoid: [bathhouse, caravanserai, catacombs, desert, glacier, glasshouse, hollow-tree, hulk, kilns, library, lighthouse, mint, observatory, playhouse, saltmine, sea-caves, skerries, watermill]
      shape: escort
      opening: Postman Emlyn woke with antlers, which makes him the Wild Hunt’s quarry. He has staggered here, mailbag and all, because this place has an old sanctuary stone. If he touches it he is safe. His head start is spent, and the parish council has come to see that he is caught.
      hook: A postman with a magnificent pair of antlers staggers up to you. The Wild Hunt is an hour behind him, he says, or was an hour ago. Get him to the sanctuary stone, and you can have the parcel that nobody has dared to claim. A horn sounds.
      rule: The Hunt follows scent alone, and runs down any loose letter from Emlyn’s bag before Emlyn himself.
      rulings:
      - He has eight letters, and lends each to whoever swears to return it.
      - A thrown letter buys one round, or time to leave a location. Anyone carrying one is attacked in his place.
      - Aniseed hides him for one location. So does a soaking, the first time.
      tick: when a hound is killed
      solution:
      - The party hides Emlyn at <at door>, scouts ahead with his letters, and meets the parish council.
      - They shame the councillors, eat the Hunt’s loaf, and borrow a saw.
      - They run him to the stone at <at deep>, then get his letters back.
      showdown:
        begins: When Emlyn breaks cover, the horn sounds. The Hunt is one room behind him, all the way to <at deep>.
        each-round: 'The Huntress follows a thrown letter, or else spears the hindmost. Each room adds the next trouble: councillors with pitchforks, a gap too narrow for antlers, then two hounds ahead.'
        won: Get Emlyn’s hand onto the sanctuary stone. The hounds lie down.
        lost: Emlyn is killed, cleanly. The Huntress blows the kill, and leaves the party his round to finish.
        after: Emlyn is a letter short, and will leave sanctuary to find it. A huge hound [threat 4] has whelped on it at <at hub>. Fight her, or lure her off with meat, before he tries.
      pieces:
        emlyn:
          who: Emlyn
          at: door
          look: A small postman, under antlers five feet wide.
          text: He pants <spot>.
          wants: to finish his round
          manner: Explains about scent, and hides under wet sacks until called. He bolts like a deer at any bark.
        hunt:
          who: the Huntress
          at: side
          look: A blind woman on a grey elk, amid white hounds with red ears.
          text: She casts about <spot>, spear low.
          wants: a clean kill
          manner: Kills the quarry, and rides down anyone between. She takes no bribes, but may not harm a guest.
          threat: {rank: 5}
          special: Two hounds [threat 2] run ahead of her spear [harm 3 dodge].
        folk:
          who: the parish council
          at: hub
          look: Five respectable people with pitchforks and a dinner bell.
          text: They are in session <spot>.
          wants: Emlyn caught
          manner: Believe that a kill buys good harvests, so they grab Emlyn and ring for the Hunt. His letters list their debts, and each one read aloud shames a councillor away.
          threat: {rank: 2, number: 5}
      things:
      - at: deep
        text: The sanctuary stone stands <spot>, on top of a slippery twelve-foot plinth [harm 1 dodge]. The quarry must touch it with his hand.
        rumour: No hound will go near the old stone at <where>.
      uses:
      - A hare sits in a snare <spot>. With a letter tied on, it buys two rounds.
      - A jar of aniseed lies <nook>, enough to hide one person once.
      - A wild boar [threat 4] lies <spot>, on a dead huntsman’s silver horn [worth 3]. It would hold up the hounds nicely.
      levers:
      - at: far
        text: The Hunt’s own loaf lies <spot>. Whoever eats it is a guest, and safe from the Huntress’s spear, though not her hounds.
        snag: Her cook [threat 3] guards it. There is enough for two, and Emlyn can no longer stomach bread.
        rumour: The Hunt has laid its breakfast at <where>.
      - at: near
        text: A bone saw lies <nook>. With his antlers trimmed, Emlyn fits any gap.
        snag: He screams, which brings the Hunt.
        rumour: The farrier left a tool at <where>.
      secrets:
      - at: near
        text: Last year’s quarry sits <spot>, alive. When she reached the stone, the antlers passed to her husband. Emlyn has a wife.
        out: The Huntress calls that Emlyn’s wife will be next year’s stag, unless somebody volunteers now. Does one of the party step forward, or nobody?
        when: after
        end: A volunteer has a year to prepare, and the Huntress’s respect. Otherwise Emlyn’s wife starts having headaches.
        rumour: A woman at <where> got away last year, and wishes that she had not.
      steps:
      - text: The Hunt picks up a scent, and rides at anyone who has touched a letter.
        move: {hunt: near}
      - text: The council goes to dig a pit at <at far> [harm 2 dodge]. Emlyn’s feet become hooves.
        move: {folk: far}
      - text: The council runs to surround the stone. The Hunt finds Emlyn, who must run now.
        move: {folk: deep, hunt: emlyn}
      - text: The Hunt has its stag. Velvet buds on another forehead.
        move: {emlyn: gone, hunt: gone}
      gate:
        text: This way narrows to three feet, between sharp edges [harm 1 dodge]. Emlyn’s antlers span five.
        ways: Walk him through sideways and slowly, widen it, or hoist him over.
      wandering:
      - Two stray hounds [threat 2] go for anyone who has touched a letter.
      - An outrider [threat 3] asks courteously which way the stag went, and knows a lie.
      - A real stag [threat 3] challenges Emlyn, who finds that he wants to accept.
      errands:
      - goal: the Huntress’s letter
        lead: An envelope has blown in here.
        text: A letter lies <spot>, in a nest of adders [threat 2], three hundred years late. It is for the Huntress. If Emlyn delivers it, she owes him a tip, and he may name it.
      - goal: running water
        lead: The sound of a stream comes from within.
        text: A spring gushes <spot>, kept by a jealous nixie [threat 3]. A bucket of it, poured across a path, stops the Hunt there for one step.
      ends:
      - If Emlyn lives, he hands over the parcel [worth 3], which is warm.
      - If he dies, the harvests are no better than usual.
    - titles: [Do Not Dismount, Three Hundred Years Saddlesore, The Last Halt]
      avoid: [bathhouse, caravanserai, catacombs, desert, glacier, glasshouse, hollow-tree, hulk, kilns, library, lighthouse, mint, observatory, playhouse, saltmine, sea-caves, skerries]
      shape: stop-the-foe
      opening: The Wild Hunt has halted here to rest its horses, and has twenty empty saddles. Its Whipper-in has called twenty villagers from their beds, asleep, to fill them. Whoever is in a saddle when the Hunt leaves must ride with it for ever.
      hook: A line of people in nightshirts walks past you, fast asleep. An armoured woman watches from a horse, with cobwebs on her spurs. She has not dismounted for three hundred years, she says. Save those twenty from the same, and you may have the mare.
      rule: A Hunt horse runs on air and through walls, and whoever leaves its saddle pays for the ride in years.
      rulings:
      - Anyone who first mounted tonight ages five years [harm 1 endure]. The Hunt’s old riders turn to dust.
      - Unseating anyone takes two people, who must both hit with a hook or rope.
      - A horse carries whoever feeds it, to any location that they have seen.
      tick: when an outrider falls
      solution:
      - The party hears Aldith, steals horses from the outriders at <at near>, and meets the sleepers.
      - They learn a call from the primer at <at side>, and mount the great-grandmothers at <at far>.
      - They race the Whipper-in, then fight for Aldith’s freedom.
      showdown:
        begins: Challenged, the Whipper-in stakes his sleepers against one of the party, on a race from <at deep> to <at door>. He lends horses, and runs on foot.
        each-round: Everyone crosses one room. He lashes the leading rider [harm 2 dodge], and the outriders charge the rest.
        won: Get any rider home first. He wins unless he is held up twice, as by a tripwire, a tackle or a hunting call. Any foul is allowed.
        lost: He keeps the sleepers, and whoever came last rides with them for ever.
        after: The Hunt’s champion [threat 4] comes back to claim Aldith as a deserter, and drags her mare off to <at hub>. He has ridden for a thousand years. Unseat him, and he is dust.
      pieces:
        whip:
          who: the Whipper-in
          at: deep
          look: A bow-legged shadow in a red coat, with a very long lash.
          text: He shortens stirrups <spot>.
          wants: twenty saddles filled
          manner: Saddles anyone who argues. He must obey hunting calls, and never refuses a race.
          threat: {rank: 5}
          special: His lash lifts a victim into a saddle [harm 2 dodge].
        riders:
          who: the outriders
          at: near
          look: Three grey knights, hovering a yard up, beside some spare horses.
          text: They circle <spot>.
          wants: relief
          manner: Are promised rest when the saddles are full, so they attack rescuers. They flinch from hooks.
          threat: {rank: 3, number: 3, armour: 1}
        sleepers:
          who: the sleepers
          at: hub
          look: Twenty villagers in nightshirts, walking with their eyes shut.
          text: They shuffle <spot>.
          wants: to follow the horn
          manner: Follow any horn, even into Danger. Woken or carried off, they doze and walk back.
        dame:
          who: Dame Aldith
          at: door
          look: A knight on a white mare, both furred with dust.
          text: She waits <spot>.
          wants: to get down
          manner: Explains the horses, and that the Whipper-in loves a race. She will fight beside the party once.
          threat: {rank: 3, armour: 2}
      uses:
      - A bag of sugar lumps lies <nook>, enough to win over four horses.
      - A clothes line and a boathook lie <spot>, just right for unseating someone.
      - A dead rider’s purse [worth 3] hangs in mid-air <spot>, out of reach, where he fell off.
      levers:
      - at: side
        text: A huntsman’s primer lies <nook>. It teaches the cry of “Hold hard”, which holds up the Whipper-in once.
        snag: It must be practised at a gallop, which brings the outriders.
        rumour: A rider dropped his lesson book at <where>.
      - at: far
        text: Three great-grandmothers wait <spot>, sick of bed and wild to gallop. Given horses, they keep the outriders out of any race.
        snag: They will never dismount again, and their families will blame the party.
        rumour: The almshouse is empty, and there is cackling at <where>.
      secrets:
      - at: hub
        text: A bonded farm girl stands <spot>, only pretending to sleep. The Hunt is her one escape from her master.
        out: As the sleepers are freed, one girl climbs into a spare saddle, wide awake. She is fourteen, and shows her master’s bruises. Pull her down, or look away?
        when: after
        end: If she rides, she waves from the sky each winter, still fourteen. If not, her master must be dealt with.
        rumour: One of the sleepers at <where> is peeping.
      steps:
      - text: The sleepers walk on to the Whipper-in, who measures them for stirrups.
        move: {sleepers: deep}
      - text: The outriders gallop to <at side>, and ride down anyone on the way.
        move: {riders: side}
      - text: The outriders fall on Dame Aldith and anyone with her. The Whipper-in leads the sleepers towards the way out.
        move: {riders: dame, whip: hub, sleepers: hub}
      - text: The Hunt rides on, with twenty new riders screaming awake.
        move: {whip: gone, sleepers: gone, riders: gone}
      gate:
        text: The Hunt’s hounds [threat 2] lie asleep all across this way, a dozen deep.
        ways: Ride over them, pick a way through barefoot, or blow a horn elsewhere.
      wandering:
      - A riderless horse [threat 2] kneels invitingly, and bolts for the Whipper-in if mounted unfed.
      - The Hunt’s falcon [threat 2] stoops at whoever carries a horn.
      - A sleepwalking child passes, heading for the nearest Danger.
      errands:
      - goal: the Hunt’s farrier
        lead: Cold sparks fly from within.
        text: The farrier [threat 4] works <spot>, and loves a wager. If he loses, he declares all twenty horses lame, and the Hunt must leave without them.
      - goal: a mounting block
        lead: Old hoofprints go in, and footprints come out.
        text: A mossy block stands <spot>, guarded by a black dog [threat 3]. Whoever dismounts onto it does not age. Every old rider would desert for that.
      ends:
      - If the sleepers are saved, Aldith steps down, smiling, and blows away. Her mare [worth 4] is an ordinary horse by day.
      - If not, the village hears its own people overhead on windy nights.
    - titles: [Trespassers Will Be Impounded, No Hounds Tonight, The Close Season]
      avoid: [ashlands, bathhouse, caravanserai, catacombs, desert, glacier, hulk, kilns, library, lighthouse, mint, mountain-pass, observatory, playhouse, saltmine, sea-caves, skerries]
      shape: place
      opening: This place lies on Gamekeeper Strachan’s beat, and he has caged the Wild Hunt’s hounds here for trespass. They hunt nightmares, which are now breeding unchecked, and will swarm tonight. He has never dreamed, and cannot see them. Only meeting his own would convince him, and he admits to no fear.
      hook: A king with antlers is sitting by the road, trying to fill in a form. His hounds are in the pound, he says, and he may not cross a fence with a notice on it. Get them out, and he will hunt down your worst memory and kill it.
      rule: Any fear that is named aloud here appears as a nightmare [threat 2], and attacks whoever fears it.
      rulings:
      - Ask each player for one fear. If nobody present fears what is named, it attacks the speaker.
      - Its victim cannot hurt it, but friends can. A joke stops it for a round, and a hound’s touch destroys it.
      tick: when anyone runs from a nightmare
      solution:
      - The party meets its own fears, and questions the underkeepers at <at hub>.
      - They dig up a clue at <at side>, and rescue Strachan’s pheasant from <at far>.
      - They guess what he fears, then rescue the king from his own nightmare.
      showdown:
        begins: At the cage, Strachan defies the party to show him one nightmare. The brood mare walks up behind him.
        each-round: The mare tramples one person, and Strachan shoots at another. Each wrong guess at his fear appears [threat 2], and attacks the guesser.
        won: Name his one fear, which is retirement. It appears, holding slippers. He unlocks the cage, and the hounds chase every nightmare away.
        lost: Strachan shoots the hounds, as unclaimed. Each of the party keeps their nightmare for life.
        after: The hounds are miles away when the king steps in, and mentions his dread of paperwork. A vast clerk [threat 4] appears at <at near>, and starts folding him into a drawer. Get him out before it shuts.
      pieces:
        foe:
          who: Gamekeeper Strachan
          at: deep
          look: A square man in tweed, beside a cage of white hounds.
          text: He sits <spot>, with a gun.
          wants: to go on being needed
          manner: Disbelieves in nightmares, and shoots trespassers in the leg. Only he can open the cage. He lies about his age.
          threat: {rank: 3, armour: 1}
          special: His gun has two barrels [harm 2 dodge].
        men:
          who: the underkeepers
          at: hub
          look: Four red-eyed men, back to back, with cudgels.
          text: They stand <spot>, muttering “Don’t say geese”.
          wants: to stay awake
          manner: Attack whatever moves. Rid of a nightmare, or beaten, they say that Strachan once fainted at a picture of a seaside cottage.
          threat: {rank: 2, number: 4}
        mare:
          who: the brood mare
          at: far
          look: A black horse with too many joints, and your mother’s voice.
          text: She is foaling nightmares <spot>.
          wants: sleepers
          manner: Asks each person what they are afraid of, and tramples the silent. Only the hounds can kill her.
          threat: {rank: 5}
          special: Her breath brings sleep [harm 1 resist].
      uses:
      - A hound puppy is stuck <nook>. It destroys one nightmare, though not the brood mare, and falls asleep.
      - A joke book lies <nook>, with three usable jokes in it.
      - A poacher lies <spot> with his takings [worth 2], under a nightmare of falling. Whoever comes near falls too [harm 2 resist].
      levers:
      - at: side
        text: A presentation clock is buried <nook>, engraved “For Forty Years’ Service”. Strachan has shot it twice. It is a clue to his fear.
        snag: It lies under a mantrap [harm 2 dodge], and its chime brings the mare.
        rumour: Strachan was given a present, and took it to <where> with a spade.
      - at: far
        text: Strachan’s prize pheasant shivers <spot>, bald from bad dreams. Once she is returned to him, he will not shoot the party.
        snag: Crumbs would coax her. Grabbed, she squawks, which brings the brood mare.
        rumour: There are beautiful feathers all over <where>.
      secrets:
      - at: near
        text: A shepherd’s widow sits <spot>. The hounds killed her husband for sport, and take somebody every year. Only Strachan ever did anything.
        out: As the hounds circle back, Strachan reads out eleven people whom they have killed, and holds up a sack of muzzles. Use them, and forfeit the king’s reward, or refuse?
        when: after
        end: Muzzled, the hounds still burst nightmares. Otherwise they go on taking one person a year.
        rumour: A widow at <where> brings the keeper pies.
      steps:
      - text: The brood mare goes grazing, and sends a foal [threat 2] after the party.
        move: {mare: hub}
      - text: The underkeepers bolt, pursued by enormous geese [threat 2], straight through the party.
        move: {men: side}
      - text: The mare makes for the way out, and names each of the party’s fears as she goes.
        move: {mare: near}
      - text: The nightmares swarm. The district never sleeps soundly again.
        move: {mare: gone}
      gate:
        text: This way stretches as you walk it, and something is just behind you [harm 2 resist].
        ways: Turn round and laugh, walk it backwards, or carry a hound through.
      wandering:
      - An examiner [threat 2] hands out a paper for which nobody has revised.
      - Everyone’s teeth come loose [harm 1 resist]. They are fine afterwards.
      - One of Strachan’s mantraps lies ahead, and is perfectly real [harm 2 dodge].
      errands:
      - goal: the fine
        lead: A receipt blows out of the way in.
        text: The Horned King’s purse lies <spot>, where a nightmare of drowning [threat 3] took it. It holds the fine exactly [worth 3]. Strachan must accept it, with the form.
      - goal: the lead hound
        lead: One set of huge paw prints goes in.
        text: The old lead hound lies <spot>, in a mantrap, and bites helpers [threat 3]. Freed, she follows the party, and can kill the brood mare.
      ends:
      - If the hounds run free, each of the party may name a memory, and hears it die that night.
      - If they stay caged, Strachan sleeps as well as ever, and wonders why everyone is leaving.
