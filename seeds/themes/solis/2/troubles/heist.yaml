troubles:
  heist:
    about: Thieves at work, and a job gone wrong.
    signs:
    - A model of this place stands <spot>, made of cheese, with you marked.
    - Felt overshoes are stowed <nook>, four pairs and one for a dog.
    - A watchman sits <spot>, tied up, asking you to make it look worse.
    - Hidden <nook> is a cake of soap bearing the print of a key.
    - A lookout crouches <spot>. His only bird call is a peacock.
    - A timetable left <nook> allows two minutes for Unforeseen Horror.
    - Drugged sausages lie <spot>, beside a snoring fox.
    - Lockpicks wait <nook>, rolled in a cloth embroidered With Love From Mum.
    - A grappling hook has landed <spot>. Now and then its rope is tugged.
    - Three nuns’ habits are folded <nook>, smelling of pipe tobacco.
    - Chalked <spot> is thieves’ code for Go Back, in a shaking hand.
    - Paste diamonds are stashed <nook>. One of them is cutting the others.
    - A getaway donkey waits <spot>, hooves muffled, in no hurry.
    - Somebody has divided a sum by five <spot>, then by four, then three.
    - A dark lantern is hidden <nook>, warm, with a bloody thumbprint on the shutter.
    - The workmen’s tent <spot> contains no workmen and a great many crowbars.
    spread:
    - The thieves rehearsed here for a month, with a sack of turnips standing in for <want>, and never cleared away their equipment.
    - The gang agreed to meet here afterwards. Since the trouble with <foe> nobody has come, and their savings are lying about unwatched.
    - Loot from an earlier job was cached here, before <foe> came into the story, and the only map has been eaten.
    - A fence did business in this place, and shut up shop so quickly on hearing about <want> that some stock was overlooked.
    - The escape route runs through here, laid with supplies at every turn by somebody who did not trust <foe>.
    - One of the gang lost her nerve and hid here from <foe>, then slipped away without her share.
    wandering:
    - A contortionist, delivered in a hatbox to the wrong place, asks for help unfolding.
    - Two constables, disguised as a courting couple, are getting rather fond.
    - A masked woman hands you a sack, says “The kipper knows,” and runs.
    - Somebody’s trained monkey goes through your pockets, and leaves a coin out of pity.
    plots:
    - titles: [Putting It Back, The Reverse Burglary, Before It Is Missed]
      shape: heist
      opening: Thieves took a ruby from a royal consignment that is halted here. Then they learned that the old porter will hang for it when the case is opened tonight. Their leader has broken her ankle, and needs it put back. Her former partners would rather keep it, and are close behind.
      hook: A woman with a broken ankle drops a ruby into your lap. “I stole that,” she says, “and an old man’s going to hang for it. It has to be back in its case before the inspection. You can have my tools and my reputation. Also, some friends of mine are coming.”
      rule: Anyone who sees the ruby can look at nothing else, and walks towards it, until it is covered.
      rulings:
      - They may resist after a round [harm 0 resist]. They defend themselves, but notice no trap.
      tick: whenever the alarm is raised
      solution:
      - The party cases the royal camp at <at hub>, where nobody is searched going in.
      - They shake off the old gang, and arrange for Voskuil to look elsewhere.
      - They commit a burglary backwards, and stroll out with empty pockets.
      showdown:
        begins: When somebody touches Voskuil’s case, the old gang creep up behind, wanting the ruby but no noise.
        each-round: The gang stab whoever has it, silently. Voskuil needs a fresh distraction, or he turns and shoots. Pepper or the actress supplies one each round.
        won: Pick the lock, put in the ruby, and close the lid. Whoever uncovers the ruby must resist it, or work blind.
        lost: The ruby rolls free, and everyone walks after it. Whoever covers it first has it, and Voskuil cannot say who dropped it.
      pieces:
        gang:
          who: the old gang
          at: door
          look: Three people in black, wearing smoked glasses.
          text: They arrive <spot>, one turn after the party.
          wants: the ruby back
          manner: Offer a quarter share, once. After that they strike from behind. Their glasses protect them from the ruby, and can be knocked off.
          threat: {rank: 3, number: 3}
        escort:
          who: the royal escort
          at: hub
          look: Eight halberdiers, playing cards on a drum.
          text: They are camped <spot>, round an old porter in chains.
          wants: a quiet night
          manner: Admit only royalty, tradesmen and doctors. They search everyone going out, but nobody going in. Anyone found with the ruby hangs instead.
          threat: {rank: 2, number: 8, armour: 2}
        voskuil:
          who: Custodian Voskuil
          at: deep
          look: A rigid man, with a steel case chained to his wrist.
          text: He paces <spot>, and has not looked inside since Tuesday.
          wants: a clean record
          manner: Shoots loiterers. Sneezes with both eyes shut, and grovels before royalty. If he sees the ruby outside the case, somebody hangs.
          threat: {rank: 3, armour: 1}
          special: His pistols are double-shotted [harm 3 dodge].
      uses:
      - A hand mirror lies <nook>. The ruby works by reflection too, and round corners.
      - A pit has been dug <spot>, for thieves [harm 2 dodge]. Anyone gazing at the ruby walks in.
      - A guard leopard [threat 3] is chained <spot>. It would follow the ruby like a lamb, and then want it.
      levers:
      - at: side
        text: A pound of pepper lies <nook>, left from the first burglary. It is good for four rounds of sneezing.
        snag: It works on the burglar too [harm 1 endure], unless masked. The escort comes to say “Bless you”.
        rumour: The thieves left their seasoning at <where>.
      - at: far
        text: An actress rests <spot>, wearing <garb>. As a queen, she could order Voskuil to open the case and kneel.
        snag: She needs a retinue, a crown and top billing. She has never once kept to a script.
        rumour: There is a woman at <where> who has been four different queens.
      secrets:
      - at: near
        text: A priestess kneels <spot>. The king looted the ruby from her temple, which sold everything to hire the thieves.
        out: A priestess stops the party on their way in. The ruby is her god’s eye, and her people paid to have it back. She is sorry about the porter.
        end: If the priestess gets the ruby, her god sees again, and notices who helped. The porter must be saved some other way.
        rumour: The thieves’ client is waiting at <where>, and has not been told.
      steps:
      - text: The old gang slip inside, and lie in wait for the party.
        move: {gang: near}
      - text: The escort changes guard, and sweeps the place for loiterers. For one turn, nobody watches the porter.
        move: {escort: side}
      - text: Voskuil carries the case to the inspection, and the escort forms round him.
        move: {voskuil: hub, escort: hub}
      - text: The case is opened. The porter is hanged, protesting that he never even saw it.
      gate:
        text: Voskuil has laid this way with singing boards, and spring guns [harm 2 dodge].
        ways: Walk on the nails, swing across, or lure somebody else over first.
      wandering:
      - A jackdaw [threat 1] has seen the ruby, and will never give up.
      - Two halberdiers [threat 2 armour 2] want to see the party’s pass.
      - The gang’s knife thrower tries a long shot [harm 2 dodge].
      errands:
      - goal: the case’s twin
        lead: The locksmith who made the case lodges in here.
        text: A second case lies <nook>, in a chest that bites [harm 2 dodge]. With the ruby in it, the two need only be swapped, given a way to part a chain.
      - goal: a glass ruby
        lead: Red light flickers beyond it, and a glassblower is swearing.
        text: A perfect copy lies <spot>, in a furnace with a salamander [threat 3]. It would pass tonight’s inspection, and leave the real one free.
      ends:
      - If the case is full at the inspection, the porter gets an apology. The party gets the best burglar’s tools in the world [worth 3].
      - If the party keeps the ruby [worth 4], they are never again quite alone.
    - titles: [An Hour of Air, The Woman in the Strongbox, Tap Twice for Yes]
      shape: stop-the-foe
      scale: place
      opening: Thieves hid a contortionist, Pia, in a strongbox here, and it locked on her. Their chief, the Marquise, will not open it until the buyer comes, since it can be opened only once. The air will not last. She sits on the box with the key round her neck.
      hook: A big man staggers out and falls on you, with a knife in his back. He is a thief, he says, and so is his sweetheart, who is locked in a strongbox. He argued about it. He offers his share and his confession. Faintly, from inside, you hear knocking.
      rule: The gang talk by knocking, which carries through the whole place. One knock means “come”, two “run”, and three “it’s the law”.
      rulings:
      - Tiago teaches the code. Each thief falls for each signal once, and then grows wary.
      tick: whenever Pia is made to shout or struggle
      solution:
      - Tiago, at <at door>, teaches the knocks. The party sends the gang running to all the wrong places.
      - They get the Marquise off the box at <at deep>, with a false raid or a richer prize.
      - They race her for the key, as Pia’s knocking slows.
      showdown:
        begins: When the Marquise sees that she is cheated or outnumbered, she knocks for the Mole and runs with the key.
        each-round: She throws two knives, and retreats one path unless headed off. The Mole obeys the latest knock. Pia knocks once less, starting from five.
        won: Grab the key in the round that the Marquise is cornered, before she swallows it. An air hole stops Pia’s count.
        lost: The key is swallowed, or Pia falls silent. Only the drill or the Mole’s hammers can open the box now, and Pia comes out badly hurt.
      pieces:
        tiago:
          who: Big Tiago
          at: door
          look: A huge, grey-faced man, leaking.
          text: He lies <spot>, knocking “hold on” over and over.
          wants: Pia breathing
          manner: Can walk if bandaged, and fight for one round. Knows that the Marquise would move for a richer prize, or for the law.
          threat: {rank: 2}
        lookouts:
          who: the lookouts
          at: hub
          look: Four wiry youths, with coshes and soft shoes.
          text: They lurk <spot>, ears to the ground.
          wants: their shares
          manner: Ambush strangers, after knocking for the Mole. They like Pia, and change sides if the Marquise looks like losing.
          threat: {rank: 2, number: 4}
        mole:
          who: the Mole
          at: far
          look: A squat woman, with a sledgehammer in each hand.
          text: She is digging a getaway tunnel <spot>.
          wants: to hit something
          manner: Deaf to speech, and goes by knocks alone. Flattens anyone whom she does not know.
          threat: {rank: 4, armour: 1}
        marquise:
          who: the Marquise
          at: deep
          look: An elegant woman, cleaning her nails with a throwing knife.
          text: She sits <spot>, on a strongbox that is knocking.
          wants: the box sold sealed
          manner: Throws at anyone within twenty feet. Swallows the key if cornered. Pia is in the box, with the jewels [worth 4].
          threat: {rank: 3, armour: 1}
          special: She throws two knives a round, beautifully.
      uses:
      - A woodpecker is caged <nook>. Loosed, it sends the gang running in all directions.
      - A mallet lies <spot>, by a prop that holds up a ton of spoil. Three knocks bring it down [harm 3 dodge].
      - A fifth lookout [threat 2] sleeps <spot>. He obeys any knock, without waking.
      levers:
      - at: side
        text: A diamond drill lies <nook>. In a turn it would make an air hole, or in three ruin the lock.
        snag: It shrieks, which brings the Mole. The Marquise must be off the box, or the driller underneath it.
        rumour: They brought a drill, and left it at <where> when the plan changed.
      - at: near
        text: Six constables’ whistles lie <nook>. Blown from several sides, after three knocks, they would make the Marquise bolt.
        snag: She takes the key with her, so someone must be waiting on her way out. Real constables [threat 2] come too.
        rumour: The gang collects police whistles, and keeps them at <where>.
      secrets:
      - at: far
        text: The box’s handbook lies <nook>. Its lock bites off the hand that turns the key, as the Marquise well knows.
        out: Parting with the key, the Marquise mentions that the lock takes the hand that turns it. It must be a living one. Tiago holds out his, but would not survive it.
        end: Whoever turns the key loses that hand. Pia learns to pick pockets for two.
        rumour: There is a booklet at <where>, with a picture of a hook on the cover.
      steps:
      - text: The lookouts go to finish off Tiago, and whoever is with him.
        move: {lookouts: door}
      - text: The knocking from the box grows slow. The Marquise calls in the Mole, to carry it.
        move: {mole: deep}
      - text: They carry the box to the tunnel, bringing down the roof behind them [harm 2 dodge].
        move: {mole: far, marquise: far}
      - text: The knocking stops. The shares are worked out again.
        move: {marquise: gone, mole: gone}
      gate:
        text: The gang have barred this way from behind, and a doorman [threat 2] waits with a crossbow.
        ways: Knock “come” or “run”, talk like a buyer, or ram it.
      wandering:
      - The buyer’s two bodyguards [threat 3 armour 1] arrive early, and dislike witnesses.
      - A dropped bag of caltrops has burst across the way [harm 1 dodge].
      - The owner’s watchdog [threat 2], drugged by the gang, wakes up in a mood.
      errands:
      - goal: the maker’s master key
        lead: A locksmith with a hook went in here, looking guilty.
        text: The locksmith is <spot>, caught in one of his own mantraps [harm 2 dodge]. He has a key that opens the box from behind, and does not bite.
      - goal: a richer prize
        lead: A forged manifest, pinned up here, mentions crown jewels.
        text: A paste crown sits <spot>, under a real guardian statue [threat 3 armour 2]. The Marquise would trade her key for it, in poor light.
      ends:
      - If Pia lives, she unfolds, and offers the party half of what she was lying on.
      - If the Marquise escapes, she sends each of the party a knife, one at a time, at speed.
    - titles: [You Are the Distraction, Step Six, All According to Plan]
      shape: whodunnit
      opening: The royal emeralds have vanished from here, and the party is framed for it. The thief, Clockwise Kate, planned on their arrival to the minute. She is still here, disguised as Sister Agnes, with the emeralds in her rosary. Inspector Dufresne will hang the party unless they unmask her.
      hook: You walk in, and a clock strikes. A bag drops into your arms, a rope ladder unrolls beside you, and twelve constables stand up. The bag is empty, but smells of emeralds. The inspector allows that you look too stupid. You have until four strikes to prove who it was.
      rule: Kate has foreseen every sensible move, and left a snare for it. Whatever the party decides by a coin or die takes her by surprise.
      rulings:
      - The first sensible plan in each location springs a snare [harm 1 dodge], with a polite note.
      tick: after a false accusation
      solution:
      - The party questions a nun, a Count and a cook, and finds a polite note under every good idea.
      - They take to tossing coins, and blunder onto proofs at <at near>, <at far> and <at deep>.
      - They accuse Sister Agnes, exactly when she expected.
      showdown:
        begins: When accused, Kate checks her watch, drops smoke, and strolls for the exit. The cook arrives on schedule.
        each-round: The cook swings her cleaver. The party names six ways to stop Kate. Any that they choose springs a snare; one picked by a die can work.
        won: Catch her out twice, and she is held, rosary and all. If the clock was put forward, once is enough.
        lost: After four rounds she is out of sight, and hiding among the constables, in uniform. There are now thirteen.
      pieces:
        dufresne:
          who: Dufresne’s constables
          at: door
          look: Twelve constables, and an inspector with a broken heart.
          text: They are drawn up <spot>, with a spare rope.
          wants: an arrest
          manner: Let nobody out. Dufresne says that Kate is one of three guests, and predicts everything but chance. He wants three proofs.
          threat: {rank: 2, number: 12, armour: 1}
        kate:
          who: Sister Agnes
          at: hub
          look: A placid nun, telling a rosary of big black beads.
          text: She kneels <spot>, and was expecting you.
          wants: to leave at four exactly
          manner: Is Kate. Answers questions just before they are asked. Her ticking watch is a proof. If accused, she drops smoke and runs.
          threat: {rank: 3}
          special: She wins any round that was not chosen by chance.
        count:
          who: Count Orlo
          at: side
          look: A sweating nobleman, with a false moustache.
          text: He sits <spot>, on a trunk.
          wants: nobody to open his trunk
          manner: Is smuggling cheese, and duels anyone who pries. He saw the nun go by twice, in different sizes.
          threat: {rank: 3, armour: 1}
        cook:
          who: the cook
          at: deep
          look: A vast woman, with a cleaver and green-stained fingers.
          text: She is shelling peas <spot>.
          wants: to be left to her work
          manner: Is Kate’s muscle, and attacks whoever looks under the peas. Does exactly what her timetable says, however silly it has become.
          threat: {rank: 4}
      things:
      - proof: yes
        at: deep
        text: A timetable lies under the peas. It lists the party’s every move, and says “3.55, remove wimple”.
        rumour: The cook at <where> keeps looking at something other than a recipe.
      - proof: yes
        at: far
        text: The real Sister Agnes lies <spot>, tied up in her shift, above a spring blade [harm 2 dodge]. She never saw her attacker.
        rumour: Somebody at <where> is praying, through a gag.
      - proof: yes
        at: near
        text: A pot of black paint lies <nook>, with a rosary’s worth of discarded wooden beads.
        rumour: There is a smell of wet paint at <where>.
      uses:
      - A die lies <nook>, with six foolish orders on its faces, such as “Sing” and “Go left”.
      - A drunken goose wanders <spot>. Nobody who follows it can be predicted.
      - A note is pinned <spot>, saying “Do not duck”. A log then swings at those who do [harm 2 dodge].
      levers:
      - at: side
        text: The clock that sets the gang’s watches stands <spot>. Put forward, it would send Kate punctually into her own snares.
        snag: She has foreseen that, and mined it [harm 3 dodge], unless the amount is chosen by a die.
        rumour: All the thieves go by one clock, which is at <where>.
      secrets:
      - at: hub
        text: Unsent love letters lie <nook>, from Dufresne to Kate. He always lets her go, and always hangs somebody else.
        out: Once unmasked, Kate says that Dufresne will let her slip, and hang the party anyway. She offers them her escape route and a third of the emeralds. It is true about Dufresne.
        end: If the party goes with Kate, they are rich [worth 4], wanted, and in her next plan.
        rumour: The inspector writes letters at <where>, and never posts them.
      steps:
      - text: Sister Agnes goes to tidy away the paint. Unless she is surprised, that proof is gone by the next step.
        move: {kate: near}
      - text: The cook comes out, on schedule, to break the party’s legs.
        move: {cook: hub}
      - text: The constables advance to make the arrest. Sister Agnes strolls to the unguarded way out.
        move: {dufresne: hub, kate: door}
      - text: Kate leaves. The party is wanted in six countries, and hanged in this one.
        move: {kate: gone, cook: gone}
      gate:
        text: Three levers stand by a grating. The two likeliest fire darts [harm 2 dodge].
        ways: Choose by lot, pull all three from afar, or ask the goose.
      wandering:
      - Two of Kate’s acrobats [threat 2] drop on the spot where a sensible party would be standing.
      - A boy delivers a note describing what the party has just said, and a wasps’ nest [harm 1 endure].
      - A keen constable [threat 2] tries to arrest the party early.
      errands:
      - goal: Kate’s rehearsal room
        lead: Chalk footprints go in, numbered, in the party’s own sizes.
        text: Dummies of the party stand <spot>, rigged to fight just as they do [threat 2]. The fitting for a nun’s habit hangs among them, and counts as a proof.
      - goal: the getaway balloon
        lead: A hiss of gas comes from beyond it.
        text: A balloon is moored <spot>, with a pilot [threat 3] who expects a nun at four. The party could wait for her here, or take it themselves.
      ends:
      - If Kate is caught and kept, the crown pays a reward [worth 3]. She had a plan for robbing the prison.
      - If the wrong person is taken, an emerald arrives by post, with thanks.
