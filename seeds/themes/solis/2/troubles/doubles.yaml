troubles:
  doubles:
    about: Reflections have left their mirrors.
    signs:
    - An empty mirror frame leans <spot>, with fingermarks on the inside edge.
    - Hidden <nook> is a purse of coins whose king faces the wrong way.
    - A barber stands <spot>, shaving by guesswork and bleeding freely.
    - Bright, slippery footprints begin <spot>, and break into beads when touched.
    - Every spoon from a large household has been blacked and stowed <nook>.
    - One cat sits <spot>, washing. Its twin is half a lick behind.
    - A watch ticks <nook>, running smoothly from noon towards breakfast.
    - Someone has practised breathing <spot>, and left diagrams.
    - A hand mirror, left <nook>, shows you packing a bag.
    - Slumped <spot> is a reflection’s coat, with no back. Mirrors never saw that part.
    - A note waits <nook>, in your handwriting reversed. It says SOON.
    - Shards glitter <spot>, each holding one eye. They all follow you.
    - Two of <animal> squabble <spot>. Only one is warm.
    - Tucked <nook> is a list of things that originals do when alone.
    - A woman sits <spot>, asking passers-by to describe her face.
    - The polished tray kept <nook> lets you reach in, up to the elbow.
    spread:
    - Reflections slipped in here to practise moving first, until the trouble with <foe> scared them off. Their backward fingerprints are on everything.
    - When the trouble reached <want>, the neighbours carted their mirrors here and smashed them. The knocking was slow to stop.
    - People have been seen coming here who swear that they were at home, and one of them was asking for <foe>.
    - A trail of quicksilver joins this place to <foe>, and whatever left the trail had been carrying valuables.
    - Left and right changed places here for an hour, which frightened <want> and exposed some old hiding holes.
    - Someone with your face came here an hour ago, after a long look at <want>, and has been making promises in your name.
    wandering:
    - Your own reflection hurries by, better rested, and pretends not to know you.
    - Twins wear placards explaining that there have always been two of them.
    - A rippling man, escaped from a washbasin, begs you not to jog him.
    - Half a woman limps past. She came from a very narrow mirror.
    plots:
    - titles: [The Uncovered Glass, What Remains of Inês, Her Mother’s Face]
      shape: hunter
      opening: When Ines died, her reflection climbed out of the glass and carried her daughter Lia here. With no original left, it is copying Lia, who is fading. It cannot be killed. It hunts anyone who takes the girl, and it loves her.
      hook: A man kneels in the road beside a smashed mirror. His dead wife’s reflection has taken their daughter, and he could not raise a hand against that face. He offers his vineyard. Each time that he saw the child, he says, there was less of her.
      rule: The reflection must copy the movements of anyone who holds its eye, left for right. Meanwhile that person’s face fades [harm 1 resist].
      rulings:
      - It can be walked into things, or held still, for as long as someone bears it.
      - It steps into any mirror or still water, and out of any other.
      tick: whenever the party passes something that reflects, uncovered
      solution:
      - The party coaxes Lia from <at deep>, and the reflection gives chase.
      - They flee from room to room, blacking mirrors, and taking turns to hold its eye.
      - They choose their ground, and give it another face to copy.
      showdown:
        begins: The reflection steps from the nearest shining thing, with any shards that are left, and walks towards Lia.
        each-round: Unless somebody holds its eye, it cuts whoever has the child. The shards attack the one who is staring, to make them blink.
        won: It must copy the death mask, or Marta, for three rounds without a break.
        lost: It takes Lia into a mirror, and out at <at deep>.
      pieces:
        foe:
          who: the reflection
          at: hub
          look: A lovely woman with her ring on the wrong hand, and a child’s eyes.
          text: She is gathering flowers <spot>, humming backwards.
          wants: her daughter, for ever
          manner: Is gracious until anyone touches Lia, then kills whoever carries her. She does not know that Ines is dead, or that she harms the girl.
          threat: {rank: 5}
          special: Her hands have edges like broken glass [harm 3 dodge].
        lia:
          who: Lia
          at: deep
          look: A girl of seven. You can see the ground through her.
          text: She sits <spot>, her hair half plaited.
          wants: her mother
          manner: Screams for Mama if grabbed. She comes quietly with anyone who has her father’s word, or who shows her how faint she is.
        shards:
          who: the shards
          at: far
          look: Four thin slices of a woman, walking edge on.
          text: They circle <spot>.
          wants: faces
          manner: Broke off when the mirror did. They attack anyone with a face showing, and ignore the masked. They too must copy whoever stares.
          threat: {rank: 2, number: 4}
          special: Killed, each bursts into splinters [harm 1 dodge].
      uses:
      - A tall mirror stands <spot>, its dust sheet slipping. The reflection can step out of it.
      - A pot of lampblack lies <nook>, enough to blind three mirrors or mask three faces.
      - A pit yawns <spot>, twenty feet deep [harm 2 dodge]. Something copying a sidestep could be put down it until the next step.
      levers:
      - at: far
        text: Ines’s death mask lies <nook>. Made to look at it, the reflection copies it, and closes its eyes for good.
        snag: It looks away from any mask in the hand. Someone must wear it, hold its eye, and lie down as if dead.
        rumour: The undertaker dropped a parcel at <where>, and did not go back.
      - at: side
        text: Ines’s twin, Marta, waits <spot>. Her face is already the right one, so being copied would not harm her.
        snag: She hated Ines, and dreads a lifetime of her company. Only seeing Lia would persuade her.
        rumour: Somebody saw the dead woman at <where>, but with the ring on the proper hand.
      secrets:
      - at: near
        text: 'A child’s crowbar lies <nook>, with a note: “I know it will use me up. I don’t mind.” Lia let the reflection out herself.'
        out: As the reflection is about to be ended, Lia runs between. She let it out, she says, and will not lose her mother twice. Somebody must answer her.
        end: If it is ended with no goodbye, Lia goes looking for another mirror. A goodbye costs her a year of growth.
        rumour: The little girl hid something at <where>.
      steps:
      - text: The reflection goes back to Lia with her flowers, or goes after whoever has her.
        move: {foe: lia}
      - text: The shards go hunting for faces, and spring at the party from a crack.
        move: {shards: side}
      - text: The reflection carries Lia towards the way out, to find a bigger mirror. She cuts down anyone in her path.
        move: {foe: near, lia: near}
      - text: Lia fades altogether. One voice is left, calling for its daughter.
        move: {lia: gone}
      gate:
        text: A sheet of mirror seals this way. Your own reflections [threat 2] push back exactly as hard.
        ways: Black it over, approach in the dark, or break it [harm 2 dodge] and free another shard.
      wandering:
      - One of the party’s reflections [threat 2] climbs from a puddle, and wants their face.
      - A pedlar with no features gropes along, begging to be told what he looked like.
      - A flock of glass splinters flies by at eye height [harm 1 dodge].
      errands:
      - goal: the mirror’s frame
        lead: Something tall and square was dragged in here.
        text: The empty frame stands <spot>, guarded by two more shards [threat 2]. If the reflection is walked backwards through it, she is an ordinary reflection again, and Lia can visit her safely.
      - goal: Ines’s last letter
        lead: A sickroom smell of lavender comes from within.
        text: A letter lies <spot>, under a heap of broken glass [harm 2 dodge]. In it Ines says goodbye to Lia. The girl would let go on hearing it, and so would the reflection, if shown it in a mirror.
      ends:
      - If Lia comes home, her colour returns by harvest. The vineyard [worth 3] is the party’s, with no mirror in the house.
      - If she fades, the reflection tries other people’s daughters.
    - titles: [Sick of the Count, The Silverer’s Round, Ninety Runaway Faces]
      shape: escort
      opening: Ninety reflections have fled here from Count Zoltan’s hall of mirrors, unable to admire him any longer. He has sent Mistress Vetro to mangle them flat again. Once out by the main entrance, each with a face of his own, they are free men. The Count has come to watch.
      hook: The same man stops you three times on one road. He is a runaway reflection, he explains, and so are the others. Get all ninety past the silverer and out, and each will stand in for you at one ordeal.
      rule: Reflections are flat. Side on they cannot be seen, they slide through any crack, and they stack like plates. So does anyone who has been mangled.
      rulings:
      - A stack of ninety is one person’s load, and shatters if dropped.
      - A mangled person is hurt [harm 2 dodge], and stays flat until they drink a pint of water.
      tick: whenever glass breaks
      solution:
      - The party finds the runaways at <at deep>, and learns to stack, post and hide them.
      - They smuggle ninety sheets of glass back through the place, with glaziers puffing soot at every crack.
      - They rush the mangle.
      showdown:
        begins: Vetro overtakes the party before it leaves, and parks her mangle across the way. The Count strolls up, talking, and the runaways turn face on.
        each-round: Vetro drags one person into the rollers. The glaziers swing at whoever has the stack, and each hit breaks ten runaways.
        won: Get the stack past her, which takes three rounds. She gives up if the cracked mirror breaks, or the Count is lost among the others.
        lost: The beaten are mangled and stacked with the rest. Being flat, they can slide out of the crate tonight.
      pieces:
        runaways:
          who: the runaways
          at: deep
          look: Ninety identical noblemen, some attempting beards.
          text: They huddle <spot>, mostly side on.
          wants: to look like somebody else
          manner: Explain flatness, and do as they are told. They cannot help striking a pose, face on, whenever the Count speaks.
        vetro:
          who: Mistress Vetro
          at: hub
          look: A broad woman in a leather apron, pushing a mangle on wheels.
          text: She oils the rollers <spot>.
          wants: ninety, flat, and her fee
          manner: Searches all baggage, and makes up her numbers with bystanders. She dreads bad luck, and would not risk mangling the real Count.
          threat: {rank: 3, armour: 2}
          special: The mangle catches a sleeve, and flattens its wearer [harm 2 dodge].
        glaziers:
          who: the glaziers
          at: near
          look: Four men with puffers of soot, and hammers.
          text: They are dusting every crack <spot>.
          wants: a shilling a head
          manner: Find flat people by puffing soot. They fight for any stack, carefully. They take a better price, or believe a good false trail.
          threat: {rank: 2, number: 4}
        count:
          who: Count Zoltan
          at: far
          look: A nobleman just like the others, but thicker.
          text: He sulks <spot>, unadmired.
          wants: to be looked at
          manner: Follows anyone who flatters him, and talks all the time. He duels anyone who does not.
          threat: {rank: 2}
      uses:
      - A spare mangle stands <spot>. A volunteer could be flattened gently [harm 1 endure].
      - A strongbox [worth 3] is chained <spot>. It has a slot, and opens from the inside.
      - A cross-draught howls <spot>. It snatches anything flat, and dashes it down [harm 2 dodge].
      levers:
      - at: side
        text: A cracked hand mirror lies <nook>. If it broke in Vetro’s hands, she would go to bed for seven years.
        snag: She knows better than to catch things. It must be fed into her mangle, by someone within reach of the rollers.
        rumour: An apprentice hid a breakage at <where>.
      - at: far
        text: The Count’s travelling wardrobe stands <spot>. Dressed alike and shuffled among the runaways, he would stop Vetro from mangling any.
        snag: He must be flat to pass, and gagged, or his voice makes them all pose. The glaziers will still use hammers.
        rumour: His Excellency has forty trunks at <where>.
      secrets:
      - at: near
        text: A chambermaid hides <spot>, with one eyebrow shaved. Until his mirrors are filled, the Count’s servants must copy him. A surgeon comes tomorrow to alter their faces.
        out: At the way out, a chambermaid begs the party to leave even ten runaways behind. Otherwise the Count will have his servants cut to resemble him.
        end: If all ninety go free, twelve servants lose their faces, unless the Count himself is left flat and framed.
        rumour: A maid at <where> has been practising a sneer, and crying.
      steps:
      - text: The glaziers work their way inward, hammering on anything that glints, armour included.
        move: {glaziers: side}
      - text: The Count goes about calling for his reflections. All who hear him turn face on.
        move: {count: hub, glaziers: deep}
      - text: Vetro wheels her mangle to the runaways, and feeds in whoever is nearest.
        move: {vetro: runaways}
      - text: The last runaway is framed, with any bystanders as background.
        move: {runaways: gone, vetro: gone}
      gate:
        text: Vetro has boarded up this way, leaving a gap no thicker than a letter.
        ways: Go through flat, post a runaway through to draw the bolt, or chop it down noisily.
      wandering:
      - A flattened glazier [threat 2] steps out of nowhere, edge first.
      - The Count’s mirror-hound [threat 3] points at anything shiny, then fetches it hard.
      - A stray runaway blows past like a leaf, calling for help.
      errands:
      - goal: the portrait painter
        lead: Smears of flesh-coloured paint lead in.
        text: A painter is chained <spot>, watched by the Count’s leopard [threat 3]. Freed, she can give every runaway a new face in minutes. Vetro has no warrant for those.
      - goal: Vetro’s fee
        lead: Two sets of boots went in, carrying a chest.
        text: Vetro’s fee [worth 3] lies <spot>, with two guards [threat 2 armour 1]. It is all gilded lead. Shown that, she mangles the Count instead.
      ends:
      - If the runaways get out, each of the party has a double to call on, once. He looks nothing like them, but means well.
      - If they are framed, the party’s own reflections stop meeting their eyes.
    - titles: [The Left-Handed Doctor, First Do Harm, Contrary to Advice]
      shape: stop-the-foe
      opening: Doctor Kulkarni’s reflection, the Locum, has moved twelve patients here and is treating them devotedly. Everything that it does has the opposite effect, and so does everything done near its lamps. The patients were on the mend this morning. It has operations planned.
      hook: A doctor hops up to you, buckled into her own straitjacket. Her reflection has stolen her patients, she says, and is killing them with kindness. She offers free surgery for life to whoever stops its round. Beware of its green lamps.
      rule: In the light of a green lamp, harm heals and healing harms. Blows close wounds, poison cures, and bandages cut.
      rulings:
      - A lamp lights ten feet, and can be carried, covered or smashed. Its light changes nothing else.
      - The Locum carries one, so weapons only improve it. Kindness hurts it as a sword would.
      tick: whenever the party heals or wounds anyone
      solution:
      - The party finds the patients at <at far>, and beats them back to health.
      - They learn to fight with grapes and bandages, against orderlies who only want to help.
      - They interrupt an operation.
      showdown:
        begins: The Locum straps down a patient, and picks up a saw. Any orderlies who are left hold up their lamps.
        each-round: She heals one of the party, horribly, and the orderlies bandage another. If nobody hinders her in a round, a patient dies.
        won: Nurse her to death, or cover every lamp and use weapons. Or survive her first dose from the poisoner’s handbook, and let her carry on.
        lost: The party wakes in bed, under green lamps, down for surgery at the next step.
      pieces:
        locum:
          who: the Locum
          at: deep
          look: A kindly doctor with a green lamp, her coat buttoned the wrong way.
          text: She lays out instruments <spot>.
          wants: everybody to get well
          manner: Insists on treating every visitor. She ignores warnings, but believes anything in print. If her lamp is covered, weapons work on her.
          threat: {rank: 4}
          special: Her healing touch reopens every old wound [harm 3 endure].
        sick:
          who: the patients
          at: far
          look: Twelve people under green lamps, bleeding through fresh bandages.
          text: They lie <spot>, begging not to be helped.
          wants: to be left alone
          manner: Have worked out the lamps, and ask to be slapped. They cannot walk until harmed back to health, which takes until the next step.
        orderlies:
          who: the orderlies
          at: hub
          look: Four left-handed men with a green lamp, a stretcher and rolls of bandage.
          text: They wait <spot> for admissions.
          wants: everyone in bed
          manner: Strap down anyone who looks hurt, and carry them to the Locum. They pass visitors who bring grapes.
          threat: {rank: 2, number: 4}
          special: By lamplight their bandages cut like wire [harm 2 dodge].
      uses:
      - A green lamp burns <spot>, over a nest of adders [threat 1]. Their bites are wonderfully refreshing, while it stays lit.
      - A bunch of grapes and a get-well card lie <nook>. By green light they are deadly weapons.
      - A cauldron of chicken soup simmers <spot>, under a green lamp. Its steam scalds the lungs [harm 2 endure].
      levers:
      - at: side
        text: A poisoner’s handbook lies <nook>. If the Locum took it for new medicine, she would cure everybody by supper.
        snag: It needs a respectable cover, and she tests it first on whoever brought it. They had better stay in the light.
        rumour: The doctor keeps one book at <where> that she is ashamed of.
      - at: near
        text: The most maddening patient alive lies <spot>, complaining. Ten minutes of him would make the Locum want to kill people, and so heal them.
        snag: He must be carried, and his complaints bring the orderlies. Afterwards she attacks everyone, by lamplight or not.
        rumour: Even the orderlies avoid <where>.
      secrets:
      - at: side
        text: Kulkarni’s casebook lies <nook>. She marked thirty paupers “Cannot pay”, and turned them away. Her opposite has promised to see them all tomorrow.
        out: When the Locum is beaten, a pauper steps out with a sick baby. Kulkarni never treats the poor, she says. Tricked properly, the Locum would.
        end: If the Locum is spared, the poor have a doctor who must be lied to daily. Kulkarni withdraws her offer.
        rumour: Poor folk have been leaving flowers at <where>.
      steps:
      - text: The orderlies go out for new admissions, and think that the party looks peaky.
        move: {orderlies: near}
      - text: The Locum starts her round. Two patients die of a tonic.
        move: {locum: sick}
      - text: The orderlies bring the Locum everyone they can catch, for a check-up.
        move: {orderlies: locum}
      - text: She operates, with great success, on all twelve. Then she sets off to find a hospital.
        move: {sick: gone, locum: gone}
      gate:
        text: This way is hung with soft, medicated gauze under a green lamp. It cuts like razors [harm 2 dodge].
        ways: Put out the lamp from a distance, burn the gauze, or flog each other through.
      wandering:
      - A left-handed nurse [threat 2] with a green lamp wants to kiss it better.
      - A jar of leeches [threat 1] has got loose, and they are putting blood in.
      - A discharged patient crawls by, and begs for a kick. He has a lamp.
      errands:
      - goal: the surgery mirror
        lead: A trail of green lamp oil leads in.
        text: The doctor’s mirror stands <spot>, guarded by a reflected skeleton [threat 3]. If the Locum sees herself in it, she is reversed again, and becomes exactly as good as Kulkarni.
      - goal: the lamp oil
        lead: Everything near the way in is faintly green.
        text: The Locum’s oil drum stands <spot>, feeding all her lamps by long wicks. Cutting them puts out every lamp at the next step. The fumes are extremely wholesome [harm 2 endure].
      ends:
      - If the patients live, Kulkarni stitches the party for nothing ever after, and their families bring a purse [worth 2].
      - If the Locum gets away, the county hospital reports a devoted new volunteer.
