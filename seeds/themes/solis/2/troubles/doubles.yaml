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
    - titles: [The Uncovered Glass, What Remains of Ines, Her Mother’s Face]
      shape: hunter
      opening: When Ines died, her reflection climbed out of the glass and hid her daughter Lia here. With no original left, it is copying Lia, who is fading. It cannot be killed. It hunts anyone who takes the girl, and it loves her.
      hook: A man kneels in the road beside a smashed mirror. His dead wife’s reflection has taken their daughter, and he could not raise a hand against that face. He offers his vineyard. Each time that he saw the child, he says, there was less of her.
      rule: The reflection must copy the movements of anyone who holds its eye.
      rulings:
      - Each round of staring fades the starer’s face [harm 1 resist]. A blow breaks the stare.
      - It can be held still, or walked into things, but never hurt.
      - Left behind, it steps out of the next mirror or puddle.
      tick: whenever Lia screams
      solution:
      - The party meets the reflection at <at hub>, and coaxes Lia from <at deep>.
      - Hunted from puddle to puddle, they win over Marta, and bury the death mask.
      - They lay an ambush, then catch a second Lia.
      showdown:
        begins: The party picks a place, and prepares it. A poured waterskin makes a big enough puddle. When Lia calls for her mother, the reflection comes with the shards.
        each-round: Unless somebody holds its eye, it cuts whoever is nearest Lia. The shards attack the starer.
        won: Hold its eye, and walk it into a mirror or puddle. Then break or muddy the surface.
        lost: If it holds Lia for two rounds, it takes the last of her. It leaves with her face.
        after: All that was copied from Lia steps out of the air as a second, solider girl [threat 3], with cutting hands. It runs to hide at <at deep>. Find it, hold its eye, and walk it backwards into the real one.
      pieces:
        foe:
          who: the reflection
          at: hub
          look: A lovely woman with her ring on the wrong hand, and a child’s eyes.
          text: It gathers flowers <spot>, humming backwards.
          wants: Lia, for ever
          manner: Is gracious until anyone moves Lia, then attacks whoever has her. Told that Ines is dead, or Lia fading, it laughs.
          threat: {rank: 5}
          special: Its hands have edges like broken glass [harm 3 dodge].
        lia:
          who: Lia
          at: deep
          look: A girl of seven. You can see the ground through her.
          text: She sits <spot>, her hair half plaited.
          wants: her mother
          manner: Screams if grabbed. Comes quietly with anyone who mentions her father. Knows that Mama dreads going back into a mirror.
        shards:
          who: the shards
          at: far
          look: Four thin slices of a woman, walking edge on.
          text: They circle <spot>.
          wants: faces
          manner: Broke off when the mirror did, and attack any face. They copy nobody.
          threat: {rank: 2, number: 4}
          special: Killed, each bursts into splinters [harm 1 dodge].
      uses:
      - A tall mirror stands <spot>, its dust sheet slipping. The reflection can step out of it.
      - A pot of lampblack lies <nook>, enough to blind three mirrors.
      - A pit yawns <spot>, twenty feet deep [harm 2 dodge]. Something copying a sidestep could be walked into it.
      levers:
      - at: far
        text: Ines’s death mask lies <nook>. Cover it, say a few words over it, and the shards crumble.
        snag: They attack the mourners, unless lured away first.
        rumour: The undertaker dropped a parcel at <where>, and did not go back.
      - at: side
        text: Ines’s twin, Marta, has followed it, and waits <spot>. She could hold the reflection’s eye unharmed, since it has her face already.
        snag: She hated Ines. Only seeing Lia would persuade her.
        rumour: Somebody saw the dead woman at <where>, but with the ring on the proper hand.
      secrets:
      - at: near
        text: A child’s note lies <nook>. “I know it will use me up. I don’t mind.” Lia let the reflection out herself.
        out: Lia confesses that she let it out, and begs for one goodbye kiss. That would cost her a year’s growth. Does the party allow it, or carry her off?
        when: before
        end: With no goodbye, Lia goes looking for another mirror. With one, she stays short, and sleeps well.
        rumour: The little girl hid something at <where>.
      steps:
      - text: The reflection takes its flowers to Lia, and goes after whoever has her.
        move: {foe: lia}
      - text: The shards go hunting for faces, and spring at the party from a crack.
        move: {shards: side}
      - text: The reflection snatches Lia, unless stared down, and carries her off to <at near>.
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
      scale: place
      shape: escort
      opening: Ninety reflections have fled here from Count Zoltan’s hall of mirrors, unable to admire him any longer. He has brought a silverer, Mistress Vetro, to mangle them back into their frames. Once out by the main entrance, they are free men.
      hook: A nobleman as thin as a plate slides out of a milestone. He is a runaway reflection, and his ninety brothers are trapped in there. Get them past the silverer and out, and they will stand in for you at one ordeal each.
      rule: Reflections and mangled people are flat, so they vanish side on, and slide through any crack.
      rulings:
      - The runaways are too cracked to walk further. Stacked, they are one person’s load, and in plain view.
      - A mangled person cannot fight or carry, until they drink some water.
      - Soot shows up anyone flat.
      tick: whenever the stack is dropped
      solution:
      - The party gets past the glaziers at <at near> and Vetro at <at hub>, perhaps flattened.
      - They meet the runaways at <at deep>, then jinx the mangle and disguise the Count.
      - They run the stack out, then settle with their own reflections.
      showdown:
        begins: When the stack leaves <at deep>, it chimes, and the whole hunt comes after it.
        each-round: "Play one attack on the carrier: glaziers with hammers, Vetro ramming with her mangle, then both. Every hit breaks ten runaways."
        won: Get the stack out by <at door>, before it takes five hits.
        lost: Vetro frames the survivors, and mangles the carrier, whose sword arm stays flat for life. The Count goes home admired.
        after: The party’s own reflections [threat 2] have been listening, and give notice. They slide away to <at hub> and <at far>, and fight edge on. Find them with soot, then beat them or offer better terms.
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
          manner: Searches all baggage, and mangles whoever argues. Dreads bad luck.
          threat: {rank: 3, armour: 2}
          special: The mangle catches a sleeve, and flattens its wearer [harm 2 dodge].
        glaziers:
          who: the glaziers
          at: near
          look: Four men with puffers of soot, and hammers.
          text: They are dusting every crack <spot>.
          wants: a shilling a head
          manner: Puff soot at everyone, and fight for any stack. A bribe or a false trail sends them one location away.
          threat: {rank: 2, number: 4}
        count:
          who: Count Zoltan
          at: far
          look: A nobleman just like the others, but thicker.
          text: He sulks <spot>, unadmired.
          wants: to be looked at
          manner: Follows anyone who flatters him, talking all the time, and duels anyone who insults him.
          threat: {rank: 2}
      uses:
      - A spare mangle stands <spot>. A volunteer could be flattened gently [harm 1 endure].
      - A strongbox [worth 3] is chained <spot>. It opens from inside, and has a slot that would admit somebody flat.
      - A cross-draught howls <spot>. It snatches anything flat, and dashes it down [harm 2 dodge].
      levers:
      - at: side
        text: Vetro’s lucky mirror stands <spot>. Break it, and she dares not run her mangle for seven years, and fights with her fists.
        snag: The crash brings the glaziers, who hammer whoever is standing in the pieces.
        rumour: The silverer says her prayers to something at <where>.
      - at: far
        text: The Count’s trunk stands <spot>, holding a false beard. In that he passes for a runaway, and the glaziers chase him instead.
        snag: He must be flattered into wearing it, and into keeping quiet.
        rumour: His Excellency has forty trunks at <where>.
      secrets:
      - at: near
        text: A chambermaid hides <spot>, with one eyebrow shaved. Until his mirrors are filled, the Count’s servants must copy him. A surgeon comes tomorrow to alter their faces.
        out: The chambermaid begs the party to leave ten runaways behind. Otherwise a surgeon will cut the servants to resemble the Count. Do they leave ten, or free them all?
        when: after
        end: If all go free, twelve servants lose their faces. If ten stay, they glare from every mirror.
        rumour: A maid at <where> has been practising a sneer, and crying.
      steps:
      - text: The glaziers work their way inward, hammering on anything that glints, armour included.
        move: {glaziers: side}
      - text: The Count wanders about, calling for his reflections. The glaziers reach <at deep>.
        move: {count: hub, glaziers: deep}
      - text: Vetro wheels her mangle to the runaways, and feeds in whoever is nearest.
        move: {vetro: runaways}
      - text: The last runaway is framed, with any bystanders as background.
        move: {runaways: gone, vetro: gone}
      gate:
        text: Vetro has boarded up this way, leaving a gap no thicker than a letter.
        ways: Go through flat, post a runaway through to draw the bolt, or chop it down noisily.
      wandering:
      - A mangled glazier [threat 2] slides up, begging for water. Restored, he attacks.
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
      scale: place
      shape: stop-the-foe
      opening: Doctor Kulkarni’s reflection, the Locum, has moved twelve patients here for a change of air. She treats them devotedly, under lamps that turn help to harm. They were on the mend this morning. She has operations planned, and only kindness can hurt her.
      hook: A doctor hops up to you, buckled into her own straitjacket. Her reflection has stolen her patients, she says, and is killing them with kindness. She offers free surgery for life to whoever stops its round. Beware of its green lamps.
      rule: In any location lit by a green lamp, harm heals and healing harms.
      rulings:
      - Blows and poison heal what they would have dealt. A bandage, grape or kind word attacks like a sword.
      - Lamps can be carried or smashed, except the Locum’s, which goes out when she falls.
      tick: whenever a lamp is smashed
      solution:
      - The party dodges the orderlies at <at hub>, and slaps the patients at <at deep> back to health.
      - Learning to fight with grapes, they plant the handbook, and set the complainer on the orderlies.
      - They kill the Locum with kindness, nearly, then rescue Kulkarni.
      showdown:
        begins: When the party defies the Locum, she hurries to <at deep> to operate, and rings for her orderlies.
        each-round: She lays her healing touch on one of the party, and the orderlies bandage another.
        won: Attack her with kindness until she collapses. Weapons only refresh her. Sincere thanks from a patient wound her for double.
        lost: If the party retreats, she operates on the hindmost, who loses a leg. Six patients die, and she books the rest for dawn.
        after: Six relatives [threat 1] have seen patients cured by beating. They carry Kulkarni to <at hub>, to treat her with bedposts. They have no lamp. Hold them off, or fetch one from <at deep>.
      pieces:
        locum:
          who: the Locum
          at: far
          look: A kindly doctor with a green lamp, her coat buttoned the wrong way.
          text: She lays out instruments <spot>.
          wants: everybody to get well
          manner: Insists on treating every visitor. Takes warnings for delirium, but believes anything in print. Has never once been thanked.
          threat: {rank: 4}
          special: Her healing touch reopens every old wound [harm 3 endure].
        sick:
          who: the patients
          at: deep
          look: Twelve people under green lamps, bleeding through fresh bandages.
          text: They lie <spot>, begging not to be helped.
          wants: to be left alone
          manner: Have worked out the lamps, and ask to be slapped. Know of the handbook and the complainer. Cannot be moved.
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
        text: A poisoner’s handbook lies <nook>. If the Locum studies it as medicine, her touch becomes less healing, and so less deadly [harm 1 endure].
        snag: It needs a respectable cover, from her bag at <at far>.
        rumour: The doctor keeps one book at <where> that she is ashamed of.
      - at: near
        text: The worst complainer alive lies <spot>. Once he is admitted, the orderlies are too busy to fight.
        snag: He will not be admitted without his notes, which they have hidden in their stretcher.
        rumour: Even the orderlies avoid <where>.
      secrets:
      - at: side
        text: Kulkarni’s casebook lies <nook>. She marked thirty paupers “Cannot pay”, and turned them away. The Locum has promised to see them all tomorrow.
        out: Kulkarni hops in, demanding her reflection back. A pauper with a sick baby says that Kulkarni never treats the poor. Does the party hand the Locum over, or let her practise?
        when: after
        end: If the Locum stays, the poor have a doctor, and Kulkarni withdraws her offer. Otherwise they have nobody.
        rumour: Poor folk have been leaving flowers at <where>.
      steps:
      - text: The orderlies go out for new admissions, and think that the party looks peaky.
        move: {orderlies: near}
      - text: The Locum starts her round. Two patients die of a tonic.
        move: {locum: sick}
      - text: The orderlies bring the Locum everyone they can catch, for a check-up.
        move: {orderlies: locum}
      - text: She operates, with great success, on the rest. Then she sets off to find a hospital.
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
      - If the patients live, their families bring a purse [worth 2], and somebody will always stitch the party for nothing.
      - If the Locum gets away, the county hospital reports a devoted new volunteer.
