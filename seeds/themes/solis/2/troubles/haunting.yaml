troubles:
  haunting:
    about: Ghosts and other undead who will not leave.
    signs:
    - A mirror <spot> shows the place with better furniture.
    - Somebody has knocked <nook> for so long that there is a dent.
    - A candle burns blue <spot>, and gets no shorter.
    - A length of chain lies <nook>, worn bright with rattling.
    - A cat sits <spot>, being stroked by nobody.
    - GET OUT is written <spot>, and under it, smaller, PLEASE.
    - A place is laid <spot>, for someone who is very late.
    - A cold patch stands <spot>, about the height of a woman.
    - Somebody has laid salt <spot>, and somebody has swept it up.
    - A child’s ball rolls to a stop <spot>, and waits to be thrown back.
    - Dust lies thick <nook>, except for one fresh handprint.
    - A chair rocks <spot>, and stops when noticed.
    - A ghost hunter’s notebook lies <nook>. It ends in other handwriting.
    - Your breath smokes <spot>. So does someone else’s.
    - Dead flowers stand <spot>, in fresh water.
    spread:
    - The things of the dead were carried here, in the hope that they would follow.
    - A medium held sittings here, until one of them worked.
    - Dogs that will not enter the haunted place come here instead, and howl.
    - The dead used to come this far on quiet nights, and left things where they dropped them.
    - Those who fled the haunting camped here, and some did not flee far enough.
    - A priest once blessed this place by mistake, meaning the one next door.
    plots:
    - titles: [Lights Out, The Snuffer, Who Left That Burning]
      shape: hunter
      opening: A lamplighter died here in the dark, and his ghost now gathers every light, and every life that it finds beside one. Five travellers sheltered here last night, and three are left. One is his daughter, who came to lay him to rest and has lost her nerve.
      hook: 'Your lantern flame leans towards that doorway, and will not stand up. A mule waits outside with five saddles’ worth of luggage. On it is a note: “If we are not out by noon, come and get us. Reward. Do not bring a light.”'
      rule: The Snuffer goes to the brightest light within one path, and puts out it and whoever holds it. In the dark he can find nobody.
      rulings:
      - It is always pitch dark here. Without light, a Danger’s warning can only be felt or heard.
      - He takes a minute over each light, and cannot pass one by.
      tick: whenever the party’s last light goes out
      solution:
      - The party gropes through the dark, setting down candles like stepping stones for the Snuffer.
      - They find the travellers at <at far>, and fight off the snuffed by touch.
      - They carry one last light to his bones, at <at deep>.
      showdown:
        begins: As a flame nears the bones, the Snuffer comes, at a run for once. Any of the snuffed come too.
        each-round: He puts out the brightest light, and pinches whoever holds it. The snuffed grab at anyone who makes a sound.
        won: Climbing down, filling the lamp and lighting it take a round each. The pole saves the climb. Nan’s voice stops him for one round.
        lost: Everything is dark, and he drifts off to <at hub>. Anyone that he pinched is one of the snuffed, until relit.
      pieces:
        ghost:
          who: the Snuffer
          at: hub
          look: A tall stoop of darkness, with stolen flames glimmering inside his coat.
          text: He pinches out a glow-worm <spot>.
          wants: enough light to find his way home
          manner: Mutters “Just one more”. He cannot be touched, and ignores speech, except his daughter’s.
          threat: {rank: 5}
          special: His pinch stops a heart [harm 3 endure].
        folk:
          who: the travellers
          at: far
          look: Three people breathing very quietly.
          text: They lie flat <spot>.
          wants: daylight
          manner: Attack any light, in terror. Nan, the daughter, knows that he needs his own lamp lit. Another, Crabbe, will strike a match if left alone.
          threat: {rank: 1, number: 3}
        wicks:
          who: the snuffed
          at: near
          look: Two grey people, with smoke rising from their heads.
          text: They feel their way about <spot>.
          wants: warmth
          manner: Were travellers. They hunt by sound, and ignore light. A flame touched to the head brings one back to life.
          threat: {rank: 2, number: 2}
          special: Their grip chills [harm 1 endure].
      things:
      - at: deep
        text: The lamplighter’s bones lie <spot>, down a ten-foot drop [harm 1 dodge], beside his dry lamp. Lit, it would show him the way home.
        rumour: He fell at <where>, and was never found.
      uses:
      - A box of six candles lies <nook>, with a slow fuse.
      - Pale fungus grows <spot>. It gives just enough light to walk by, and draws him only if there is nothing brighter.
      - A diamond [worth 3] lies <spot>, among broken glass [harm 1 dodge]. It flashes like a lamp near any flame.
      levers:
      - at: side
        text: His lighting pole lies <spot>, with a flask of oil. It would light his lamp from twelve feet away.
        snag: Its wick lights itself when lifted, and cannot be put out. He follows it all the way, and must be delayed.
        rumour: The lamplighter’s pole was found at <where>, still warm.
      - at: door
        text: A heap of dry brushwood lies <spot>. A bonfire would hold him for a whole step, while everyone escapes or works.
        snag: Somebody must light it and run. It stands in the way out, and afterwards he is strong enough to leave.
        rumour: Somebody began building a beacon at <where>.
      secrets:
      - at: side
        text: A child’s drawing lies <nook>, of a man with no lamp. Nan took his oil that night, to read by. She has never told.
        out: As the lamp is lit, the Snuffer asks who emptied it. Nan cannot speak. He will take one last light from whoever answers, and then go.
        end: Whoever answers loses the sight of one eye. If nobody does, he goes, and Nan never sleeps in the dark again.
        rumour: The daughter left something at <where>, and would not say what.
      steps:
      - text: The snuffed hear breathing, and come groping along the party’s path towards it.
        move: {wicks: far}
      - text: Crabbe strikes a match. The Snuffer comes for him, and the others run blind.
        move: {ghost: far, folk: side}
      - text: The Snuffer is so full that he can see the shine of eyes. He hunts anyone who has theirs open.
        move: {ghost: folk}
      - text: He puts out Nan, and sees the lights of the town.
        move: {folk: gone, ghost: gone}
      gate:
        text: Mirrors and tin hang all along this way, over a broken floor [harm 2 dodge]. Any light is multiplied.
        ways: Crawl it in the dark, smear the mirrors, or light it and be quick.
      wandering:
      - A cloud of fireflies settles in somebody’s hair.
      - A snuffed dog [threat 2] follows the sound of footsteps.
      - Somebody’s nailed boot strikes a spark. The Snuffer turns this way.
      errands:
      - goal: a blind guide
        lead: A tapping comes from within.
        text: A blind beggar lives <spot>, with a savage goose [threat 2], and has noticed nothing. For a meal, she leads the party anywhere in the dark, past every Danger.
      - goal: a dark lantern
        lead: A shutter creaks within.
        text: A smuggler’s lantern hangs <spot>, over a pit [harm 2 dodge]. Only its holder can see its light, and the Snuffer cannot.
      ends:
      - If his lamp is lit, he walks off down a street that is not there. All the stolen flames go home, and the snuffed wake.
      - Each traveller brought out pays something [worth 2]. If he reaches town, it learns to live without fire.
    - titles: [A Quiet Family, Vacant by Midnight, Bless You]
      shape: two-factions
      opening: A family of ghosts has lived here quietly for a century. The new owner has sent an exorcist, whose bell does not send the dead on, but destroys them. The ghosts have taken her apprentice’s body as a hostage. It will die if he is kept out of it past midnight.
      hook: A transparent boy asks whether you have seen his body. Some ghosts have borrowed it, he says, and his mistress is going to ring them all to bits, with him in the way. She pays well for help. So, he has heard, do they.
      rule: Anyone who sneezes here pops out of their body, as a ghost. They pass through walls, and can touch only other ghosts.
      rulings:
      - They return by lying down in it. Any ghost can take an empty body, until it sneezes.
      - The exorcist’s bell hurts every ghost in earshot [harm 2 resist].
      tick: whenever the bell is rung
      solution:
      - Sister Clemency, at <at hub>, and the Pargeters, at <at deep>, each state their terms.
      - The party sneezes itself out of its bodies to spy, carry offers and steal.
      - They settle it in a brawl between the living and the dead.
      showdown:
        begins: Someone moves on the stolen body or on the bell. Clemency and the Pargeters both come, and dust flies everywhere.
        each-round: Clemency rings, unless she is held. The Pargeters make one person sneeze, and one of them jumps into the body.
        won: Make Grandfather sneeze with Wilkin beside him. Then take the bell, or get the ghosts into the doll’s house, which takes two rounds.
        lost: The Pargeters walk off towards <at door> in whatever bodies they have won. The owners can follow through the walls.
      pieces:
        nun:
          who: Sister Clemency
          at: hub
          look: A brawny nun with a bronze handbell, and a peg on her nose.
          text: She chalks a circle <spot>.
          wants: the place cleared
          manner: Pays [worth 3] for herding ghosts to her. She believes that her bell sends them to heaven, and would stop if shown otherwise.
          threat: {rank: 3, armour: 2}
          special: Two lay brothers [threat 2] guard her back.
        family:
          who: the Pargeters
          at: deep
          look: Five ghosts at a ghostly dinner. The grandfather is wearing a live boy.
          text: They dine <spot>.
          wants: to be left alone
          manner: Offer their buried silver [worth 3] for the bell. They throw things at the living, and draw swords on ghosts. They would move, if they had anywhere.
          threat: {rank: 2, number: 5}
          special: They blow dust in faces [harm 0 endure].
        boy:
          who: Wilkin
          at: door
          look: A see-through boy with a cold.
          text: He hovers <spot>.
          wants: his body
          manner: Explains sneezing, and scouts through walls. He has not dared to tell Clemency what her bell feels like.
      uses:
      - A feather duster lies <nook>, thick with dust. It is good for three sneezes.
      - A sealed iron chest stands <spot>. A ghost could read the catch from inside, and see the jewels [worth 2] and needle [harm 2 endure].
      - A dead highwayman [threat 3] loiters <spot>, waiting for any empty body.
      levers:
      - at: side
        text: A jar of black snuff lies <nook>. One pinch would blow Grandfather out of the boy.
        snag: Everyone near sneezes too, and there are five ghosts ready to grab bodies. Wilkin must be close, and quick.
        rumour: The old man’s snuff is still at <where>.
      - at: far
        text: A doll’s house stands <spot>, a model of the Pargeters’ old home. They would move into it, and could be carried out.
        snag: Its tiny door is locked from within, by a doll’s ghost [threat 3]. Clemency searches all baggage.
        rumour: The children’s ghosts go to play at <where>.
      secrets:
      - at: near
        text: Shreds of a ghost drift <spot>, still aware, saying “It does not send us anywhere”. Clemency has rung her bell over four hundred souls.
        out: When the bell is next raised, Wilkin blurts out what it really does. Clemency asks the party whether it is true. Her own mother was her first.
        end: If she believes, she breaks the bell, and herself. Then nobody in the county can deal with the wicked dead.
        rumour: Something at <where> has been whispering in pieces.
      steps:
      - text: Clemency rings her way inward. The Pargeters scatter, throwing furniture at the living [harm 1 dodge].
        move: {nun: deep, family: far}
      - text: The Pargeters raise a storm of dust everywhere [harm 0 endure], and go hunting for more bodies.
        move: {family: hub}
      - text: Wilkin makes a dash for his body, just as Clemency corners them all and starts a full peal.
        move: {boy: family, nun: family}
      - text: Midnight. The ghosts are shreds, and the boy’s body is empty for good.
        move: {family: gone, boy: gone}
      gate:
        text: This way is barred by a door, bolted on the far side. A ghost dog [threat 2] lies beyond.
        ways: Sneeze through and bribe a ghost to rattle the bolt, or break it down.
      wandering:
      - A ghost cat steals the next empty body, and takes it up something high.
      - The new owner’s two bailiffs [threat 2] are throwing out everything, the party included.
      - A chest of drawers flies down the path [harm 2 dodge].
      errands:
      - goal: the hundred-year lease
        lead: A ghostly To Let sign hangs at the way in.
        text: A lease lies <spot>, in the hands of a dead lawyer [threat 3], who can be fought only as a ghost. It runs “for ever, living or dead”. Clemency would honour it.
      - goal: the true passing bell
        lead: A sweet, faint note comes from within.
        text: A small silver bell hangs <spot>, above a rotten floor [harm 2 dodge]. It really does send the willing dead on. Clemency would trade hers for it.
      ends:
      - If Wilkin is restored, whichever side the party helped pays up. He sneezes with great care ever after.
      - If the Pargeters are carried off, they make quiet lodgers, and will watch the party’s things at night.
    - titles: [The Last Night Again, Once More from the Scream, As It Happened]
      shape: place
      opening: Sixty years ago a jealous captain killed a dancer here, and the place has played that night over ever since. Its ghosts have worn out, so it casts the living. Three travellers have been given the parts, and the knife is real. It will stop only if the night ends differently.
      hook: A carter says that his three passengers went in to shelter, and now they do not know him. They are wearing old-fashioned clothes, and one has a knife. The same thing happened last year, he has heard, and there was a funeral. He offers all their fares.
      rule: Whoever wears a piece of the old costume is cast in that part. The ghosts treat them as that person, and obey or attack accordingly.
      rulings:
      - They must resist [harm 0 resist] to act against the part. Pulling the costume off frees them.
      - A part that is left empty for a minute seizes the nearest person.
      tick: whenever someone in costume acts against their part
      solution:
      - The party blunders into the play, and learns the story from the Maid, at <at near>.
      - They take parts, and fight their own costumes to change small things, with the guests undoing each.
      - They play the last scene.
      showdown:
        begins: The Captain finds the Dancer, and begins his speech. It lasts three rounds, and then he stabs. The guests form a ring.
        each-round: The guests drag one meddler out of the ring. The Captain slashes at anyone who comes within reach, except the Maid.
        won: Get the Maid to him with the letter, or swap the knife. Pulling off his coat only passes the part to the nearest person.
        lost: The Dancer falls, and has a few minutes to live. If the wound is bound, the place plays the scene again, once.
      pieces:
        captain:
          who: the Captain
          at: hub
          look: A mild grocer in a scarlet coat, with a knife and a stranger’s eyes.
          text: He drinks <spot>.
          wants: to know who she is meeting
          manner: Thinks that the dancer has a lover. He duels anyone not in costume, and listens only to the Maid or the Colonel. The coat is the part.
          threat: {rank: 4}
          special: Killing him kills the grocer.
        dancer:
          who: the Dancer
          at: deep
          look: A stout schoolmaster in a spangled shawl, dancing beautifully.
          text: She rehearses <spot>.
          wants: to surprise him
          manner: Is secretly meeting a priest, to arrange their wedding. She will tell only the Maid. The shawl is the part.
        maid:
          who: the Maid
          at: near
          look: A frightened girl in a lace cap, mouthing everyone’s lines.
          text: She searches her pockets <spot>.
          wants: to remember her errand
          manner: Is half awake, and tells the whole story. She was to give the Captain a letter, and lost it. The cap is the part.
          threat: {rank: 1}
        guests:
          who: the guests
          at: side
          look: Eight worn-out ghosts in masks, with holes where they have been looked at.
          text: They waltz <spot>.
          wants: the night to go as it always does
          manner: Drag off anyone without a costume, and undo whatever has been changed. They make way for the Colonel.
          threat: {rank: 2, number: 8}
      uses:
      - The Colonel’s hat lies <nook>. Its wearer can give orders, and must stop for every drink.
      - A burglar’s mask lies <spot>, by a jewel case [worth 3]. That night the burglar opened it, and was shot [harm 2 dodge].
      - A dog’s collar lies <nook>. Its wearer goes anywhere unnoticed, on all fours.
      levers:
      - at: far
        text: The lost letter lies <nook>. It invites the Captain to his own wedding. If he reads it, the night ends happily.
        snag: He takes it only from the Maid, whose part is to lose it. She must resist at every path, or be carried.
        rumour: A letter slipped out of a pocket at <where>, and does so every night.
      - at: side
        text: A stage knife lies <nook>, with a blade that slides in. Swapped for his, it lets the Dancer get up and explain.
        snag: He lays his own down only to dance or to salute. The guests swap it back if they see.
        rumour: There is a box of party tricks at <where>.
      secrets:
      - at: far
        text: A very old woman sits <spot>, watching. She was the real maid, and lost the letter on purpose. She loved the Captain, and comes to see him.
        out: As the ending changes, an old woman begs them to stop, for this is all that she has of him. She offers to play the Dancer herself, knife and all.
        end: If she takes the shawl, the place is satisfied for good, and she dies content. Otherwise she curses the party.
        rumour: One member of the audience is alive, at <where>.
      steps:
      - text: The clock strikes ten. The guests sweep through in a galop, and trample anyone without a part [harm 1 dodge].
        move: {guests: hub}
      - text: Eleven. The Captain questions the Maid, and breaks the arm of anyone who interrupts.
        move: {captain: maid}
      - text: A quarter to twelve. The Captain goes to the Dancer. The guests form a ring, and fight to keep it.
        move: {captain: dancer, guests: dancer}
      - text: Midnight. The schoolmaster dies, the grocer wakes holding the knife, and the place starts casting for tomorrow.
        move: {dancer: gone}
      gate:
        text: A ghostly footman [threat 3] holds this way, and admits only those on that night’s list.
        ways: Wear any costume, give a name overheard from the guests, or go in behind a tray.
      wandering:
      - A duel from that night comes down the path, with real swords [harm 2 dodge].
      - A loose glove [threat 1] crawls up, looking for a hand. Its part is the Drunk.
      - Last year’s Dancer [threat 2], still bleeding, tries to give somebody her shawl.
      errands:
      - goal: the priest
        lead: A dropped prayer book lies at the way in.
        text: The priest’s ghost is still lost <spot>, with a highwayman [threat 3] at his throat. Rescued and led in, he explains everything to the Captain.
      - goal: the clock
        lead: A loud ticking comes from within.
        text: That night’s clock stands <spot>, its pendulum swinging like an axe [harm 2 dodge]. Turning its hands sets the night back two steps, once.
      ends:
      - If the night ends well, the ghosts applaud and go out. The costumes [worth 2] are only clothes, and the travellers pay [worth 2].
      - If not, the grocer is hanged, and three parts are open.
