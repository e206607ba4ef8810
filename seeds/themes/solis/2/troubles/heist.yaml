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
      opening: A royal consignment has halted here, and thieves have picked a ruby from its case. Then they learned that the old porter, who stands surety, will hang when the case is opened tonight. Their leader has broken her ankle, and needs the ruby put back. Her old gang would rather keep it.
      hook: A woman with a broken ankle drops a ruby into your lap. “I stole that,” she says, “and an old man’s going to hang for it. It has to be back in its case before the inspection. You can have my tools and my reputation. Also, some friends of mine are coming.”
      rule: Whoever sees the ruby walks towards it, and notices nothing else, until it is covered.
      rulings:
      - Gazers walk into any Danger. Whoever reaches the ruby grabs it.
      - A blow frees a gazer, who remembers who held it.
      - Shut eyes or smoked glasses are safe.
      tick: whenever the alarm is raised
      solution:
      - The party gets by the old gang at <at door>, and is turned back by the escort at <at hub>.
      - They recruit a queen at <at far>, and find pepper at <at side>.
      - They commit a burglary backwards, then interrupt a hanging.
      showdown:
        begins: When the party gets close to Voskuil, he asks their business. The old gang creep up behind, wanting the ruby but no noise.
        each-round: The gang stab quietly at whoever has the stone. Voskuil shoots anyone whom he catches touching his case.
        won: Lift the key from his watch chain, put a ruby in the case, and return the key. Each takes one round with Voskuil not looking.
        lost: He sees it, and the porter hangs. The gang take the ruby in the confusion.
        after: The case passes inspection, but the hangman [threat 4] is paid by the neck, and has started early at <at hub>. Hold the porter up for four rounds, until Voskuil brings the pardon.
      pieces:
        gang:
          who: the old gang
          at: door
          look: Three people in black, wearing smoked glasses.
          text: They loiter <spot>, looking for their old leader.
          wants: the ruby back
          manner: Offer a quarter share, once. After that they strike from behind, and withdraw when one is hurt.
          threat: {rank: 3, number: 3}
        escort:
          who: the royal escort
          at: hub
          look: Six halberdiers, playing cards on a drum.
          text: They are camped <spot>, round an old porter in chains.
          wants: a quiet night
          manner: Turn back all but royalty and its retinue. Told the truth, they hang the teller as well as the porter.
          threat: {rank: 2, number: 6, armour: 2}
        voskuil:
          who: Custodian Voskuil
          at: deep
          look: A rigid man, with a steel case chained to his wrist.
          text: He paces <spot>, not knowing that the case is empty.
          wants: a clean record
          manner: Shoots loiterers, and grovels before royalty. A bow or a sneeze blinds him for a round. He must not see the ruby outside the case.
          threat: {rank: 3, armour: 1}
          special: His pistols are double-shotted [harm 3 dodge].
      uses:
      - A hand mirror lies <nook>. The ruby works by reflection too, and round corners.
      - A mantrap is set <spot>, for thieves [harm 2 dodge]. Anyone gazing at the ruby walks in.
      - A guard leopard [threat 3] is chained <spot>. It would follow the ruby like a lamb, and then want it.
      levers:
      - at: side
        text: A pound of pepper lies <nook>, left from the first burglary. Each handful keeps Voskuil sneezing for a round.
        snag: It works on the thrower too [harm 1 endure], unless masked. The escort confiscates it if smelled.
        rumour: The thieves left their seasoning at <where>.
      - at: far
        text: An actress rests <spot>, wearing <garb>. As a queen, she could lead the party past the escort, and make Voskuil bow.
        snag: She needs something for a crown, and will not move until somebody kneels and begs.
        rumour: There is a woman at <where> who has been four different queens.
      secrets:
      - at: near
        text: A priestess kneels <spot>. The king looted the ruby from her temple, which sold everything to hire the thieves.
        out: A priestess stops the party short of Voskuil. The ruby is her god’s looted eye. She offers a glass one, which will hang some later porter. Which goes into the case?
        when: before
        end: If the priestess gets the ruby, her god sees again, and notices who helped. The glass is found out next year.
        rumour: The thieves’ client is waiting at <where>, and has not been told.
      steps:
      - text: The old gang lay an ambush at <at near>.
        move: {gang: near}
      - text: The escort drags the porter along to <at side>, arresting any loiterers there.
        move: {escort: side}
      - text: Voskuil carries the case to the inspection, and the escort forms round him.
        move: {voskuil: hub, escort: hub}
      - text: The case is opened. The porter is hanged, protesting that he never even saw it.
      gate:
        text: Voskuil has laid this way with creaking boards and spring guns [harm 2 dodge].
        ways: Tread on the nail heads, swing across, or lure somebody else over first.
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
        text: A perfect copy lies <spot>, in a furnace with a salamander [threat 3]. It would pass any inspection for ever, and leave the real one free.
      ends:
      - If the case is full at the inspection, the porter gets an apology. The party gets the best burglar’s tools in the world [worth 3].
      - If the party keeps the ruby [worth 4], they are never again quite alone.
    - titles: [An Hour of Air, The Woman in the Strongbox, Tap Twice for Yes]
      shape: stop-the-foe
      scale: place
      opening: Thieves sent a contortionist, Pia, to rob a strongbox, and it locked on her. They have carried it here to meet a buyer, who pays only for a sealed box. Their chief, the Marquise, will not open it, though the air will not last. She sits on it with the key round her neck.
      hook: A big man staggers out and falls on you, with a knife in his back. He is a thief, he says, and so is his sweetheart, who is locked in a strongbox. He argued about it. He offers his share and his confession. Faintly, from inside, you hear knocking.
      rule: Knocking carries everywhere here, and the Marquise’s underlings obey it, unless they can see who is knocking.
      rulings:
      - One knock means “come”. The nearest arrive, armed.
      - Two mean “run”. The nearest go one room away, then come back.
      - Three mean “the law”. They lie flat for a round. Each signal fools them once.
      tick: whenever Pia is made to shout or struggle
      solution:
      - Tiago, at <at door>, teaches the knocks. The party tries them on the lookouts at <at hub>.
      - They turn the lookouts, and scare off the Mole.
      - They fight the Marquise on her box, and deal with her buyer.
      showdown:
        begins: When the party closes in, the Marquise stands up on the box, and stamps for her gang. Pia’s knocking falters.
        each-round: The Marquise throws two knives. The Mole and the lookouts attack whoever is nearest her.
        won: Get the key from her neck. She parries every grab until Pia is asked to rock the box. One hit then snaps the key’s ribbon.
        lost: If the party falls back, the Marquise swallows the key. Pia suffocates, and the sale goes ahead.
        after: The buyer arrives at <at door>, with two bodyguards [threat 3 armour 1]. He has paid for the box and all that was in it, including Pia. Fight for her, or sell him the box, shut again on somebody else.
      pieces:
        tiago:
          who: Big Tiago
          at: door
          look: A huge, grey-faced man, bleeding badly.
          text: He lies <spot>, knocking “hold on” over and over.
          wants: Pia breathing
          manner: Teaches the knocks, and can walk if bandaged. Says that Pia can hear, and kicks like a mule.
          threat: {rank: 2}
        lookouts:
          who: the lookouts
          at: hub
          look: Four wiry youths, with coshes and soft shoes.
          text: They lurk <spot>, ears to the ground.
          wants: their shares
          manner: Ambush strangers, after knocking for the Mole. They like Pia, but fear the Marquise more.
          threat: {rank: 2, number: 4}
        mole:
          who: the Mole
          at: far
          look: A squat woman, with a sledgehammer in each hand.
          text: She is digging a getaway tunnel <spot>.
          wants: to hit something
          manner: Ignores speech, and obeys knocks. Flattens anyone whom she does not know.
          threat: {rank: 4, armour: 1}
        marquise:
          who: the Marquise
          at: deep
          look: An elegant woman, cleaning her nails with a throwing knife.
          text: She sits <spot>, on a strongbox that is knocking.
          wants: the box sold sealed
          manner: Throws at anyone who comes near, and never gets off the box. Pia is inside, with the jewels [worth 4].
          threat: {rank: 3, armour: 1}
          special: She throws two knives a round, beautifully.
      uses:
      - A woodpecker is caged <nook>. Loosed, it sends the gang running in all directions.
      - A mallet lies <spot>, by a propped stack of the Mole’s rubble. Knocking here brings it down [harm 3 dodge].
      - A fifth lookout [threat 2] sleeps <spot>. He obeys any knock, without waking.
      levers:
      - at: side
        text: The Marquise’s share list lies <nook>, with every lookout crossed off. Shown it, they desert.
        snag: It is in a bag with a poisoned clasp [harm 2 endure].
        rumour: The chief does her sums at <where>, in private.
      - at: far
        text: Six constables’ whistles lie <nook>. If they are blown from two sides, the Mole digs for her life, and is gone.
        snag: She keeps them as trophies, and must be sent away with a knock.
        rumour: The gang collects police whistles, and keeps them at <where>.
      secrets:
      - at: far
        text: The box’s handbook lies <nook>. Its lock bites off the hand that turns the key, as the Marquise well knows.
        out: Pia calls out that the lock bites off the hand that turns it, and needs a willing one. Tiago offers, but would die. Does he turn it, or one of the party?
        when: after
        end: Whoever turns the key loses that hand. Pia learns to pick pockets for two.
        rumour: There is a booklet at <where>, with a picture of a hook on the cover.
      steps:
      - text: The lookouts go to finish off Tiago, and whoever is with him.
        move: {lookouts: tiago}
      - text: The knocking from the box grows slow. The Marquise calls in the Mole, to carry it.
        move: {mole: deep}
      - text: The Mole carries box and Marquise to the tunnel, hurling rubble at pursuers [harm 2 dodge].
        move: {mole: far, marquise: far}
      - text: The knocking stops. The shares are worked out again.
        move: {marquise: gone, mole: gone}
      gate:
        text: The gang have barred this way from behind, and a doorman [threat 2] waits with a crossbow.
        ways: Knock “come” or “run”, talk like a buyer, or ram it.
      wandering:
      - The buyer’s valuer [threat 3] arrives early, and dislikes witnesses.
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
      opening: The royal emeralds, lodged here overnight, have vanished, and the party is framed for it. The thief, Clockwise Kate, planned on their arrival to the minute. She is still here, disguised as Sister Agnes, with the emeralds in her rosary. Inspector Dufresne will hang the party unless they unmask her.
      hook: You walk in, and a clock strikes. A bag drops into your arms, a rope ladder unrolls beside you, and twelve constables stand up. The bag is empty, but smells of emeralds. The inspector allows that you look too stupid. You have until four o’clock to prove who it was.
      rule: Kate has laid a snare for every sensible plan, so only what the party leaves to a die surprises her.
      rulings:
      - Walking and talking are safe.
      - A search, ambush or break-in works, but springs a snare [harm 1 dodge], with a polite note.
      - If the players name three ways to do it, and roll for one, there is no snare.
      tick: after a false accusation
      solution:
      - The party questions a nun and a cook, and wastes its suspicions on the Count at <at side>.
      - They take to rolling dice, and blunder onto proofs at <at near>, <at far> and <at deep>.
      - They accuse a nun, then rescue the inspector.
      showdown:
        begins: When the party is ready to name Kate, Dufresne lines up all three suspects. Sister Agnes checks her watch.
        each-round: She says “Anyone may wear black”, or “The Count planted it”. A constable clubs whoever has no answer. Approaching her springs a snare [harm 2 dodge].
        won: Name Sister Agnes, with two proofs. She bolts, and the cook attacks pursuers. A plan picked by a die catches her.
        lost: Dufresne hangs whoever was wrongly named, or else the party’s speaker. Kate leaves at four.
        after: A last note regrets that four acrobats [threat 2] have hung Dufresne over a blade [harm 3 dodge] at <at deep>, as insurance. Only he can sign the party’s pardon. Get him down, by a plan that a die picks.
      pieces:
        dufresne:
          who: Dufresne and his constables
          at: door
          look: An inspector, and his constables in a row.
          text: They are drawn up <spot>, with a spare rope.
          wants: an arrest
          manner: Let nobody out. They say that Kate is the nun, the Count or the cook, and foresees everything but chance. Dufresne wants two proofs.
          threat: {rank: 2, number: 12, armour: 1}
        kate:
          who: Sister Agnes
          at: hub
          look: A placid old nun, rather deaf.
          text: She kneels <spot>, telling her beads.
          wants: to leave at four exactly
          manner: Is Kate. Says that she saw the Count on the rope ladder. Accused without proof, she weeps, and the constables defend her.
          threat: {rank: 3}
        count:
          who: Count Orlo
          at: side
          look: A sweating nobleman, with a false moustache.
          text: He sits <spot>, on a trunk.
          wants: nobody to open his trunk
          manner: Has Kate’s lockpicks in his hat, planted there, and duels anyone who pries. His trunk rattles, but holds only smuggled cheeses.
          threat: {rank: 3, armour: 1}
        cook:
          who: the cook
          at: deep
          look: A vast woman, with a cleaver and green-stained fingers.
          text: She is shelling peas <spot>.
          wants: to be left to her work
          manner: Is Kate’s muscle, and attacks whoever looks under the peas. Dice make no difference to her.
          threat: {rank: 4}
      things:
      - proof: yes
        at: deep
        text: A timetable lies under the peas. It lists the party’s every move, and says “3.55, change out of black”.
        rumour: The cook at <where> keeps looking at something other than a recipe.
      - proof: yes
        at: far
        text: The real Sister Agnes lies tied <spot>, without her habit, above a spring blade [harm 2 dodge]. She keeps a vow of silence, but can point.
        rumour: Somebody at <where> is praying, through a gag.
      - proof: yes
        at: near
        text: A pot of black paint lies <nook>, with fifty wooden beads. Kate’s rosary is painted emeralds.
        rumour: There is a smell of wet paint at <where>.
      uses:
      - A die lies <nook>, with six foolish orders on its faces, such as “Sing” and “Go left”.
      - A drunken goose wanders <spot>. Nobody who follows it can be predicted.
      - A note is pinned <spot>, saying “Do not duck”. A log then swings at those who do [harm 2 dodge].
      levers:
      - at: side
        text: The clock that sets the gang’s watches stands <spot>. Put back, it makes the cook miss her cue, and never fight.
        snag: It explodes [harm 3 dodge], unless a die decides how far it is put back. The Count takes any tampering personally.
        rumour: All the thieves go by one clock, which is at <where>.
      secrets:
      - at: hub
        text: Unsent love letters lie <nook>, from Dufresne to Kate. He always lets her go, and always hangs somebody else.
        out: Kate offers a third of the emeralds to be let go. Dufresne loves her, she says, and will free her anyway. Does the party take it, or march her to prison themselves?
        when: after
        end: If the party lets Kate go, they are rich [worth 4], and in her next plan.
        rumour: The inspector writes letters at <where>, and never posts them.
      steps:
      - text: Sister Agnes goes to pray, and tidies away the paint. That proof is now in her sleeve.
        move: {kate: near}
      - text: The cook comes to <at hub>, and attacks the party there. The timetable is in her apron.
        move: {cook: hub}
      - text: The constables advance to make the arrest. Sister Agnes strolls to the unguarded way out.
        move: {dufresne: hub, kate: door}
      - text: Kate leaves. The party is wanted in six countries, and hanged in this one.
        move: {kate: gone, cook: gone}
      gate:
        text: Three levers stand by a grating. The two likeliest fire darts [harm 2 dodge].
        ways: Choose by lot, pull all three from afar, or toss a pebble at them.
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
