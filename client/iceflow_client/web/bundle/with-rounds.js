import{D as S,H as F,Z as C,aa as w,d as t,e as y,f as k,fa as L,ia as R,ja as j,la as z,t as e,x as _}from"./page.js?{edition}";function W({index:n,...p}){return t`<ol class="pairings">
    ${p.view.played[n].tables.map((s,u)=>p.view.pairings[s]&&t`<${B} key=${s} ...${{...p,code:s}} number=${u+1} />`)}
  </ol>`}function B({code:n,number:p,...s}){var O;let{view:u,role:m,may:c,act:d}=s,{entrants:a,over:f,places:r,points:i,corrected:g,spare:l,deleted:$,outfits:b}=u.pairings[n],[h,P]=k(!1),q=()=>P(!1),x=u.played.some(o=>o.final&&o.tables.includes(n))?e("event.final"):e("event.table",{number:p}),D=f?r?g?e("event.corrected"):$&&e("event.deleted"):e("event.void"):e("event.is.playing"),I=a.map((o,v)=>v);r&&I.sort((o,v)=>r[o]-r[v]);let A=f?"replay":m.table===n?"to_table":"watch";return t`
    <li class=${y({ours:a.includes((O=m.entrant)!=null?O:-1)})}>
      <h3>${x} ${D&&t`<small class=${f?"":"playing"}>${D}</small>`}</h3>
      <ul>
        ${I.map(o=>{var v;return t`<li>
              ${r&&t`<strong>${e(`place.${r[o]}`)}</strong>`}
              <${w} name=${C((v=b==null?void 0:b[o])!=null?v:{colour:o})} /><bdi
                >${_(u.entrants[a[o]])}</bdi
              >
              ${l!=null&&l.includes(o)?t`<small>${e("event.spare")}</small>`:i&&t`<span class="gain">+${i[o]}</span>`}
            </li>`})}
      </ul>
      <div class="actions">
        ${!$&&t`<a class="button" href=${S(n)} onClick=${F}>${e(`event.${A}`)}</a>`}
        ${f?c("correct_result")&&t`<button onClick=${()=>P(!0)}>${e("event.correct")}</button>`:c("end_table")&&t`<${L}
                label=${e("event.end_table")}
                question=${e("event.end_table.sure")}
                onConfirm=${()=>d("end_table",{table:n})}
              />`}
      </div>
      ${h&&t`<${R} title=${x} onClose=${q}><${E} ...${{...s,code:n,close:q}} /><//>`}
    </li>
  `}function E({view:n,act:p,code:s,close:u}){let{entrants:m,places:c}=n.pairings[s],[d,a]=k(c!=null?c:m.map(()=>1)),f=m.map((r,i)=>[i+1,e(`place.${i+1}`)]);return t`
    <${j}
      class="stack"
      onSend=${()=>(u(),p("correct_result",{table:s,places:d}))}
    >
      ${m.map((r,i)=>t`<${z}
            legend=${_(n.entrants[r])}
            name=${`place ${i}`}
            options=${f}
            value=${d[i]}
            onPick=${g=>a(d.map((l,$)=>$===i?g:l))}
          />`)}
      <p class="quiet">${e("event.correct.about")}</p>
      <button class="primary">${e("event.correct.save")}</button>
    <//>
  `}function X({view:n,role:p,may:s,act:u,shown:m=n.draft}){let[c,d]=k(null),a=c!==null&&n.draft.flat().includes(c)?c:null;function f(l){d(a===null?l:null),a!==null&&a!==l&&u("swap_seats",{one:a,other:l})}function r(l,$){var h;let b=t`<${w}
        name=${C((h=n.entrants[l].outfit)!=null?h:{colour:$})}
      /><bdi>${_(n.entrants[l])}</bdi>`;return t`<li key=${$}>
      ${s("swap_seats")?t`<button aria-pressed=${a===l} onClick=${()=>f(l)}>${b}</button>`:b}
    </li>`}let i=n.played.length===n.rounds,g=a===null?e("event.swap"):e("event.swap.with",{name:_(n.entrants[a])});return t`
    ${s("swap_seats")&&t`<p class="quiet" role="status">${g}</p>`}
    <ol class="pairings draft">
      ${m.map(l=>{var $;return l.length>0&&t`<li class=${y({ours:l.includes(($=p.entrant)!=null?$:-1)})}>
            <h3>
              ${i?e("event.final"):e("event.table",{number:n.draft.indexOf(l)+1})}
            </h3>
            <ul>
              ${l.map(r)}
            </ul>
          </li>`})}
    </ol>
  `}export{W as a,X as b};
