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
      opening: A lamplighter fell here when his lamp ran dry. His ghost, the Snuffer, takes every light and the life beside it, and keeps the place in black night. Five travellers came yesterday, and three are left. One is his daughter Nan, who meant to lay him to rest and has lost her nerve.
      hook: 'Your lantern flame leans towards that doorway, and will not stand up. A mule waits outside with five saddles’ worth of luggage. On it is a note: “If we are not out by noon, come and get us. Reward. Do not bring a light.”'
      rule: The Snuffer goes to the brightest light, and pinches out both it and whoever holds it.
      rulings:
      - It is pitch dark here. Without light he finds nobody, and Dangers must be felt for.
      - A light set down keeps him busy while the party crosses one room.
      - Darkness is no help against the snuffed, who hunt by sound.
      tick: whenever he pinches somebody
      solution:
      - The party gropes past the snuffed at <at near>, and learns to leave lights for the Snuffer.
      - They calm the travellers at <at far>, and fetch his lamp from <at deep>.
      - They lay a trap of lights, then catch two runaway lives.
      showdown:
        begins: The party picks a room, and somebody holds up a light as bait. The Snuffer comes, at a run for once, and the snuffed follow.
        each-round: He pinches whoever holds the brightest light. The snuffed grab whoever spoke last.
        won: Trick him into taking hold of his own lamp, lit. He shuns it if he knows it, so it must be disguised, or be one light among many.
        lost: He crushes the lamp, and puts out Nan. Nothing can lay him now.
        after: He goes, and his coat spills its flames. Two are the lives of the snuffed, and run wild [threat 3] through <at hub>, setting fires. Catch each in a pot or hat, unquenched, and touch it to its owner’s head.
      pieces:
        ghost:
          who: the Snuffer
          at: hub
          look: A tall stoop of darkness, with stolen flames glimmering inside his coat.
          text: He pinches out a glow-worm <spot>.
          wants: enough light to find his way home
          manner: Mutters “Just one more”, and cannot be touched. Nan’s voice stops him for one round, once.
          threat: {rank: 5}
          special: His pinch stops a heart [harm 3 endure].
        folk:
          who: the travellers
          at: far
          look: Three people breathing very quietly.
          text: They lie flat <spot>.
          wants: daylight
          manner: Attack any light, in terror. Nan says that the Snuffer must be given his own lamp, which lies at <at deep>.
          threat: {rank: 1, number: 3}
        wicks:
          who: the snuffed
          at: near
          look: Two grey people, with smoke rising from their heads.
          text: They feel their way about <spot>.
          wants: warmth
          manner: Were travellers. They ignore light, and throttle whatever makes a noise. Cut down, they rise when the party has gone.
          threat: {rank: 3, number: 2}
      things:
      - at: deep
        text: The lamplighter’s bones lie <spot>, among broken glass [harm 1 dodge], beside his dry lamp. Any oil will fill it.
        rumour: The lamplighter fell at <where>, and was never found.
      uses:
      - Two candles lie <nook>, with a slow fuse for lighting them from afar.
      - Pale fungus grows <spot>. Smeared on somebody, it makes them a light.
      - A diamond [worth 3] lies <spot>. It flashes like a lamp near any flame.
      levers:
      - at: side
        text: The Snuffer’s lighting pole lies <spot>. It holds a flame ten feet away, so his pinch misses the bearer.
        snag: Its wick lights itself when lifted, and he follows it everywhere.
        rumour: The lamplighter’s pole was found at <where>, still warm.
      - at: door
        text: Dry brushwood is heaped <spot>. Its crackle would draw the snuffed here, to stand warming themselves all night.
        snag: Somebody must light it, and outrun the Snuffer.
        rumour: Somebody began building a beacon at <where>.
      secrets:
      - at: side
        text: A child’s drawing lies <nook>, of a man with no lamp. Nan took his oil that night, to read by. She has never told.
        out: He lifts the lit lamp, and asks who emptied it. He will take one of the culprit’s eyes. Nan cannot speak. Does the party name her, or does someone take the blame?
        when: after
        end: If Nan loses the eye, she sleeps soundly at last. If another does, she follows them about, being sorry.
        rumour: The daughter left something at <where>, and would not say what.
      steps:
      - text: The snuffed hear breathing, and grope towards the travellers.
        move: {wicks: folk}
      - text: A traveller strikes a match. The Snuffer comes for it, and they all run blind.
        move: {ghost: far, folk: side}
      - text: The Snuffer corners the travellers. He now glows so brightly that open eyes shine, and count as lights.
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
      - If his lamp is lit, he walks off down a street that is not there. Whoever is relit wakes, asking the time.
      - Each traveller brought out pays something [worth 2]. If he reaches town, it learns to live without fire.
    - titles: [A Quiet Family, Vacant by Midnight, Bless You]
      shape: two-factions
      scale: place
      opening: The Pargeters have haunted this place quietly for a century. Its new owner has sent an exorcist, Sister Clemency, whose bell destroys the dead instead of sending them on. Grandfather Pargeter has taken the body of her apprentice, Wilkin, as a hostage. It will die if Wilkin is kept out past midnight.
      hook: A transparent boy asks whether you have seen his body. Some ghosts have borrowed it, he says, and his mistress is going to ring them all to bits, with him in the way. She pays well for help. So, he has heard, do they.
      rule: Whoever sneezes here pops out as a ghost, and any ghost can take the empty body by lying down in it.
      rulings:
      - Ghosts pass through walls, and can throw things. Only ghosts and the bell can wound them.
      - Dust in the face brings a sneeze [harm 0 endure]. A held nose stops it.
      - The bell hurts every ghost in the room [harm 2 resist].
      tick: whenever the bell is rung
      solution:
      - Wilkin teaches sneezing at <at door>. Clemency, at <at hub>, and the Pargeters, at <at deep>, state their terms.
      - In and out of their bodies, the party gets the snuff and the doll’s house.
      - They fight a duel to the first sneeze, then dig for silver.
      showdown:
        begins: When challenged, Grandfather agrees to a duel. Whoever sneezes first forfeits their body. Clemency holds her bell, and watches.
        each-round: He fences one-handed, and kicks up dust. His family throw furniture at the champion’s friends [harm 1 dodge].
        won: Make Grandfather sneeze, without killing the body. Get his hand off his nose, by snuff, wrestling or a thrown catch, then dust him.
        lost: The Pargeters run off with both bodies. Clemency rings, and Wilkin is shredded. The champion is left a ghost.
        after: Wilkin has learned that the family silver is buried at <at far>. Great-Uncle Silas [threat 4] comes up with it, wanting a body. Fight him as ghosts, and guard the empty bodies.
      pieces:
        nun:
          who: Sister Clemency
          at: hub
          look: A brawny nun with a bronze handbell, and a peg on her nose.
          text: She chalks a circle <spot>.
          wants: the place cleared
          manner: Pays [worth 3] to be rid of the ghosts, and rings even near Wilkin. Believes that her bell saves them.
          threat: {rank: 4, armour: 1}
        family:
          who: the Pargeters
          at: deep
          look: Four ghosts at dinner. The eldest wears a boy’s body, holding its nose.
          text: They dine <spot>.
          wants: to be left alone
          manner: Offer silver [worth 3] for the bell. Grandfather likes being young, and cannot refuse a duel. The other three would move, if they had anywhere.
          threat: {rank: 3, number: 4}
        boy:
          who: Wilkin
          at: door
          look: A see-through boy with a cold.
          text: He hovers <spot>.
          wants: his body
          manner: Explains sneezing, and scouts through walls. Knows of the snuff and the doll’s house.
      uses:
      - A feather duster lies <nook>. One shake dusts a whole room.
      - An iron chest of jewels [worth 2] stands <spot>. A ghost who looks inside sees how to avoid its needle [harm 2 endure].
      - A dead highwayman [threat 3] loiters <spot>, waiting for any empty body.
      levers:
      - at: side
        text: A jar of black snuff lies <nook>. Grandfather, a lifelong taker, would let go of his nose for a pinch.
        snag: The lid is off. Whoever carries it must hold their nose, or sneeze at every jolt.
        rumour: The old man’s snuff is still at <where>.
      - at: far
        text: A doll’s house stands <spot>, a model of the Pargeters’ old home. Shown it, the other three move in, leaving Grandfather alone.
        snag: A doll’s ghost [threat 3] has locked it from within, and must be fought by a ghost.
        rumour: The youngest Pargeter goes to play at <where>.
      secrets:
      - at: near
        text: Shreds of a ghost drift <spot>, still aware, saying “It does not send us anywhere”. Clemency has rung her bell over four hundred souls.
        out: With his first breath, Wilkin says that the bell shreds souls. Clemency, who began with her own mother, asks whether it is true. Break it to her, or lie?
        when: after
        end: Told the truth, Clemency breaks the bell, and the wicked dead go unchecked. Otherwise she rings on.
        rumour: Something at <where> has been whispering in pieces.
      steps:
      - text: Clemency rings her way inward. The Pargeters flee to <at far>, throwing furniture at the living [harm 1 dodge].
        move: {nun: deep, family: far}
      - text: The Pargeters raise a storm of dust everywhere [harm 0 endure], and hunt for bodies at <at hub>.
        move: {family: hub}
      - text: Wilkin makes a dash for his body, just as Clemency corners them all and starts a full peal.
        move: {boy: family, nun: family}
      - text: Midnight. The ghosts are shreds, and the boy’s body is empty for good.
        move: {family: gone, boy: gone}
      gate:
        text: This way is barred by a door, bolted on the far side. A ghost dog [threat 2] lies beyond.
        ways: Sneeze through and throw things at the bolt, or break it down.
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
      opening: Sixty years ago, at a masked ball held here, a jealous captain killed a dancer. The place has replayed that night ever since. Its leading ghosts have worn out, so it casts the living. Three travellers have the parts, and the knife is real. It stops only if the night ends differently.
      hook: A carter says that his three passengers went in to shelter, and now they do not know him. They are wearing old-fashioned clothes, and one has a knife. The same thing happened last year, he has heard, and there was a funeral. He offers all their fares.
      rule: Whoever wears a piece of the old costume is cast in that part, and everyone here treats them as that person.
      rulings:
      - Spare masks lie everywhere. They make their wearers guests, who may wander freely.
      - Acting against a part hurts [harm 1 resist], but works.
      - A coat, shawl or cap leaps onto whoever pulls it off. Its wearer cannot leave the site.
      tick: whenever the Captain is struck
      solution:
      - The party masks itself, hears the story at <at near>, and survives the Captain at <at hub>.
      - They try on parts, read the lost letter, and swap the knife.
      - They change the last scene, and meet a latecomer.
      showdown:
        begins: Just before midnight, or when the party is ready, the Captain asks the Dancer whom she has been meeting. The guests form a ring.
        each-round: He stabs at her, and hits whoever stands between [harm 3 dodge]. The guests attack anyone who breaks the ring.
        won: Tell him that she met a priest, to arrange their wedding. He believes only the Dancer, so somebody must wear her shawl, and act against the part.
        lost: The shawl’s wearer dies, and the grocer wakes holding the knife.
        after: The Dancer’s brother [threat 4] has come too late every night for sixty years. He storms in at <at door>, and challenges the grocer. Duel in the grocer’s place, or hold him off until somebody in the shawl calls him off.
      pieces:
        captain:
          who: the Captain
          at: hub
          look: A mild grocer in a scarlet coat, with a knife and a stranger’s eyes.
          text: He drinks <spot>.
          wants: to know who she is meeting
          manner: Duels anyone who defends the Dancer’s name, and believes no go-between. The coat casts him.
          threat: {rank: 4}
          special: Killing him kills the grocer.
        dancer:
          who: the Dancer
          at: deep
          look: A stout schoolmaster in a spangled shawl, dancing beautifully.
          text: She rehearses <spot>.
          wants: to surprise him
          manner: Is secretly arranging their wedding, and would die before spoiling the surprise. Hums a bridal march. The shawl casts her.
        maid:
          who: the Maid
          at: near
          look: A frightened girl in a lace cap, mouthing everyone’s lines.
          text: She searches her pockets <spot>.
          wants: to remember her errand
          manner: Is half awake, and tells how the night ends. She lost a letter at <at far>. The cap casts her.
          threat: {rank: 1}
        guests:
          who: the guests
          at: side
          look: Four masked ghosts, with holes where they have been looked at.
          text: They waltz <spot>.
          wants: the night to go as it always does
          manner: Attack anyone unmasked and out of costume, or seen meddling.
          threat: {rank: 2, number: 4}
      uses:
      - The Colonel’s hat lies <nook>. The guests obey its wearer, who must stop for every drink.
      - A burglar’s mask lies <spot>, by a jewel case [worth 3]. That night the burglar opened it, and was shot [harm 2 dodge].
      - A dog’s collar lies <nook>. Its wearer goes anywhere unnoticed, on all fours.
      levers:
      - at: far
        text: The lost letter lies <nook>. It is from the priest whom the Dancer has been meeting, and confirms her wedding to the Captain.
        snag: The guests attack anyone seen reading it.
        rumour: A letter slipped out of a pocket at <where>, and does so every night.
      - at: side
        text: A stage knife lies <nook>. Swapped for the Captain’s, it leaves him only his fists [harm 1 dodge].
        snag: He puts his own knife down to dance, and treads on his partners [harm 1 dodge].
        rumour: There is a box of party tricks at <where>.
      secrets:
      - at: far
        text: A very old woman sits <spot>, watching. She was the real maid, and lost the letter on purpose. She loved the Captain, and comes to see him.
        out: The costumes loosen. The real maid, now very old, begs for the coat of the man she loved. It still twitches. Does the party give it to her, or burn it?
        when: after
        end: If she keeps the coat, she lends it to the postman, and dies content. Otherwise she curses the party.
        rumour: One member of the audience is alive, at <where>.
      steps:
      - text: The clock strikes ten. The guests sweep through in a galop, and trample anyone without a part [harm 1 dodge].
        move: {guests: hub}
      - text: Eleven. The Captain questions the Maid, and breaks the arm of anyone who interrupts.
        move: {captain: maid}
      - text: A quarter to twelve. The Captain goes to the Dancer, and the guests gather to watch.
        move: {captain: dancer, guests: dancer}
      - text: Midnight. The schoolmaster dies, the grocer wakes holding the knife, and the place starts casting for tomorrow.
        move: {dancer: gone}
      gate:
        text: A ghostly footman [threat 3] holds this way, and admits only those on that night’s list.
        ways: Wear any costume, give a name overheard from the guests, or go in behind a tray.
      wandering:
      - A duel from that night comes down the path, with real swords [harm 2 dodge].
      - A loose glove [threat 1] crawls up, looking for a hand. Its part is the Drunk.
      - Last year’s Dancer [threat 2], still bleeding, drags somebody into a waltz.
      errands:
      - goal: the priest
        lead: A dropped prayer book lies at the way in.
        text: The priest’s ghost is still lost <spot>, with a highwayman [threat 3] at his throat. Rescued and led in, he explains everything to the Captain.
      - goal: the clock
        lead: A loud ticking comes from within.
        text: That night’s clock stands <spot>, its pendulum swinging like an axe [harm 2 dodge]. Turning its hands sets the night back two steps, once.
      ends:
      - If the night ends well, the ghosts applaud and go out. The travellers pay [worth 2], and leave the party the spangled shawl [worth 2].
      - If not, the grocer is hanged, and three parts are open.
