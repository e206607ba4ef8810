frames:
  catacombs:
    homes:
    - trouble: assize
      titles:
      - Two Hundred and Six Defendants
      - The Strangler’s Hand
      - Guilt by Articulation
      opening: These catacombs stack bones by shape, so few skeletons are all one person. When a court of ghosts summoned an alleged strangler, up stood his right hand, attached to pieces of many bystanders. At dawn the whole skeleton burns, and their souls with it.
      signs:
      - A gap in some stacked bones <spot> has been labelled IN CUSTODY.
      - A ghost sits <spot>, worrying about her collarbone, which has never been in trouble.
      - Character references for a left shin have been filed <nook>.
      - Firewood is piled <spot>, with frost on it from the porters’ hands.
      clock:
      - Every skull turns a little, to hear the closing speech.
      - Smoke creeps along the roof, and the dead start wailing.
      - The skeleton burns. Everyone with a bone in it is gone.
      want:
        who: the Accused
        text: The Accused, a patchwork skeleton, sits <spot>, gripping its right wrist. In several voices, it offers a buried dowry for mercy from <foe>.
      foe:
        who: Prosecutor Nunzia
        text: Prosecutor Nunzia, the strangler’s last victim, addresses the court <spot>. Meet her eye, and you choke. She will burn anyone to get that hand.
      levers:
      - text: A bone-setter waits <spot>, able to detach the accused hand. Carry it to <foe>, guarding your throat, and she will spare the rest.
        rumour: Any joint will come apart, according to someone cracking her knuckles near <where>.
      - text: A carter’s list, stowed <nook>, traces every bone. Show <foe> that the skeleton has her own mother’s ribs, and she drops the case.
        rumour: The carter who moved the graveyards left his lists near <where>.
      secrets:
      - text: A hanged ghost cowers <spot>. The hand is his, and innocent. The real strangler is the judge, whom <foe> reveres and will defend.
        rumour: One ghost at <where> hides whenever the judge clears his throat.
      - text: <want> has hidden a confession <nook>. The hand has killed twice down here. The other bones helped, and some enjoyed the outing.
        rumour: Two visitors never came back from <where>, and their scarves did.
      wandering: An usher of <foe> measures your forearm, in case it is an accomplice.
      beyond: The overflow from the old graveyards was sorted here, by people who understand bones. What they learned could change the mind of <foe>.
