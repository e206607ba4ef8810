troubles:
  doubles:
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
      opening: When Inês died, her reflection climbed out and brought her daughter here. With no original left to copy, it is copying the girl, who is fading away.
      clock:
      - A girl laughs, and a woman laughs exactly the same laugh.
      - The woman’s voice grows rich. The girl’s is barely a whisper.
      - Only one voice is left, calling and calling for its daughter.
      want:
        who: Baltasar
        text: Baltasar, the widower, kneels <spot>, unable to raise a hand against his wife’s face. He offers his vineyard for getting his daughter from <foe>.
      foe:
        who: the Second Inês
        text: The Second Inês plaits the girl’s hair <spot>. Its stare erases your features. It must copy some face, and has never seen Inês dead.
      levers:
      - text: The undertaker has left Inês’s death mask <nook>. Shown it, <foe> must copy what it sees, and will close its eyes for good.
        rumour: The undertaker followed them to <where> with a parcel, and then lost his nerve.
      - text: Inês’s estranged twin waits <spot>. Persuade her to spend a lifetime being copied, and <foe> will release the child.
        rumour: The dead woman was seen near <where>, but with shorter hair and a worse temper.
      secrets:
      - text: The daughter’s crowbar is hidden <nook>. She let <foe> out herself, knowing the cost, and will do it again at the next mirror.
        rumour: The little girl dragged something heavy to <where>, and did not look kidnapped.
      - text: A glazier sits <spot>. <want> paid her to free the reflection, and has ordered a bigger mirror, to try again, feeding it strangers.
        rumour: Someone at <where> was cutting glass all through the funeral.
      wandering: A shepherd who stared at <foe> feels for his mouth, and cannot find it.
      beyond: On the first night <foe> stopped here with the girl. Someone from the funeral followed, bringing another face for it to copy.
    - titles: [Sick of the Count, The Silverer’s Round, Ninety Runaway Faces]
      opening: Ninety reflections have fled here from Count Zoltan’s hall of mirrors, unable to admire him any longer. He has sent a silverer to flatten them.
      clock:
      - A heavy roller squeaks, and ninety identical voices say hush.
      - There are fewer voices now. Your own edges feel sharp.
      - The last runaway is framed, with any bystanders as background.
      want:
        who: Third-from-Left
        text: Third-from-Left huddles <spot> with the runaways, growing his own beard. For driving off <foe>, he will stand in for you at any one ordeal.
      foe:
        who: Mistress Vetro
        text: Mistress Vetro, the silverer, oils her mangle <spot>. Anyone she catches comes out flat and shiny. She dreads bad luck, and losing her fee.
      levers:
      - text: The real Count sulks <spot>, unlooked at. Shuffle him in among the runaways, and <foe> will not dare to mangle anyone.
        rumour: One of the faces at <where> keeps asking how its hair is.
      - text: An apprentice has hidden a cracked mirror <nook>. Toss it to <foe>. It will break, and she will hide in bed for seven years.
        rumour: A boy tiptoed to <where>, carrying something flat and whispering please, please.
      secrets:
      - text: A physician broods <spot>. The reflections are living off the Count’s one lifetime, she says. Free, they all die within months. <want> knows.
        rumour: The runaways had a medical at <where>, and the doctor looked grave.
      - text: A chambermaid trembles <spot>. Until his mirrors are refilled, the Count’s servants must copy him, and he has ordered their faces altered.
        rumour: A girl with a bandaged nose has come to <where> to wish the silverer luck.
      wandering: A postman, mangled in error by <foe>, asks to be turned over.
      beyond: The workshop wagon of <foe> lost a wheel here, and the means of frightening her off the job has fetched up here since.
    - titles: [The Left-Handed Doctor, First Do Harm, Contrary to Advice]
      opening: Doctor Kulkarni’s reflection has moved her patients here and is treating them devotedly, with every remedy reversed. Twelve were on the mend this morning.
      clock:
      - A cheerful voice calls for the next patient.
      - Coughing spreads, and your old scars begin to open.
      - The coughing stops. The reflection sets off to find a hospital.
      want:
        who: Doctor Kulkarni
        text: Doctor Kulkarni stands <spot>, buckled into her own straitjacket. She offers free surgery for life to whoever stops <foe> finishing its round.
      foe:
        who: the Locum
        text: The Locum, the doctor’s reflection, tends patients <spot>. Its touch rebreaks your old fractures. It means well, and always achieves the exact opposite.
      levers:
      - text: A poisoner’s handbook is hidden <nook>. Pass it off as new medicine, and <foe>, getting every recipe backwards, will cure everybody by supper.
        rumour: The doctor keeps one book at <where>, well away from her patients’ heirs.
      - text: The most maddening patient alive lies <spot>, complaining. Introduce him. Within minutes <foe> will want to kill people, and become a marvellous healer.
        rumour: Three nurses have resigned at <where>, all over the same gentleman.
      secrets:
      - text: A carter dances <spot>. <want> had been poisoning him by mistake, so <foe> is curing him. Only the reflection can give his remaining doses.
        rumour: A man who was measured for a coffin is turning cartwheels near <where>.
      - text: Paupers queue <spot>. <want> always turned them away, so her opposite, <foe>, welcomes them. They will defend the only doctor they have ever had.
        rumour: Poor families leave flowers at <where> for the new doctor, even after the funerals.
      wandering: An orderly fetches <foe> a bucket of splinters, for putting in.
      beyond: The sickbeds rested here overnight, and what <foe> left behind could turn all its good intentions round.
