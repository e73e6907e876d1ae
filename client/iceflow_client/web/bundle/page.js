var vm=Object.defineProperty;var Ma=e=>{throw TypeError(e)};var xm=(e,t,n)=>t in e?vm(e,t,{enumerable:!0,configurable:!0,writable:!0,value:n}):e[t]=n;var De=(e,t,n)=>xm(e,typeof t!="symbol"?t+"":t,n),xr=(e,t,n)=>t.has(e)||Ma("Cannot "+n);var v=(e,t,n)=>(xr(e,t,"read from private field"),n?n.call(e):t.get(e)),P=(e,t,n)=>t.has(e)?Ma("Cannot add the same private member more than once"):t instanceof WeakSet?t.add(e):t.set(e,n),U=(e,t,n,o)=>(xr(e,t,"write to private field"),o?o.call(e,n):t.set(e,n),n),b=(e,t,n)=>(xr(e,t,"access private method"),n);var _r=(e,t,n,o)=>({set _(s){U(e,t,s,n)},get _(){return v(e,t,o)}});var Z,Ea,_m,Ne,br,es,Ca,Zo,Ia,Sr,kr,Ba,so=Symbol.for("pv"),ns={},os=[],bm=/^m(i|n|o|s|text|space)$/,Er=Array.isArray,Cr=os.slice,Ve=Object.assign;function Xe(e){e&&e.parentNode&&e.remove()}function Oa(e,t,n){var o,s,r,i={},a=arguments.length;for(r in t)r=="key"?o=t[r]:r=="ref"&&typeof e!="function"?s=t[r]:i[r]=t[r];return a>2&&(i.children=a>3?Cr.call(arguments,2):n),oo(e,i,o,s,null)}function oo(e,t,n,o,s){var r={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:so,__v:s||++Ea,__i:-1,__u:0};return!s&&Z.vnode&&Z.vnode(r),r}function ss(e){return e.children}function Jo(e,t){this.props=e,this.context=t,this.__g=0}function Ze(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Ze(e.__,e.__i+1)}function Mr(e){(8&e.__g||(e.__g|=8,Ne.push(e),es++))&&br==Z.debounceRendering||((br=Z.debounceRendering)||queueMicrotask)(La)}function La(){try{for(var e,t,n,o,s,r,i,a=1;Ne.length;)if(Z.__k&&Z.__k(),Ne.length>a&&Ne.sort(Ca),e=Ne.shift(),a=Ne.length,e&&8&e.__g&&(s=e.__P)&&(o=(t=e.__v).__e,r=[],i=[],(n=Ve({constructor:so},t)).__v=t.__v+1,Z.vnode&&Z.vnode(n),Br(s,n,t,e.__n,s.namespaceURI,32&t.__u?[o]:null,r,o||Ze(t),32&t.__u,i),n.__v=t.__v,n.__.__k[n.__i]=n,Ra(r,n,i),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(es=Ne.length)&&(br||queueMicrotask)(La)}}function Ta(e,t,n,o,s,r,i,a,c,f,u){var m,h,p,$,A,y,w,x=o.__k||os;for(Er(t)||(t=[t]),c=km(n,t,x,c,y=t.length),m=0;m<y;m++)(p=n.__k[m])!=null&&(h=~p.__i&&x[p.__i]||ns,p.__i=m,w=Br(e,p,h,s,r,i,a,c,f,u),$=p.__e,(h.ref!=p.ref||8&h.__u)&&(h.ref&&Or(h.ref,null,p,h),p.ref&&u.push(p.ref,p.__c||$,p)),A=A||$,!(4&p.__u)||p.__v&&c&&c==h.__e&&typeof p.type=="function"?typeof p.type=="function"&&w!==void 0?c=w:$&&(c=$.nextSibling):c=Da(p,c,e,!h.__v),h.__&&(h.__=h.__e=null),p.__u&=-21);return n.__e=A,c}function km(e,t,n,o,s){var r,i,a,c,f,u,m,h,p,$=n.length,A=$,y=0,w=0,x=e.__k=Array(s);for(r=0;r<s;r++)(i=t[r])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=x[r]=oo(null,i):Er(i)?i=x[r]=oo(ss,{children:i}):i.constructor===so&&i.__b?i=x[r]=oo(i.type,i.props,i.key,i.ref,i.__v):x[r]=i,c=r+y,i.__=e,i.__b=e.__b+1,a=null,~(f=i.__i=Mm(i,n,c,A))&&(A--,(a=n[f])&&(a.__u|=2)),a&&a.__v?(i.__u|=16,f==c-1?y--:f==c+1?y++:f!=c&&(f>c?y--:y++,w=1)):(~f||(s>$?y--:s<$&&y++),typeof i.type!="function"&&(i.__u|=4))):x[r]=null;if(w){for(u=[],m=[],r=0;r<s;r++)if((i=x[r])&&16&i.__u){for(y=0,h=u.length;y<h;)u[p=y+h>>1]<i.__i?y=p+1:h=p;u[y]=i.__i,m[r]=y+1}for(y=u.length;r--;)m[r]&&(m[r]==y?y--:x[r].__u|=4)}if(A)for(r=0;r<$;r++)!(a=n[r])||2&a.__u||(a.__e==o&&(o=Ze(a)),Lr(a,a));return o}function Da(e,t,n,o){var s,r,i,a,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(r=0;r<s.length;r++)(i=s[r])&&(i.__=e,t=Da(i,t,n,!1));return t}for(t&&!t.parentNode&&(t=Ze(e))&&!t.parentNode&&(t=null),a=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(a!=c&&(!o&&n.moveBefore&&a.parentNode?n.moveBefore(a,t):n.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Ir(e,t){return t=t||[],e!=null&&typeof e!="boolean"&&(Er(e)?e.some(function(n){Ir(n,t)}):t.push(e)),t}function Mm(e,t,n,o){var s,r=e.key,i=e.type,a=t[n],c=a&&!(2&a.__u);if(a===null&&r==null||c&&r==a.key&&i==a.type)return n;if(o>(c?1:0)){for(s=n-1;s>=0;s--)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s;for(s=n+1;s<t.length;s++)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s}return-1}function Sa(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Vo(e,t,n,o,s){var r,i;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||Sa(e.style,t);if(n)for(t in n)o&&n[t]===o[t]||Sa(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(i=kr[t]||(kr[t]=Sm(t)),(e.__a||(e.__a={}))[t]=Sr,r=t!=(t=t.replace(Ia,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,i,r):e.removeEventListener(t,i,r));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n==null?"":n)}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Sm(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Zo]==null)t[Zo]=Sr++;else if(t[Zo]<this.__a[e])return;return n(Z.event?Z.event(t):t)}}}function Br(e,t,n,o,s,r,i,a,c,f){var u,m,h,p,$,A,y,w,x,M,k,L,V,G,q,K,Q,C,D=t.type;if(t.constructor!==so)return null;128&n.__u&&(c=32&n.__u,u=n.__c.__z)&&(t.__u|=c,m=r=[],u.nodeType==8?a=ts(u,r):r.push(u),a=r[0]||a),(u=Z.__b)&&u(t);t:if(typeof D=="function"){h=i.length;try{if(w=t.props,x=(u=D.prototype)&&u.render,M=(u=D.contextType)&&o[u.__c],k=u?M?M.props.value:u.__:o,(p=n.__c)?(t.__c=p,2&p.__g&&(p.__g|=1)):(x?t.__c=p=new D(w,k):(t.__c=p=new Jo(w,k),p.constructor=D,p.render=Cm),M&&M.sub(p),p.state||(p.state={}),p.__n=o,p.__g|=8,p.__h=[],p.__k=[]),x&&(p.__s||(p.__s=p.state),D.getDerivedStateFromProps&&(p.__s==p.state&&(p.__s=Ve({},p.__s)),Ve(p.__s,D.getDerivedStateFromProps(w,p.__s)))),$=p.props,A=p.state,p.__v=t,n.__c){if(w!==$&&x&&!D.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(w,k),t.__v==n.__v&&!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(w,p.__s,k)===!1){t.__v!=n.__v&&(p.props=w,p.state=p.__s,p.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(H){H&&(H.__=t)}),os.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&i.push(p),a=Ze(n);break t}p.componentWillUpdate&&p.componentWillUpdate(w,p.__s,k),x&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate($,A,y)})}else x&&!D.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),x&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=k,p.props=w,p.__P=e,p.__g&=-5,L=Z.__r,V=x?1:25;do p.__g&=-9,L&&L(t),u=p.render(p.props,p.state=p.__s,p.context);while(8&p.__g&&--V);x&&(os.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(o=Ve({},o,p.getChildContext())),x&&n.__c&&p.getSnapshotBeforeUpdate&&(y=p.getSnapshotBeforeUpdate($,A)),G=u&&u.type===ss&&u.key==null?u.props.children:u,w.__P&&(u=a,s=(e=w.__P).namespaceURI,c=r=null,n.props&&n.props.__P!=e&&(n.__k.some(function(H){H&&Lr(H,H)}),n.__k=null),a=n.__k&&Ze(n,0)),a=Ta(e,G,t,n,o,s,r,i,a,c,f),w.__P&&(t.__e=null,a=u),t.__u&=-161,m&&m.some(Xe),p.__h.length&&i.push(p),1&p.__g&&(p.__g&=-4)}catch(H){if(i.length=h,t.__v=null,c||r)if(H&&H.then){if(t.__u|=128|c,r){for(~(Q=r.indexOf(a||void 0))||(Q=r.length);(C=r[Q-1])&&C.nodeType==8;)Q--;for(;Q<r.length;Q++)if(C=r[Q])if(r[Q]=null,q){if(C==K)break}else{if(C.nodeType!=8)break;C.data.startsWith("$s")&&(K=ts(q=C))}}if(!q){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;q=a}(u=ts(q=t.__c.__z||(t.__c.__z=q)))?(t.__e=q,a=u):t.__e=a,a=a&&a.nextSibling}else r&&r.some(Xe);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(N){N&&(N.__=t)}),H&&H.then||Na(t),(u=n.__c)&&u.__v!=t&&((t.__c=u).__v=t),Z.__e(H,t,n)}}else a=t.__e=Em(n.__e,t,n,o,s,r,i,c,f,e);return(u=Z.diffed)&&u(t),a}function ts(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function Na(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Na))}function Ra(e,t,n){for(var o=0;o<n.length;)Or(n[o++],n[o++],n[o++]);Z.__c&&Z.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(r){r.call(s)})}catch(r){Z.__e(r,s.__v)}})}function Em(e,t,n,o,s,r,i,a,c,f){var u,m,h,p,$,A,y,w,x=n.props||ns,M=t.props,k=t.type;if(k=="svg"?s="http://www.w3.org/2000/svg":k=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r){for(u=0;u<r.length;u++)if(($=r[u])&&(k?$.localName==k:$.nodeType==3)){e=$,r[u]=null;break}}if(!e){if(w=f.ownerDocument||document,!k)return w.createTextNode(M);e=w.createElementNS(s,k,M.is?M:f),a&&(Z.__m&&Z.__m(t,r),a=!1),r=null}if(k){if(f=k=="template"&&e.content||e,r=k=="textarea"&&M.defaultValue!=null?null:r&&Cr.call(f.childNodes),!a&&r)for(x={},u=0;u<e.attributes.length;u++)x[($=e.attributes[u]).name]=$.value;for(u in x)$=x[u],u=="dangerouslySetInnerHTML"?h=$:u=="children"||u in M||u=="value"&&"defaultValue"in M||u=="checked"&&"defaultChecked"in M||Vo(e,u,null,$,s);for(u in M)$=M[u],u=="children"?p=$:u=="dangerouslySetInnerHTML"?m=$:u=="value"?A=$:u=="checked"?y=$:a&&typeof $!="function"||x[u]===$||Vo(e,u,$,x[u],s);m?(a||h&&(m.__html==h.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(h&&(e.textContent=""),(k=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&bm.test(k))&&(s="http://www.w3.org/1999/xhtml"),Ta(f,p,t,n,o,s,r,i,r?r[0]:n.__k&&Ze(n,0),a,c),r&&r.some(Xe)),a&&k!="textarea"||(u="value",k=="progress"&&A==null?e.removeAttribute(u):A==null||A===e[u]&&(k!="progress"||A)||Vo(e,u,A,x[u],s),u="checked",y!=null&&y!=e[u]&&Vo(e,u,y,x[u],s))}else x===M||a&&e.data==M||(e.data=M);return e}function Or(e,t,n,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){Z.__e(s,n)}}function Lr(e,t,n){var o,s,r,i;if(Z.unmount&&Z.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||Or(o,null,t,e),o=e.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(a){Z.__e(a,t)}o.__P=o.__n=null}if(o=e.__k)for(i=0;i<o.length;i++)o[i]&&Lr(o[i],t,typeof e.type!="function"||n&&!e.props.__P);n||((o=e.__c)&&(o=o.__z)&&(s=ts(o,r=[]))&&(o==e.__e&&r.some(Xe),Xe(s),Xe(o)),Xe(e.__e)),e.__e=e.__c=e.__=null}function Cm(e,t,n){return this.constructor(e,n)}function za(e,t){var n,o,s,r;Z.__&&Z.__(e,t),t.nodeType==9&&(t=t.documentElement),o=(n=e&&32&e.__u)?null:t.__k,t.__k=oo(ss,{children:[e]}),s=[],r=[],Br(t,t.__k,o||ns,ns,t.namespaceURI,o?null:t.firstChild?Cr.call(t.childNodes):null,s,o?o.__e:t.firstChild,n,r),Ra(s,t.__k,r),t.__k.props.children=null}function Pa(e){function t(n){var o,s;return this.getChildContext||(o=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(r){this.props.value!=r.value&&o.forEach(function(i){i.__g|=4,Mr(i)})},this.sub=function(r){o.add(r);var i=r.componentWillUnmount;r.componentWillUnmount=function(){o.delete(r),i&&i.call(r)}}),n.children}return t.__c="__cC"+Ba++,t.__=e,t.Provider=(t.Consumer=function(n,o){return n.children(o)}).contextType=t,t}Z={__e:function(e,t,n,o){for(var s,r,i;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((i=(r=s.constructor)&&r.getDerivedStateFromError)&&s.setState(r.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,o||{}),i=1),i&&8&s.__g)return void(s.__g|=2)}catch(a){e=a}}throw es=0,e}},Ea=0,_m=function(e){return e!=null&&e.constructor===so},Jo.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=Ve({},this.state)),typeof e=="function"&&(e=e(Ve({},n),this.props)),e&&(Ve(n,e),this.__v&&(t&&this.__k.push(t),Mr(this)))},Jo.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Mr(this))},Jo.prototype.render=ss,Ne=[],es=0,Ca=function(e,t){return e.__v.__b-t.__v.__b},Zo=Symbol(),Ia=/(PointerCapture)$|Capture$/i,Sr=0,kr={},Ba=0;var Fa=function(e,t,n,o){var s;t[0]=0;for(var r=1;r<t.length;r++){var i=t[r++],a=t[r]?(t[0]|=i?1:2,n[t[r++]]):t[++r];i===3?o[0]=a:i===4?o[1]=Object.assign(o[1]||{},a):i===5?(o[1]=o[1]||{})[t[++r]]=a:i===6?o[1][t[++r]]+=a+"":i?(s=e.apply(a,Fa(e,a,n,["",null])),o.push(s),a[0]?t[0]|=2:(t[r-2]=0,t[r]=s)):o.push(a)}return o},Ua=new Map;function ja(e){var t=Ua.get(this);return t||(t=new Map,Ua.set(this,t)),(t=Fa(this,t.get(e)||(t.set(e,t=(function(n){for(var o,s,r=1,i="",a="",c=[0],f=function(h){r===1&&(h||(i=i.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,h,i):r===3&&(h||i)?(c.push(3,h,i),r=2):r===2&&i==="..."&&h?c.push(4,h,0):r===2&&i&&!h?c.push(5,0,!0,i):r>=5&&((i||!h&&r===5)&&(c.push(r,0,i,s),r=6),h&&(c.push(r,h,0,s),r=6)),i=""},u=0;u<n.length;u++){u&&(r===1&&f(),f(u));for(var m=0;m<n[u].length;m++)o=n[u][m],r===1?o==="<"?(f(),c=[c],r=3):i+=o:r===4?i==="--"&&o===">"?(r=1,i=""):i=o+i[0]:a?o===a?a="":i+=o:o==='"'||o==="'"?a=o:o===">"?(f(),r=1):r&&(o==="="?(r=5,s=i,i=""):o==="/"&&(r<5||n[u][m+1]===">")?(f(),r===3&&(c=c[0]),r=c,(c=c[0]).push(2,0,r),r=0):o===" "||o==="	"||o===`
`||o==="\r"?(f(),r=2):i+=o),r===3&&i==="!--"&&(r=4,c=c[0])}return f(),c})(e)),t),arguments,[])).length>1?t:t[0]}var l=ja.bind(Oa);function F(e){return Object.keys(e).filter(t=>e[t]).join(" ")}var Xa,Ot,Wa,Tr=Object.is,rs=0,Va=[],is=[],gt=Z,Ha=gt.__r,Ga=gt.diffed,qa=gt.__c,Qa=gt.unmount;function io(e){var t=Xa++;gt.__h&&gt.__h(Ot,t,rs||e),rs=0;var n=Ot.__H||(Ot.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function g(e){return rs=1,Im(tc,e)}function Im(e,t,n){var o,s=io(2);return s.t=e,s.__c||(s.__=[n?n(t):tc(void 0,t),function(r){var i=(s.__N||s.__)[0],a=s.t(i,r);Tr(i,a)||(s.__N=[a,s.__[1]],s.__c.setState({}))}],s.__c=Ot,Ot.__f||(Ot.__f=!0,Ot.shouldComponentUpdate=(o=Ot.shouldComponentUpdate,function(r,i,a){var c=this.__H;if(!c)return!0;var f=!1,u=this.props!=r;if(c.__.some(function(h){h.__N&&(f=!0,Tr(h.__[0],h.__N[0])||(u=!0))}),o){var m=o.call(this,r,i,a);return f?m||u:m}return!f||u}))),s.__}function _(e,t){var n=io(3);!gt.__s&&Nr(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,Ot.__H.__h.push(n))}function ut(e,t){var n=io(4);!gt.__s&&Nr(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,Ot.__h.push(n))}function O(e){return rs=5,Wt(function(){return{current:e}},[])}function Wt(e,t){var n=io(7);return Nr(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function Za(e){var t=Ot.context[e.__c],n=io(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(Ot)),t.props.value):e.__}function Ja(e){for(var t,n=[],o=function(){try{ro(t)}catch(s){e?gt.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=is.shift();)o();is=n}function Bm(){var e;do for(Ja(1);e=Va.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(ro),t.__h.some(Dr),t.__h=[]}catch(n){t.__h=[],gt.__e(n,e.__v)}}while(is.length)}gt.__k=Ja,gt.__r=function(e){Ha&&Ha(e);var t=e.__c,n=t.__H;n&&(Ot==t?t.__h=[]:(n.__h.some(ro),n.__h.some(Dr)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),Ot=t,Xa=0},gt.diffed=function(e){Ga&&Ga(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Ya(Va.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),Ot=null},gt.__c=function(e,t){t.some(function(n){try{n.__h.some(ro),n.__h=n.__h.filter(function(o){return!o.__||Dr(o)})}catch(o){n.__h=[function(){throw o}]}}),qa&&qa(e,t)},gt.unmount=function(e){Qa&&Qa(e);var t,n,o=e.__c;o&&o.__H&&(o.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,Ya(is.push(s))}else ro(s)}catch(r){t=r}}),o.__H=void 0,t&&gt.__e(t,o.__v))};var Ka=typeof requestAnimationFrame=="function";function Om(e){var t=function(){clearTimeout(n),Ka&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=Ka&&requestAnimationFrame(t)}function Ya(e){e!=1&&Wa==gt.requestAnimationFrame||((Wa=gt.requestAnimationFrame)||Om)(Bm)}function ro(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Dr(e){e.__c=e.__()}function Nr(e,t){return!e||e.length!=t.length||t.some(function(n,o){return!Tr(n,e[o])})}function tc(e,t){return typeof t=="function"?t(e):t}var ec,Rr=(ec=document.querySelector("meta[name=edition]"))==null?void 0:ec.getAttribute("content"),nc=e=>fetch(`bundle/${e}.json?${Rr}`).then(t=>t.json());function Lt(e,t){let n;return o=>{let[,s]=g(!1);return _(()=>{n||e().then(r=>(n=r[t],s(!0)),ao)},[]),n?l`<${n} ...${o} />`:null}}function ao(){return dispatchEvent(new Event("unloaded")),new Promise(()=>{})}var oc,sc,rc,Cn=(rc=(sc=(oc=globalThis.document)==null?void 0:oc.querySelector("meta[name=server]"))==null?void 0:sc.getAttribute("content"))!=null?rc:"",ic=["language","theme","sound","awake","tips","name"],Lm=50,Tm=8,ac=new Map,Dt=()=>{var e;return(e=I("name"))!=null?e:""},as=e=>j("name",e),Je=()=>{var e;return JSON.parse((e=I("outfit"))!=null?e:"{}")},cc=e=>j("outfit",JSON.stringify({outfit:e}));function Mt(e){var o,s;let t=(s=(o=I(`spare.${e}`))==null?void 0:o.split(`
`))!=null?s:[],n=[I(`token.${e}`,"sessionStorage"),I(`token.${e}`),...t];return[...new Set(n)].flatMap(r=>r||[])}function Tt(e,t){let n=Mt(e).filter(o=>o!==t);n.length>0&&j(`spare.${e}`,n.slice(0,Tm).join(`
`)),j(`token.${e}`,t)}function lc(e,t){let[n]=Mt(e);Tt(e,t),!(!n||!tn().includes(e))&&(Tt(e,n),j(`token.${e}`,t,"sessionStorage"))}var tn=()=>{var e,t;return(t=(e=I("games"))==null?void 0:e.split(" ").filter(Boolean))!=null?t:[]};function en(e,t){let n=tn().filter(o=>o!==e);j("games",(t?[e,...n]:n).slice(0,Lm).join(" "))}var Dm=e=>Array.from(e,t=>t.toString(16).padStart(2,"0")).join(""),St=()=>Dm(crypto.getRandomValues(new Uint8Array(16))),uc=e=>ic.includes(e)?`iceflow.${e}`:`iceflow@${Cn}.${e}`;function zr(e){if(I("adopted",e))return[];try{return Object.entries(window[e]).flatMap(([t,n])=>{var s;let o=(s=/^iceflow\.(.+)/.exec(t))==null?void 0:s[1];return o&&!ic.includes(o)?[[o,n]]:[]})}catch{return[]}}function I(e,t="localStorage"){var n,o;try{return(o=(n=ac.get(e))!=null?n:window[t].getItem(uc(e)))!=null?o:void 0}catch{return}}function j(e,t,n="localStorage"){try{window[n].setItem(uc(e),t)}catch{ac.set(e,t)}}var we={};function fc(e){we=e}function Jg(e,t){let n=we;we=e;try{return t()}finally{we=n}}function d(e,t={}){let n=t.count===1&&we[`${e}.one`]||we[e];return n===void 0?(console.error(`The catalogue has no "${e}"`),e):n.replace(/\{(\w+)\}/g,(o,s)=>String(t[s]))}var t0=e=>d(e).split(`
`),z=(e,t)=>{var n;return(n=we[`${e}.${t}`])!=null?n:t};function $t({code:e,args:t,message:n}){if(`record.${t.cause}`in we){let r=t.rule&&$t({type:"refused",code:t.rule,args:{...t,cause:""},message:n});return d(`refusal.${e}`,{problem:d(`record.${t.cause}`,{...t,rule:r})})}if(!(`refusal.${e}`in we))return n;let[o,s]=[z("item",`${t.item}`),z("side",`${t.side}`)];return d(`refusal.${e}`,{...t,item:o,side:s})}var E=({name:e="",level:t})=>t?e.replace(/^\S+/,n=>z("bot",n)):e,mt=e=>e.join(d("list.separator"));var Bn={en:"English","zh-Hant":"繁體中文"},Nm=3e3,Ac=matchMedia("(prefers-color-scheme: light)"),In=new EventTarget,Rm=navigator.vendor.startsWith("Apple")&&navigator.maxTouchPoints>0&&!("audioSession"in navigator),dc=new Map,[Pr,lo]=["",wc(I("language"))],mc,pc,hc,$c,rt={language:lo,across:(mc=I("across"))!=null?mc:"",theme:(pc=I("theme"))!=null?pc:"auto",sound:(hc=I("sound"))!=null?hc:"on",awake:($c=I("awake"))!=null?$c:Rm?"off":"on"};function uo(e,t){rt[e]=t,j(e,t),e==="language"&&(lo=t,In.dispatchEvent(new Event("chosen"))),co()}var Ur=()=>lo;function Fr(e=""){let t=e in Bn?e:lo;t!==rt.language&&(rt.language=t,co())}function gc(e){return In.addEventListener("chosen",e),()=>In.removeEventListener("chosen",e)}function On(){let[e,t]=g({...rt});return _(()=>{let n=()=>t({...rt});return In.addEventListener("change",n),()=>In.removeEventListener("change",n)},[]),e}function yc(){let e=new URL(location.href),t=e.searchParams.get("lang");return t!==null&&(j("language",lo=rt.language=wc(t)),e.searchParams.delete("lang"),history.replaceState(null,"",e.href)),Ac.addEventListener("change",co),co()}async function co(){var n;let e=Ac.matches?"light":"dark";document.documentElement.dataset.theme=rt.theme==="auto"?e:rt.theme;let{language:t}=rt;if(t!==Pr){let o=(n=dc.get(t))!=null?n:await nc(t).catch(Pr?()=>null:ao);if(!o)return void setTimeout(co,Nm);if(dc.set(t,o),t!==rt.language)return;fc(o),Pr=document.documentElement.lang=t}In.dispatchEvent(new Event("change"))}function wc(e){let t=[e!=null?e:"",...navigator.languages].find(n=>/^(en|zh)\b/i.test(n));return t!=null&&t.toLowerCase().startsWith("zh")?"zh-Hant":"en"}var cs=[],Ln=0,Re=()=>Ln>0,vc=e=>Ln?cs[Ln]:e;function xc(){Ln=Ln+1<cs.length?Ln+1:0}function _c(e,{named_url:t,local:n}){let{protocol:o,hostname:s,port:r}=new URL(e);if(o!=="ws:"||!/^(?!127\.)[\d.]+$|^\[(?!::1\])/.test(s))return;let i=[n&&"127.0.0.1",t&&new URL(t).hostname];cs=[...new Set([e,...cs,...i.flatMap(a=>a?`ws://${a}:${r||80}/ws`:[])])]}function ls(){let[e,t]=g(location.search);return _(()=>{let n=()=>t(location.search);return addEventListener("popstate",n),()=>removeEventListener("popstate",n)},[]),new URLSearchParams(e)}var bc=e=>(e==null?void 0:e.normalize("NFKC").trim().toUpperCase().split(/[^\w]/)[0])||null,fo=e=>bc(e.get("table")),jr=e=>bc(e.get("event")),_t=e=>`?event=${encodeURIComponent(e)}`;function kc(){let e=location.href.replace(/([.,;:!)\]']|%22|%E2%80%..|%E3%80%..|%EF%BC%..)+$/i,"");e!==location.href&&history.replaceState(null,"",e)}function Mc(){let e=new URLSearchParams(location.hash.slice(1)),[t,n]=[e.get("host"),e.get("seat")],o=fo(new URLSearchParams(location.search)),s=e.get("player");s&&j("invitation",s,"sessionStorage"),t&&j("host",t),n&&o&&lc(o,n);let[r,i]=[e.get("organiser"),jr(new URLSearchParams(location.search))];r&&i&&Tt(i,r),(t||n||s||r)&&history.replaceState(null,"",location.pathname+location.search)}function et(e,t=!1){return`?table=${encodeURIComponent(e)}${t?"&watch":""}`}function re(e,t){let{hostname:n}=location,o=Re()||/^(localhost|127\..*|0\.0\.0\.0|\[::1?\]|iceflow(-\d+)?\.local)$/.test(n)||e.local&&/^[\d.]+$|^\[/.test(n);return new URL(t,o?e.url:location.href).href}function ie(e){history.pushState(null,"",e),dispatchEvent(new PopStateEvent("popstate")),scrollTo(0,0)}function f0(e){history.replaceState(null,"",e),dispatchEvent(new PopStateEvent("popstate"))}function st(e){e.ctrlKey||e.metaKey||e.shiftKey||(e.preventDefault(),ie(e.currentTarget.href))}function Ht(e=et){let[t,n]=g(!1),o=O({busy:!1,here:!0}).current;return _(()=>()=>{o.here=!1},[]),[t,async s=>{if(o.busy)return;n(o.busy=!0);let r=await s();n(o.busy=!1),r&&o.here&&ie(e(r))}]}function Tn(e){_(()=>{document.title=e},[e])}var Sc=e=>e?`?puzzle=${encodeURIComponent(e)}`:"?puzzle";var Ec="button, a, label, .move-list li, .backdrop";var Jt,Wr=new WeakMap;function Cc(e){var t;return Jt=(t=Wr.get(e))!=null?t:Jt,Wr.has(e)}function Ic(){function e(n){if(!n.detail||!(n.target instanceof Element))return;let{clientX:o,clientY:s,timeStamp:r}=n,i=n.target.closest(Ec),a=Jt&&r-Jt.time<800&&Math.hypot(o-Jt.x,s-Jt.y)<24;if(a&&Jt&&Wr.set(n,Jt),a&&i&&!zm(Jt==null?void 0:Jt.then.get(i),i,o,s)){n.preventDefault(),n.stopPropagation();return}let c=[...document.querySelectorAll(Ec)];Jt={x:o,y:s,time:r,then:new Map(c.map(f=>[f,Bc(f)]))}}function t(n){n.repeat&&n.key==="Enter"&&(n.preventDefault(),n.stopPropagation())}addEventListener("click",e,{capture:!0}),addEventListener("keydown",t,{capture:!0})}var Bc=e=>({box:e.getBoundingClientRect(),job:`${e.getAttribute("aria-label")} ${e.textContent}`});function zm(e,t,n,o){if((e==null?void 0:e.job)!==Bc(t).job)return!1;let{left:s,right:r,top:i,bottom:a}=e.box;return n>=s&&n<=r&&o>=i&&o<=a}function Oc(e){let t=new MutationObserver(n=>{if(!n.some(Pm))return;t.disconnect();let o=Z.vnode;Z.vnode=s=>{let r=Ir(s.props.children).filter(i=>typeof i!="object");typeof s.type=="string"&&r.join("").trim()&&(s.key=`${s.key} ${r.join(`
`)}`),o==null||o(s)}});t.observe(e,{childList:!0,subtree:!0})}var Pm=({addedNodes:[e],removedNodes:[t]})=>(e==null?void 0:e.nodeName)==="FONT"||!!(e&&(t==null?void 0:t.nodeName)==="#text");var Et=50*Math.sqrt(3),ze=["N","NE","SE","S","SW","NW"];function R(e,t){let{x:n,y:o}=e.hexes[t];return{x:n*50,y:o*50}}function bt(e){let t=Object.values(e.hexes),[n,o,s]=[50*1.3,Et*.8,Et*.6];return{x:-n,y:-o,width:Math.max(...t.map(r=>r.x))*50+2*n,height:Math.max(...t.map(r=>r.y))*50+o+s}}var kt=e=>ze.indexOf(e)*60;function Ct(e,t,n){let o=t*Math.PI/180;return{x:e.x+n*Math.sin(o),y:e.y-n*Math.cos(o)}}var mo={x:0,y:0},it=e=>e.map(({x:t,y:n})=>`${t.toFixed(1)},${n.toFixed(1)}`).join(" "),Gt=(e,t=mo)=>it(ze.map(n=>Ct(t,kt(n)-30,e)));function Hr(e,{x:t,y:n}){let o=s=>Math.hypot(R(e,s).x-t,R(e,s).y-n);return Object.keys(e.hexes).reduce((s,r)=>o(r)<o(s)?r:s)}var Y=({x:e,y:t})=>`translate(${e} ${t})`,ve=({x:e,y:t})=>`translate(${e}px, ${t}px)`;function yt(e,t){let n=[...e].reduce((o,s)=>o*31+s.charCodeAt(0),t);return Math.abs(Math.sin(n*12.9898)*43758.5453)%1}function Lc(e,t){return{explorers:t.explorers.map((n,o)=>{var s;return Um((s=e==null?void 0:e.explorers[o])!=null?s:[],n)}),degrees:Object.fromEntries(Object.values(t.floes).map(({id:n,turned:o})=>{var i;let s=(i=e==null?void 0:e.degrees[n])!=null?i:o*60,r=((o*60-s)%360+360)%360;return[n,s+(r>180?r-360:r)]}))}}function Um(e,t){let n=[...t];return[...e.map(s=>{let r=n.indexOf(s);return r<0?void 0:n.splice(r,1)[0]}).flatMap(s=>{var r;return(r=s!=null?s:n.shift())!=null?r:[]}),...n]}var Tc={x:0,y:30},Fm=[[-24],[-24,24],[-29,0,29],[-33,-12,12,33]];function Dc(e,t,n){let o=Lc(n,t),s=o.explorers.flatMap((i,a)=>i.map((c,f)=>({piece:`explorer ${a} ${f}`,seat:a,hex:c}))),r=s.map(i=>{let a=s.filter(({hex:f})=>f===i.hex),c=jm(e,t,i.hex,a.indexOf(i),a.length);return{...i,spot:c}});return{...o,game:t,everyone:r}}var us=e=>`${ve(e)} scale(${e.size})`,Nc=(e,t,n)=>e.hexes[n].kind==="station"||t.explorers.some(o=>o.includes(n));function Rc(e,t,n){let o=e-(t-1)/2,[s,r]=n?[18+e*4,-20+e*17]:[5+o*16,-11+o*17];return{x:s,y:r,size:n||t>1?.72:.9}}function jm(e,t,n,o,s){var A;let{x:r,y:i}=R(e,n),{rope:a,fish:c,bear:f}=(A=t.items[n])!=null?A:{},{kind:u}=e.hexes[n],m=s>2?.85:s>1||f?1.05:1.15;if(u==="camp"){let y=Fm[s-1][o];return{x:r+y,y:i+(Math.abs(y)<20?-6:12),size:m}}let h=n in t.floes,p=(o-(s-1)/2)*Math.min(h?26:32,60/Math.max(s-1,1)),$=h&&(s>1||f)?8:0;return{x:r+$+(f?p*.7-15:p),y:i+(u==="station"?13:a||c?-6:2),size:m}}var[Wm,Hm]=[450,170],fs=matchMedia("(prefers-reduced-motion: reduce)"),Gr=Pa(null);function zc({board:e,game:t,drawings:n,latest:o,deciding:s,plain:r}){var m;let i=O(null),a=O(null),c=((m=a.current)==null?void 0:m.board)===e?a.current.layout:null,f=Wt(()=>Dc(e,t,c),[e,t]),u=Gm(i,e,!r&&!fs.matches);return ut(()=>{var p;if(a.current={board:e,layout:f},!c||!i.current||fs.matches)return;let h={board:e,drawings:n,latest:o,before:c,after:f};qm(i.current,h),(p=u.current)==null||p.follow(h)},[f]),ut(()=>{var h;s&&((h=u.current)==null?void 0:h.uncover())},[s,f]),{picture:i,layout:f}}function Gm(e,t,n){let[o,s]=[Za(Gr),O(null)];return _(()=>{if(!n||!o)return;let r=!0;return o().then(({Director:i})=>{r&&e.current&&(s.current=new i(e.current))},()=>{}),()=>{var i;r=!1,(i=s.current)==null||i.leave(),s.current=null}},[t,n]),s}function qm(e,{board:t,latest:n,before:o,after:s}){var u,m;let r=(h,p)=>{if(p[0]===p[p.length-1])return;let $=Wm+(p.length-2)*Hm;for(let A of e.querySelectorAll(`[data-piece="${h}"]`))A.animate({transform:p},{duration:$,easing:"ease-in-out"})},{path:i=[],at:a,to:c}=(u=n.find(h=>h.path))!=null?u:{};for(let{piece:h,hex:p,spot:$}of s.everyone){let A=o.everyone.find(x=>x.piece===h),w=((A==null?void 0:A.hex)===a&&p===c?i.slice(1,-1):[]).map(x=>({...R(t,x),size:1}));A&&r(h,[A.spot,...w,$].map(us))}let f=new Map(Object.entries(o.game.floes).map(([h,{id:p}])=>[p,h]));for(let[h,{id:p}]of Object.entries(s.game.floes)){let $=[(m=f.get(p))!=null?m:h,h].map(A=>ve(R(t,A)));r(`floe ${p}`,$)}}var Uc={moments:[],slots:[],old:0,best:[],journeys:[],awards:[]},Qm=3200,qr=6e3,Km=1800,Ym=2;function Fc(e,t,n){let{kept:o,step_count:s,stakes:r,leader:i,best:a=[],journeys:c=[],awards:f=[]}=t,u=[...e.moments.slice(0,o),...t.moments],m=t.moments.filter(h=>h.step_count>e.old);return{...e,moments:u,stakes:r,leader:i,journeys:c,awards:f,slots:m.length>0?Xm(e.slots,m,n):e.slots,old:Math.max(e.old,s),best:a.map(h=>u[h])}}function jc(e,{step_count:t,options:n},o){let s=o.filter(({kind:i,seat:a})=>a!==void 0&&i!=="end").pop(),r=n.quick_start&&o.some(({kind:i})=>i==="station");return{...e,slots:e.slots.filter(({moment:i})=>i.step_count<=t),old:Math.min(e.old,t),deed:o.length===0||r?void 0:s!=null?s:e.deed}}function Qr(e,{step_count:t,result:n},o){var i;let r={kind:"result",seat:(i=n==null?void 0:n.winner)!=null?i:0,step_count:t,start:t,weight:100};return{...e,slots:[{moment:r,from:o,until:o+qr}]}}var ds=({slots:e},t)=>e.find(({from:n,until:o})=>n<=t&&t<o);function Xm(e,t,n){let o=t.find(({kind:c})=>c==="win");if(o)return[{moment:o,from:n,until:n+qr}];if(e.some(({moment:c})=>c.kind==="result"))return e;let s=[...e.flatMap(({moment:c,from:f})=>f>n?c:[]),...t],r=[...s].sort((c,f)=>f.weight-c.weight),i=s.filter(c=>r.indexOf(c)<Ym),a=e.filter(({from:c,until:f})=>c<=n&&n<f).map(c=>({...c,until:Math.max(n,c.from+Pc(c.moment,!0))}));return i.forEach((c,f)=>{var m,h;let u=(h=(m=a[a.length-1])==null?void 0:m.until)!=null?h:n;a.push({moment:c,from:u,until:u+Pc(c,f<i.length-1)})}),a}var Pc=({way:e},t)=>e?qr/(t?2:1):t?Km:Qm;var Vm=[],Zm=200,Jm=24;function Kr({seq:e,board:t,view:n},o,s=!1){var f,u,m,h,p,$;let r=(o==null?void 0:o.view.code)===n.code?o:null,i={...(f=r==null?void 0:r.story)!=null?f:Uc,stakes:void 0,deed:void 0,old:n.step_count},a=n.result&&(r?!r.view.result:s),c=r?r.steps.length-Math.abs(((u=n.undos)!=null?u:0)-((m=r.view.undos)!=null?m:0)):0;return{seq:e,board:r!=null&&r.view.game?r.board:t,view:n,role:(h=r==null?void 0:r.role)!=null?h:{seats:[],owner:!1},offer:r==null?void 0:r.offer,steps:(p=r==null?void 0:r.steps.slice(0,Math.max(Math.min(c,n.step_count),0)))!=null?p:[],latest:[],chat:r&&r.view.chat_edition===n.chat_edition?r.chat:[],edition:{},story:a?Qr(i,n,Date.now()):i,reactions:($=r==null?void 0:r.reactions)!=null?$:[]}}function E0({board:e,view:t,steps:n,choices:o}){return{...Kr({type:"snapshot",seq:0,board:e,view:t},null),role:{seats:[0],owner:!1},steps:n,latest:n.slice(-1),offer:{type:"choices",revision:t.revision,choices:o}}}function Gc(e,t){var s,r;let{steps:n,view:o}=e;switch(t.type){case"diff":{if(t.seq!==e.seq+1)return null;let i=ms(o,t.patch),a=n.length===o.step_count?t.steps:[],{said:c,news:f=[]}=t,u=i.chat_edition===o.chat_edition?e.chat:[],m=i.revision===o.revision,h=m?e.story:jc(e.story,i,t.steps);return{...e,seq:t.seq,heard:c||f.length>0?{news:f,said:c}:e.heard,view:i,story:i.result&&!o.result?Qr(h,i,Date.now()):h,steps:m?n:[...n,...a].slice(0,i.step_count),latest:m?e.latest:t.steps,chat:(c==null?void 0:c.number)===po(e)+1?Wc(e,[c]):u}}case"chat":return t.table===o.code?{...e,chat:Wc(e,t.lines)}:e;case"steps":return t.table!==o.code||t.after>n.length?e:{...e,steps:[...n,...t.steps.slice(n.length-t.after)].slice(0,o.step_count)};case"commentary":return t.table===o.code?{...e,story:Fc(e.story,t,Date.now())}:e;case"reaction":{let{reactions:i}=e,a={kind:t.kind,seat:t.seat,number:((r=(s=i[i.length-1])==null?void 0:s.number)!=null?r:0)+1};return{...e,reactions:[...i,a].slice(-Jm)}}case"role":return{...e,role:t};case"choices":return{...e,offer:t};default:return e}}function Pe({offer:e,view:t,role:n}){var r,i,a;let o=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1;return n.seats.includes(o)&&!t.seats[o].out&&(e==null?void 0:e.revision)===t.revision?e.choices:Vm}function Dn({role:e},t,n){var o;return(o=e.may)==null?void 0:o.find(s=>s.intent===t&&s.seat===n)}var po=({chat:e})=>{var t,n;return(n=(t=e[e.length-1])==null?void 0:t.number)!=null?n:0};function Wc(e,t){let n=t.filter(({number:o})=>o>po(e));return[...e.chat,...n].slice(-Zm)}function ms(e,t){if(!Hc(t))return t;let n=Hc(e)?{...e}:{};for(let[o,s]of Object.entries(t))s===null?delete n[o]:n[o]=ms(n[o],s);return n}function Hc(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}var tp=200,Ue,Nn,$o,Ao,xe,qc,ho,ps=class{constructor(t,n,o){P(this,xe);De(this,"followed",{});P(this,Ue,new Map);P(this,Nn);P(this,$o);P(this,Ao);U(this,Nn,t),U(this,$o,n),U(this,Ao,o)}tokens(t){let[n,o]=[v(this,$o).call(this),Mt(t)[0],I("host")].filter(Boolean);return{token:n,key:o}}want(t,n){var r;let o=(r=v(this,Ue).get(t))!=null?r:{tops:[]};v(this,Ue).set(t,o),o.tops.push(n),this.follow();let s=()=>{o.tops.splice(o.tops.indexOf(n),1),o.tops.length>0?this.follow():b(this,xe,qc).call(this,t)};return()=>{setTimeout(s,tp)}}follow(t=!1){for(let[n,o]of v(this,Ue)){let s=Math.max(...o.tops),r={...this.tokens(n),top:s<1/0?s:void 0};o.as===JSON.stringify(r)&&!t||(o.as=JSON.stringify(r),v(this,Nn).askOnce({type:"follow_event",event:n,...r}).then(i=>{(i==null?void 0:i.type)==="refused"&&b(this,xe,ho).call(this,n,{view:void 0,refused:i})}))}}hear(t){var n,o,s;if(t.type==="event_snapshot")b(this,xe,ho).call(this,t.event,{view:t.event_view,refused:void 0}),t.event_view||this.follow(!0);else if(t.type==="event_diff"){let r=(n=this.followed[t.event])==null?void 0:n.view;r&&b(this,xe,ho).call(this,t.event,{view:ms(r,t.patch)})}else t.type==="event_role"&&(((s=(o=this.followed[t.event])==null?void 0:o.view)==null?void 0:s.status)!=="finished"&&t.entrant!==void 0&&j("event",t.event),b(this,xe,ho).call(this,t.event,{role:t}))}};Ue=new WeakMap,Nn=new WeakMap,$o=new WeakMap,Ao=new WeakMap,xe=new WeakSet,qc=function(t){v(this,Ue).delete(t),delete this.followed[t],v(this,Nn).askOnce({type:"unfollow_event",event:t})},ho=function(t,n){v(this,Ue).has(t)&&(this.followed[t]={role:{event:t},...this.followed[t],...n},v(this,Ao).call(this))};var ep=32,nn,Rn,zn,on,hs=class{constructor(t,n){P(this,nn);P(this,Rn,0);P(this,zn,St());P(this,on,[]);var o;this.code=t,U(this,nn,n),this.token=(o=Mt(t)[0])!=null?o:v(this,zn)}async watch(t,n,o){var V,G,q,K,Q;let[s,...r]=o,i=!v(this,nn)&&(s==null?void 0:s.token)||v(this,zn),a=++_r(this,Rn)._,c=[...v(this,on),v(this,zn)].includes(this.token)?[]:[this.token];U(this,on,o.map(C=>C.token));let f=async C=>{let D=C.length>0?[...new Set(C)].slice(0,ep):void 0,H=I("host")||void 0,N=await t.askOnce({type:"watch",table:this.code,token:i,others:D,host:H});if(!(a!==v(this,Rn)||!N))return this.token=[i,...D!=null?D:[]][N.type==="watching"?N.chosen:0],N},u=v(this,nn)?[]:[...c,...Mt(this.code)],m=await f(u);if(!m||m.type==="refused")return m;if(v(this,nn))return;let{earlier:h=[],event:p,seats:$=[]}=(G=(V=n())==null?void 0:V.view)!=null?G:{},A=[...h,...p?[p]:[]].flatMap(Mt),y=(K=(q=n())==null?void 0:q.role.seats)!=null?K:[],w=y.filter(C=>r.some(({number:D})=>D===$[C].player)),x=this.token!==i&&y.length>0&&w.length===y.length,M=x?[]:y.length===0&&A.length>0&&[...u,...A];if(M&&!await f(M))return;let k=(Q=n())==null?void 0:Q.role,L=!!(k!=null&&k.seats.length||k!=null&&k.owner);(L||k!=null&&k.notice)&&this.keep(),x||en(this.code,L&&!v(this,on).includes(this.token))}keep(){[...v(this,on),...Mt(this.code)].includes(this.token)||Tt(this.code,this.token)}stop(){_r(this,Rn)._++}};nn=new WeakMap,Rn=new WeakMap,zn=new WeakMap,on=new WeakMap;var np=3e3,op=["iPhone","iPad","Android","CrOS","Windows","Macintosh","Linux"],sp=["Edg","SamsungBrowser","Firefox","FxiOS","CriOS","Chrome","Safari"],rp={CrOS:"Chromebook",Macintosh:"Mac",Edg:"Edge",SamsungBrowser:"Samsung Internet",FxiOS:"Firefox",CriOS:"Chrome"};function $s(e=navigator.userAgent,t=navigator.maxTouchPoints){let n=t>1?e.replace("Macintosh","iPad"):e;return[op,sp].flatMap(s=>{var r;return(r=s.find(i=>n.includes(i)))!=null?r:[]}).map(s=>{var r;return(r=rp[s])!=null?r:s}).join(", ")||void 0}var Yr=e=>Kc(`servers/${Cn}/secrets`,e);async function Qc(){let t=I("players")===void 0&&!I("adopted")&&Cn.length===16?Kc("device/secrets",[]):[];return(await Promise.all([Yr([]),t])).flat()}async function Kc(e,t){if(Re())return[];let n={"Iceflow-Secrets":t.join(" ")||"none"},o=fetch(e,{headers:n}).then(r=>r.json()),s=new Promise(r=>setTimeout(r,np,[]));return Promise.race([o.catch(()=>[]),s])}var Xr=12,Fe=()=>{var e,t;return(t=(e=I("players"))==null?void 0:e.split(`
`).filter(Boolean))!=null?t:[]},As=e=>j("players",[...new Set(e)].slice(0,Xr).join(`
`)),Yc=e=>e.length>0&&As([...Fe(),...e]),ip=()=>I("playing","sessionStorage");function Xc(e){As([e,...Fe()]),j("playing",e,"sessionStorage")}var _e,vo,sn,rn,xo,ys,Pn,X,Vc,Vr,go,Zc,Jc,Zr,yo,Jr,wo,gs=class{constructor(t,n,o){P(this,X);De(this,"state",{players:[],barred:!1,proof:null});P(this,_e);P(this,vo);P(this,sn);P(this,rn,[]);P(this,xo,[]);P(this,ys,Fe().length===0&&Qc().then(Yc));P(this,Pn,new Map);U(this,_e,t),U(this,vo,n),U(this,sn,o)}get me(){return this.state.players[0]}async refresh(){var a,c;Fe().length===0&&await v(this,ys),await b(this,X,Vc).call(this);let[t,n]=[Fe(),$s()],s=(await Promise.all(t.map(f=>v(this,_e).call(this,{type:"identify",token:f,label:n})))).map(f=>f.type==="you"?f:void 0);U(this,rn,s.flatMap((f,u)=>f!=null&&f.player?{...f.player,token:t[u]}:[])),b(this,X,Vr).call(this,s.some(f=>f==null?void 0:f.barred));let r=t.filter((f,u)=>{var m,h;return((m=s[u])==null?void 0:m.player)||((h=s[u])==null?void 0:h.barred)});r.some(f=>!v(this,xo).includes(f))&&Yr(U(this,xo,r)).then(Yc);let i=s[t.indexOf((c=(a=this.state.proof)==null?void 0:a.token)!=null?c:"")];i&&b(this,X,Jc).call(this,i)}named(t){var o;let n=(o=v(this,Pn).get(t))!=null?o:b(this,X,Zc).call(this,t);return v(this,Pn).set(t,n),n.finally(()=>v(this,Pn).delete(t))}async prove(t){let{proof:n}=this.state;if(!n)return;let{token:o,name:s}=n,r=await v(this,_e).call(this,{type:"sign_in",token:o,name:s,pin:t,label:$s()});if(r.type==="refused")return r;await this.refresh()}giveUp(){this.state.proof&&!this.state.proof.claim&&b(this,X,yo).call(this,this.state.proof.token),b(this,X,Jr).call(this,null)}choose(t){Xc(t),b(this,X,Vr).call(this,this.state.barred)}async leave({number:t}){for(let{token:n}of v(this,rn).filter(o=>o.number===t)){let o=await v(this,_e).call(this,{type:"sign_out",token:n});if(o.type==="refused")return v(this,sn).call(this,o);b(this,X,yo).call(this,n)}await this.refresh()}};_e=new WeakMap,vo=new WeakMap,sn=new WeakMap,rn=new WeakMap,xo=new WeakMap,ys=new WeakMap,Pn=new WeakMap,X=new WeakSet,Vc=async function(){let t=I("invitation","sessionStorage");if(!t)return;j("invitation","","sessionStorage");let n=b(this,X,Zr).call(this),o=await v(this,_e).call(this,{type:"sign_in",token:n,invitation:t,label:$s()});o.type==="refused"?(b(this,X,yo).call(this,n),v(this,sn).call(this,o)):Xc(n)},Vr=function(t){var r;let o=[...v(this,rn).filter(({token:i})=>i===ip()),...v(this,rn)].filter((i,a,c)=>c.findIndex(({number:f})=>f===i.number)===a),[s]=o;(s||t||I("named"))&&as((r=s==null?void 0:s.name)!=null?r:""),j("named",s?"1":""),s&&j("playing",s.token,"sessionStorage"),b(this,X,wo).call(this,{players:o,barred:s?!!s.banned:t})},go=function(t){let n=t.trim().toLowerCase(),o=this.state.players.find(s=>s.name.toLowerCase()===n);return o&&{name:o.name,player:o.token}},Zc=async function(t){var i;let n=b(this,X,go).call(this,t);if(n)return n;let o=b(this,X,Zr).call(this),s=await v(this,_e).call(this,{type:"enrol",token:o,name:t});if(await this.refresh(),s.type==="you"&&s.player)return{name:s.player.name,player:o};let r=s.type==="refused"&&s.code==="name_taken"&&s.args.name;return r&&!b(this,X,go).call(this,r)?(this.giveUp(),new Promise(a=>b(this,X,wo).call(this,{proof:{name:r,token:o,settle:a}}))):(b(this,X,yo).call(this,o),r?(i=b(this,X,go).call(this,r))!=null?i:null:s.type==="refused"&&s.code==="too_many_players"?{name:t}:(s.type==="refused"&&v(this,sn).call(this,s),null))},Jc=function({player:t,claim:n,denied:o}){var i;let s=this.state.proof;if(t)return b(this,X,Jr).call(this,(i=b(this,X,go).call(this,t.name))!=null?i:null);let r=o?"denied":s.claim?"lapsed":s.outcome;b(this,X,wo).call(this,{proof:{...s,claim:n,outcome:n?void 0:r}})},Zr=function(){let[t,n]=[St(),this.state.players.map(s=>s.token)],o=Fe().length<Xr?Fe():n.slice(0,Xr-1);return As([...o,t]),t},yo=function(t){As(Fe().filter(n=>n!==t))},Jr=function(t){var n;(n=this.state.proof)==null||n.settle(t),b(this,X,wo).call(this,{proof:null})},wo=function(t){this.state={...this.state,...t},v(this,vo).call(this)};function tl(e){let t=e.length,n=0,o=0;for(;o<t;){let s=e.charCodeAt(o++);if((s&4294967168)===0){n++;continue}else if((s&4294965248)===0)n+=2;else{if(s>=55296&&s<=56319&&o<t){let r=e.charCodeAt(o);(r&64512)===56320&&(++o,s=((s&1023)<<10)+(r&1023)+65536)}(s&4294901760)===0?n+=3:n+=4}}return n}function ap(e,t,n){let o=e.length,s=n,r=0;for(;r<o;){let i=e.charCodeAt(r++);if((i&4294967168)===0){t[s++]=i;continue}else if((i&4294965248)===0)t[s++]=i>>6&31|192;else{if(i>=55296&&i<=56319&&r<o){let a=e.charCodeAt(r);(a&64512)===56320&&(++r,i=((i&1023)<<10)+(a&1023)+65536)}(i&4294901760)===0?(t[s++]=i>>12&15|224,t[s++]=i>>6&63|128):(t[s++]=i>>18&7|240,t[s++]=i>>12&63|128,t[s++]=i>>6&63|128)}t[s++]=i&63|128}}var cp=new TextEncoder,lp=50;function up(e,t,n){cp.encodeInto(e,t.subarray(n))}function el(e,t,n){e.length>lp?up(e,t,n):ap(e,t,n)}var fp=4096;function ti(e,t,n){let o=t,s=o+n,r=[],i="";for(;o<s;){let a=e[o++];if((a&128)===0)r.push(a);else if((a&224)===192){let c=e[o++]&63;r.push((a&31)<<6|c)}else if((a&240)===224){let c=e[o++]&63,f=e[o++]&63;r.push((a&31)<<12|c<<6|f)}else if((a&248)===240){let c=e[o++]&63,f=e[o++]&63,u=e[o++]&63,m=(a&7)<<18|c<<12|f<<6|u;m>65535&&(m-=65536,r.push(m>>>10&1023|55296),m=56320|m&1023),r.push(m)}else r.push(a);r.length>=fp&&(i+=String.fromCharCode(...r),r.length=0)}return r.length>0&&(i+=String.fromCharCode(...r)),i}var dp=new TextDecoder,mp=200;function pp(e,t,n){let o=e.subarray(t,t+n);return dp.decode(o)}function nl(e,t,n){return n>mp?pp(e,t,n):ti(e,t,n)}var an=class{type;data;constructor(t,n){this.type=t,this.data=n}};var zt=class e extends Error{constructor(t){super(t);let n=Object.create(e.prototype);Object.setPrototypeOf(this,n),Object.defineProperty(this,"name",{configurable:!0,enumerable:!1,value:e.name})}};function ol(e,t,n){let o=n/4294967296,s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function ws(e,t,n){let o=Math.floor(n/4294967296),s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function vs(e,t){let n=e.getInt32(t),o=e.getUint32(t+4);return n*4294967296+o}function sl(e,t){let n=e.getUint32(t),o=e.getUint32(t+4);return n*4294967296+o}var hp=-1,$p=4294967296-1,Ap=17179869184-1;function gp({sec:e,nsec:t}){if(e>=0&&t>=0&&e<=Ap)if(t===0&&e<=$p){let n=new Uint8Array(4);return new DataView(n.buffer).setUint32(0,e),n}else{let n=e/4294967296,o=e&4294967295,s=new Uint8Array(8),r=new DataView(s.buffer);return r.setUint32(0,t<<2|n&3),r.setUint32(4,o),s}else{let n=new Uint8Array(12),o=new DataView(n.buffer);return o.setUint32(0,t),ws(o,4,e),n}}function yp(e){let t=e.getTime(),n=Math.floor(t/1e3),o=(t-n*1e3)*1e6,s=Math.floor(o/1e9);return{sec:n+s,nsec:o-s*1e9}}function wp(e){if(e instanceof Date){let t=yp(e);return gp(t)}else return null}function vp(e){let t=new DataView(e.buffer,e.byteOffset,e.byteLength);switch(e.byteLength){case 4:return{sec:t.getUint32(0),nsec:0};case 8:{let n=t.getUint32(0),o=t.getUint32(4),s=(n&3)*4294967296+o,r=n>>>2;return{sec:s,nsec:r}}case 12:{let n=vs(t,4),o=t.getUint32(0);return{sec:n,nsec:o}}default:throw new zt(`Unrecognized data size for timestamp (expected 4, 8, or 12): ${e.length}`)}}function xp(e){let t=vp(e);return new Date(t.sec*1e3+t.nsec/1e6)}var rl={type:hp,encode:wp,decode:xp};var xs=class xs{__brand;builtInEncoders=[];builtInDecoders=[];encoders=[];decoders=[];constructor(){this.register(rl)}register({type:t,encode:n,decode:o}){if(t>=0)this.encoders[t]=n,this.decoders[t]=o;else{let s=-1-t;this.builtInEncoders[s]=n,this.builtInDecoders[s]=o}}tryToEncode(t,n){for(let o=0;o<this.builtInEncoders.length;o++){let s=this.builtInEncoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=-1-o;return new an(i,r)}}}for(let o=0;o<this.encoders.length;o++){let s=this.encoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=o;return new an(i,r)}}}return t instanceof an?t:null}decode(t,n,o){let s=n<0?this.builtInDecoders[-1-n]:this.decoders[n];return s?s(t,n,o):new an(n,t)}};De(xs,"defaultCodec",new xs);var Un=xs;function _p(e){return e instanceof ArrayBuffer||typeof SharedArrayBuffer<"u"&&e instanceof SharedArrayBuffer}function _o(e){return e instanceof Uint8Array?e:ArrayBuffer.isView(e)?new Uint8Array(e.buffer,e.byteOffset,e.byteLength):_p(e)?new Uint8Array(e):Uint8Array.from(e)}var bp=100,kp=2048,_s=class e{extensionCodec;context;useBigInt64;maxDepth;initialBufferSize;sortKeys;forceFloat32;ignoreUndefined;forceIntegerToFloat;pos;view;bytes;entered=!1;constructor(t){var n,o,s,r,i,a,c,f;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:Un.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.maxDepth=(s=t==null?void 0:t.maxDepth)!=null?s:bp,this.initialBufferSize=(r=t==null?void 0:t.initialBufferSize)!=null?r:kp,this.sortKeys=(i=t==null?void 0:t.sortKeys)!=null?i:!1,this.forceFloat32=(a=t==null?void 0:t.forceFloat32)!=null?a:!1,this.ignoreUndefined=(c=t==null?void 0:t.ignoreUndefined)!=null?c:!1,this.forceIntegerToFloat=(f=t==null?void 0:t.forceIntegerToFloat)!=null?f:!1,this.pos=0,this.view=new DataView(new ArrayBuffer(this.initialBufferSize)),this.bytes=new Uint8Array(this.view.buffer)}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,maxDepth:this.maxDepth,initialBufferSize:this.initialBufferSize,sortKeys:this.sortKeys,forceFloat32:this.forceFloat32,ignoreUndefined:this.ignoreUndefined,forceIntegerToFloat:this.forceIntegerToFloat})}reinitializeState(){this.pos=0}encodeSharedRef(t){if(this.entered)return this.clone().encodeSharedRef(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.subarray(0,this.pos)}finally{this.entered=!1}}encode(t){if(this.entered)return this.clone().encode(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.slice(0,this.pos)}finally{this.entered=!1}}doEncode(t,n){if(n>this.maxDepth)throw new Error(`Too deep objects in depth ${n}`);t==null?this.encodeNil():typeof t=="boolean"?this.encodeBoolean(t):typeof t=="number"?this.forceIntegerToFloat?this.encodeNumberAsFloat(t):this.encodeNumber(t):typeof t=="string"?this.encodeString(t):this.useBigInt64&&typeof t=="bigint"?this.encodeBigInt64(t):this.encodeObject(t,n)}ensureBufferSizeToWrite(t){let n=this.pos+t;this.view.byteLength<n&&this.resizeBuffer(n*2)}resizeBuffer(t){let n=new ArrayBuffer(t),o=new Uint8Array(n),s=new DataView(n);o.set(this.bytes),this.view=s,this.bytes=o}encodeNil(){this.writeU8(192)}encodeBoolean(t){t===!1?this.writeU8(194):this.writeU8(195)}encodeNumber(t){!this.forceIntegerToFloat&&Number.isSafeInteger(t)?t>=0?t<128?this.writeU8(t):t<256?(this.writeU8(204),this.writeU8(t)):t<65536?(this.writeU8(205),this.writeU16(t)):t<4294967296?(this.writeU8(206),this.writeU32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(207),this.writeU64(t)):t>=-32?this.writeU8(224|t+32):t>=-128?(this.writeU8(208),this.writeI8(t)):t>=-32768?(this.writeU8(209),this.writeI16(t)):t>=-2147483648?(this.writeU8(210),this.writeI32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(211),this.writeI64(t)):this.encodeNumberAsFloat(t)}encodeNumberAsFloat(t){this.forceFloat32?(this.writeU8(202),this.writeF32(t)):(this.writeU8(203),this.writeF64(t))}encodeBigInt64(t){t>=BigInt(0)?(this.writeU8(207),this.writeBigUint64(t)):(this.writeU8(211),this.writeBigInt64(t))}writeStringHeader(t){if(t<32)this.writeU8(160+t);else if(t<256)this.writeU8(217),this.writeU8(t);else if(t<65536)this.writeU8(218),this.writeU16(t);else if(t<4294967296)this.writeU8(219),this.writeU32(t);else throw new Error(`Too long string: ${t} bytes in UTF-8`)}encodeString(t){let o=tl(t);this.ensureBufferSizeToWrite(5+o),this.writeStringHeader(o),el(t,this.bytes,this.pos),this.pos+=o}encodeObject(t,n){let o=this.extensionCodec.tryToEncode(t,this.context);if(o!=null)this.encodeExtension(o);else if(Array.isArray(t))this.encodeArray(t,n);else if(ArrayBuffer.isView(t))this.encodeBinary(t);else if(typeof t=="object")this.encodeMap(t,n);else throw new Error(`Unrecognized object: ${Object.prototype.toString.apply(t)}`)}encodeBinary(t){let n=t.byteLength;if(n<256)this.writeU8(196),this.writeU8(n);else if(n<65536)this.writeU8(197),this.writeU16(n);else if(n<4294967296)this.writeU8(198),this.writeU32(n);else throw new Error(`Too large binary: ${n}`);let o=_o(t);this.writeU8a(o)}encodeArray(t,n){let o=t.length;if(o<16)this.writeU8(144+o);else if(o<65536)this.writeU8(220),this.writeU16(o);else if(o<4294967296)this.writeU8(221),this.writeU32(o);else throw new Error(`Too large array: ${o}`);for(let s of t)this.doEncode(s,n+1)}countWithoutUndefined(t,n){let o=0;for(let s of n)t[s]!==void 0&&o++;return o}encodeMap(t,n){let o=Object.keys(t);this.sortKeys&&o.sort();let s=this.ignoreUndefined?this.countWithoutUndefined(t,o):o.length;if(s<16)this.writeU8(128+s);else if(s<65536)this.writeU8(222),this.writeU16(s);else if(s<4294967296)this.writeU8(223),this.writeU32(s);else throw new Error(`Too large map object: ${s}`);for(let r of o){let i=t[r];this.ignoreUndefined&&i===void 0||(this.encodeString(r),this.doEncode(i,n+1))}}encodeExtension(t){if(typeof t.data=="function"){let o=t.data(this.pos+6),s=o.length;if(s>=4294967296)throw new Error(`Too large extension object: ${s}`);this.writeU8(201),this.writeU32(s),this.writeI8(t.type),this.writeU8a(o);return}let n=t.data.length;if(n===1)this.writeU8(212);else if(n===2)this.writeU8(213);else if(n===4)this.writeU8(214);else if(n===8)this.writeU8(215);else if(n===16)this.writeU8(216);else if(n<256)this.writeU8(199),this.writeU8(n);else if(n<65536)this.writeU8(200),this.writeU16(n);else if(n<4294967296)this.writeU8(201),this.writeU32(n);else throw new Error(`Too large extension object: ${n}`);this.writeI8(t.type),this.writeU8a(t.data)}writeU8(t){this.ensureBufferSizeToWrite(1),this.view.setUint8(this.pos,t),this.pos++}writeU8a(t){let n=t.length;this.ensureBufferSizeToWrite(n),this.bytes.set(t,this.pos),this.pos+=n}writeI8(t){this.ensureBufferSizeToWrite(1),this.view.setInt8(this.pos,t),this.pos++}writeU16(t){this.ensureBufferSizeToWrite(2),this.view.setUint16(this.pos,t),this.pos+=2}writeI16(t){this.ensureBufferSizeToWrite(2),this.view.setInt16(this.pos,t),this.pos+=2}writeU32(t){this.ensureBufferSizeToWrite(4),this.view.setUint32(this.pos,t),this.pos+=4}writeI32(t){this.ensureBufferSizeToWrite(4),this.view.setInt32(this.pos,t),this.pos+=4}writeF32(t){this.ensureBufferSizeToWrite(4),this.view.setFloat32(this.pos,t),this.pos+=4}writeF64(t){this.ensureBufferSizeToWrite(8),this.view.setFloat64(this.pos,t),this.pos+=8}writeU64(t){this.ensureBufferSizeToWrite(8),ol(this.view,this.pos,t),this.pos+=8}writeI64(t){this.ensureBufferSizeToWrite(8),ws(this.view,this.pos,t),this.pos+=8}writeBigUint64(t){this.ensureBufferSizeToWrite(8),this.view.setBigUint64(this.pos,t),this.pos+=8}writeBigInt64(t){this.ensureBufferSizeToWrite(8),this.view.setBigInt64(this.pos,t),this.pos+=8}};function ei(e,t){return new _s(t).encodeSharedRef(e)}function bs(e){return`${e<0?"-":""}0x${Math.abs(e).toString(16).padStart(2,"0")}`}var Mp=16,Sp=16,ks=class{hit=0;miss=0;caches;maxKeyLength;maxLengthPerKey;constructor(t=Mp,n=Sp){this.maxKeyLength=t,this.maxLengthPerKey=n,this.caches=[];for(let o=0;o<this.maxKeyLength;o++)this.caches.push([])}canBeCached(t){return t>0&&t<=this.maxKeyLength}find(t,n,o){let s=this.caches[o-1];t:for(let r of s){let i=r.bytes;for(let a=0;a<o;a++)if(i[a]!==t[n+a])continue t;return r.str}return null}store(t,n){let o=this.caches[t.length-1],s={bytes:t,str:n};o.length>=this.maxLengthPerKey?o[Math.random()*o.length|0]=s:o.push(s)}decode(t,n,o){let s=this.find(t,n,o);if(s!=null)return this.hit++,s;this.miss++;let r=ti(t,n,o),i=Uint8Array.prototype.slice.call(t,n,n+o);return this.store(i,r),r}};var ni="array",Mo="map_key",al="map_value",Ep=e=>{if(typeof e=="string"||typeof e=="number")return e;throw new zt("The type of key must be string or number but "+typeof e)},oi=class{stack=[];stackHeadPosition=-1;get length(){return this.stackHeadPosition+1}top(){return this.stack[this.stackHeadPosition]}pushArrayState(t){let n=this.getUninitializedStateFromPool();n.type=ni,n.position=0,n.size=t,n.array=new Array(t)}pushMapState(t){let n=this.getUninitializedStateFromPool();n.type=Mo,n.readCount=0,n.size=t,n.map={}}getUninitializedStateFromPool(){if(this.stackHeadPosition++,this.stackHeadPosition===this.stack.length){let t={type:void 0,size:0,array:void 0,position:0,readCount:0,map:void 0,key:null};this.stack.push(t)}return this.stack[this.stackHeadPosition]}release(t){if(this.stack[this.stackHeadPosition]!==t)throw new Error("Invalid stack state. Released state is not on top of the stack.");if(t.type===ni){let o=t;o.size=0,o.array=void 0,o.position=0,o.type=void 0}if(t.type===Mo||t.type===al){let o=t;o.size=0,o.map=void 0,o.readCount=0,o.type=void 0}this.stackHeadPosition--}reset(){this.stack.length=0,this.stackHeadPosition=-1}},ko=-1,si=new DataView(new ArrayBuffer(0)),Cp=new Uint8Array(si.buffer);try{si.getInt8(0)}catch(e){if(!(e instanceof RangeError))throw new Error("This module is not supported in the current JavaScript engine because DataView does not throw RangeError on out-of-bounds access")}var il=new RangeError("Insufficient data"),Ip=new ks,Ms=class e{extensionCodec;context;useBigInt64;rawStrings;maxStrLength;maxBinLength;maxArrayLength;maxMapLength;maxExtLength;keyDecoder;mapKeyConverter;totalPos=0;pos=0;view=si;bytes=Cp;headByte=ko;stack=new oi;entered=!1;constructor(t){var n,o,s,r,i,a,c,f,u;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:Un.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.rawStrings=(s=t==null?void 0:t.rawStrings)!=null?s:!1,this.maxStrLength=(r=t==null?void 0:t.maxStrLength)!=null?r:4294967295,this.maxBinLength=(i=t==null?void 0:t.maxBinLength)!=null?i:4294967295,this.maxArrayLength=(a=t==null?void 0:t.maxArrayLength)!=null?a:4294967295,this.maxMapLength=(c=t==null?void 0:t.maxMapLength)!=null?c:4294967295,this.maxExtLength=(f=t==null?void 0:t.maxExtLength)!=null?f:4294967295,this.keyDecoder=(t==null?void 0:t.keyDecoder)!==void 0?t.keyDecoder:Ip,this.mapKeyConverter=(u=t==null?void 0:t.mapKeyConverter)!=null?u:Ep}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,rawStrings:this.rawStrings,maxStrLength:this.maxStrLength,maxBinLength:this.maxBinLength,maxArrayLength:this.maxArrayLength,maxMapLength:this.maxMapLength,maxExtLength:this.maxExtLength,keyDecoder:this.keyDecoder})}reinitializeState(){this.totalPos=0,this.headByte=ko,this.stack.reset()}setBuffer(t){let n=_o(t);this.bytes=n,this.view=new DataView(n.buffer,n.byteOffset,n.byteLength),this.pos=0}appendBuffer(t){if(this.headByte===ko&&!this.hasRemaining(1))this.setBuffer(t);else{let n=this.bytes.subarray(this.pos),o=_o(t),s=new Uint8Array(n.length+o.length);s.set(n),s.set(o,n.length),this.setBuffer(s)}}hasRemaining(t){return this.view.byteLength-this.pos>=t}createExtraByteError(t){let{view:n,pos:o}=this;return new RangeError(`Extra ${n.byteLength-o} of ${n.byteLength} byte(s) found at buffer[${t}]`)}decode(t){if(this.entered)return this.clone().decode(t);try{this.entered=!0,this.reinitializeState(),this.setBuffer(t);let n=this.doDecodeSync();if(this.hasRemaining(1))throw this.createExtraByteError(this.pos);return n}finally{this.entered=!1}}*decodeMulti(t){if(this.entered){yield*this.clone().decodeMulti(t);return}try{for(this.entered=!0,this.reinitializeState(),this.setBuffer(t);this.hasRemaining(1);)yield this.doDecodeSync()}finally{this.entered=!1}}async decodeAsync(t){if(this.entered)return this.clone().decodeAsync(t);try{this.entered=!0;let n=!1,o;for await(let a of t){if(n)throw this.entered=!1,this.createExtraByteError(this.totalPos);this.appendBuffer(a);try{o=this.doDecodeSync(),n=!0}catch(c){if(!(c instanceof RangeError))throw c}this.totalPos+=this.pos}if(n){if(this.hasRemaining(1))throw this.createExtraByteError(this.totalPos);return o}let{headByte:s,pos:r,totalPos:i}=this;throw new RangeError(`Insufficient data in parsing ${bs(s)} at ${i} (${r} in the current buffer)`)}finally{this.entered=!1}}decodeArrayStream(t){return this.decodeMultiAsync(t,!0)}decodeStream(t){return this.decodeMultiAsync(t,!1)}async*decodeMultiAsync(t,n){if(this.entered){yield*this.clone().decodeMultiAsync(t,n);return}try{this.entered=!0;let o=n,s=-1;for await(let r of t){if(n&&s===0)throw this.createExtraByteError(this.totalPos);this.appendBuffer(r),o&&(s=this.readArraySize(),o=!1,this.complete());try{for(;yield this.doDecodeSync(),--s!==0;);}catch(i){if(!(i instanceof RangeError))throw i}this.totalPos+=this.pos}}finally{this.entered=!1}}doDecodeSync(){t:for(;;){let t=this.readHeadByte(),n;if(t>=224)n=t-256;else if(t<192)if(t<128)n=t;else if(t<144){let s=t-128;if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t<160){let s=t-144;if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else{let s=t-160;n=this.decodeString(s,0)}else if(t===192)n=null;else if(t===194)n=!1;else if(t===195)n=!0;else if(t===202)n=this.readF32();else if(t===203)n=this.readF64();else if(t===204)n=this.readU8();else if(t===205)n=this.readU16();else if(t===206)n=this.readU32();else if(t===207)this.useBigInt64?n=this.readU64AsBigInt():n=this.readU64();else if(t===208)n=this.readI8();else if(t===209)n=this.readI16();else if(t===210)n=this.readI32();else if(t===211)this.useBigInt64?n=this.readI64AsBigInt():n=this.readI64();else if(t===217){let s=this.lookU8();n=this.decodeString(s,1)}else if(t===218){let s=this.lookU16();n=this.decodeString(s,2)}else if(t===219){let s=this.lookU32();n=this.decodeString(s,4)}else if(t===220){let s=this.readU16();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===221){let s=this.readU32();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===222){let s=this.readU16();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===223){let s=this.readU32();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===196){let s=this.lookU8();n=this.decodeBinary(s,1)}else if(t===197){let s=this.lookU16();n=this.decodeBinary(s,2)}else if(t===198){let s=this.lookU32();n=this.decodeBinary(s,4)}else if(t===212)n=this.decodeExtension(1,0);else if(t===213)n=this.decodeExtension(2,0);else if(t===214)n=this.decodeExtension(4,0);else if(t===215)n=this.decodeExtension(8,0);else if(t===216)n=this.decodeExtension(16,0);else if(t===199){let s=this.lookU8();n=this.decodeExtension(s,1)}else if(t===200){let s=this.lookU16();n=this.decodeExtension(s,2)}else if(t===201){let s=this.lookU32();n=this.decodeExtension(s,4)}else throw new zt(`Unrecognized type byte: ${bs(t)}`);this.complete();let o=this.stack;for(;o.length>0;){let s=o.top();if(s.type===ni)if(s.array[s.position]=n,s.position++,s.position===s.size)n=s.array,o.release(s);else continue t;else if(s.type===Mo){if(n==="__proto__")throw new zt("The key __proto__ is not allowed");s.key=this.mapKeyConverter(n),s.type=al;continue t}else if(s.map[s.key]=n,s.readCount++,s.readCount===s.size)n=s.map,o.release(s);else{s.key=null,s.type=Mo;continue t}}return n}}readHeadByte(){return this.headByte===ko&&(this.headByte=this.readU8()),this.headByte}complete(){this.headByte=ko}readArraySize(){let t=this.readHeadByte();switch(t){case 220:return this.readU16();case 221:return this.readU32();default:{if(t<160)return t-144;throw new zt(`Unrecognized array type byte: ${bs(t)}`)}}}pushMapState(t){if(t>this.maxMapLength)throw new zt(`Max length exceeded: map length (${t}) > maxMapLengthLength (${this.maxMapLength})`);this.stack.pushMapState(t)}pushArrayState(t){if(t>this.maxArrayLength)throw new zt(`Max length exceeded: array length (${t}) > maxArrayLength (${this.maxArrayLength})`);this.stack.pushArrayState(t)}decodeString(t,n){return!this.rawStrings||this.stateIsMapKey()?this.decodeUtf8String(t,n):this.decodeBinary(t,n)}decodeUtf8String(t,n){var r;if(t>this.maxStrLength)throw new zt(`Max length exceeded: UTF-8 byte length (${t}) > maxStrLength (${this.maxStrLength})`);if(this.bytes.byteLength<this.pos+n+t)throw il;let o=this.pos+n,s;return this.stateIsMapKey()&&((r=this.keyDecoder)!=null&&r.canBeCached(t))?s=this.keyDecoder.decode(this.bytes,o,t):s=nl(this.bytes,o,t),this.pos+=n+t,s}stateIsMapKey(){return this.stack.length>0?this.stack.top().type===Mo:!1}decodeBinary(t,n){if(t>this.maxBinLength)throw new zt(`Max length exceeded: bin length (${t}) > maxBinLength (${this.maxBinLength})`);if(!this.hasRemaining(t+n))throw il;let o=this.pos+n,s=this.bytes.subarray(o,o+t);return this.pos+=n+t,s}decodeExtension(t,n){if(t>this.maxExtLength)throw new zt(`Max length exceeded: ext length (${t}) > maxExtLength (${this.maxExtLength})`);let o=this.view.getInt8(this.pos+n),s=this.decodeBinary(t,n+1);return this.extensionCodec.decode(s,o,this.context)}lookU8(){return this.view.getUint8(this.pos)}lookU16(){return this.view.getUint16(this.pos)}lookU32(){return this.view.getUint32(this.pos)}readU8(){let t=this.view.getUint8(this.pos);return this.pos++,t}readI8(){let t=this.view.getInt8(this.pos);return this.pos++,t}readU16(){let t=this.view.getUint16(this.pos);return this.pos+=2,t}readI16(){let t=this.view.getInt16(this.pos);return this.pos+=2,t}readU32(){let t=this.view.getUint32(this.pos);return this.pos+=4,t}readI32(){let t=this.view.getInt32(this.pos);return this.pos+=4,t}readU64(){let t=sl(this.view,this.pos);return this.pos+=8,t}readI64(){let t=vs(this.view,this.pos);return this.pos+=8,t}readU64AsBigInt(){let t=this.view.getBigUint64(this.pos);return this.pos+=8,t}readI64AsBigInt(){let t=this.view.getBigInt64(this.pos);return this.pos+=8,t}readF32(){let t=this.view.getFloat32(this.pos);return this.pos+=4,t}readF64(){let t=this.view.getFloat64(this.pos);return this.pos+=8,t}};function ri(e,t){return new Ms(t).decode(e)}var ll,ul;(ul=(ll=TextEncoder.prototype).encodeInto)!=null||(ll.encodeInto=function(e,t){let n=new TextEncoder().encode(e);return t.set(n),{read:e.length,written:n.length}});var Bp=1,cl=3e3,jn=1e4,Op=1500,Lp=4e4,Ss=100,Tp=2e3,Wn,So,Eo,qt,me,je,be,ln,un,Hn,Co,pe,nt,Es,ii,fl,ai,dl,cn,Fn,Cs=class{constructor(t,n,o){P(this,nt);P(this,Wn);P(this,So);P(this,Eo);P(this,qt);P(this,me,!1);P(this,je,!1);P(this,be,Ss);P(this,ln,jn);P(this,un,0);P(this,Hn,0);P(this,Co);P(this,pe,new Map);U(this,Wn,t),U(this,So,n),U(this,Eo,o),b(this,nt,Es).call(this);let s=setInterval(()=>v(this,me)&&b(this,nt,cn).call(this,{type:"ping"}),cl),r=()=>{document.hidden||Date.now()-v(this,un)<2*cl||(U(this,be,Ss),v(this,me)?b(this,nt,ai).call(this,Op):v(this,un)&&this.restart())};document.addEventListener("visibilitychange",r),document.addEventListener("resume",r),addEventListener("online",r),U(this,Co,()=>{clearInterval(s),document.removeEventListener("visibilitychange",r),document.removeEventListener("resume",r),removeEventListener("online",r)})}close(){v(this,Co).call(this),this.restart(),clearTimeout(v(this,Hn))}ask(t){let n={...t,id:St()};return v(this,me)&&b(this,nt,cn).call(this,n),new Promise(o=>v(this,pe).set(n.id,{message:n,settle:o}))}askOnce(t){let n={...t,id:St()};return new Promise(o=>{if(!v(this,me))return o(void 0);v(this,pe).set(n.id,{message:n,settle:o,lapse:()=>o(void 0)}),b(this,nt,cn).call(this,n)})}retry(){U(this,be,Ss),U(this,je,!0),this.restart()}restart(){for(let[t,{lapse:n}]of v(this,pe))n&&v(this,pe).delete(t),n==null||n();b(this,nt,ii).call(this),U(this,me,!1),v(this,je)||xc(),v(this,Eo).call(this,!v(this,je)),b(this,nt,Fn).call(this,v(this,be)*(.5+Math.random()/2),()=>b(this,nt,Es).call(this)),U(this,be,Math.min(v(this,be)*2,Tp))}};Wn=new WeakMap,So=new WeakMap,Eo=new WeakMap,qt=new WeakMap,me=new WeakMap,je=new WeakMap,be=new WeakMap,ln=new WeakMap,un=new WeakMap,Hn=new WeakMap,Co=new WeakMap,pe=new WeakMap,nt=new WeakSet,Es=function(t){var s;U(this,je,!1);try{U(this,qt,(s=Np())!=null?s:new WebSocket(vc(v(this,Wn))))}catch(r){return console.warn(r),b(this,nt,Fn).call(this,0,()=>this.restart())}let n=v(this,qt);n.binaryType="arraybuffer";let o=()=>b(this,nt,cn).call(this,{type:"hello",protocol:Bp,password:t});n.readyState===WebSocket.OPEN?o():n.onopen=o,n.onmessage=({data:r})=>{let i=ri(r);(v(this,me)||!b(this,nt,fl).call(this,i,!!t))&&b(this,nt,dl).call(this,i)},n.onclose=()=>this.restart(),b(this,nt,Fn).call(this,v(this,ln),()=>{v(this,un)||U(this,ln,Math.min(v(this,ln)*2,Lp)),this.restart()})},ii=function(){v(this,qt)&&(v(this,qt).onopen=v(this,qt).onmessage=v(this,qt).onclose=null,v(this,qt).close(),U(this,qt,void 0))},fl=function(t,n){let o=t.type==="refused"&&t.code==="password_needed";if(!o&&t.type!=="welcome")return!1;let s=t.type==="welcome"?t.server_id:t.args.server_id,r=I("password");if(s!==Cn)Re()||Dp(),this.restart();else if(o&&r&&!n)b(this,nt,ii).call(this),b(this,nt,Es).call(this,r);else return!1;return!0},ai=function(t){b(this,nt,cn).call(this,{type:"ping"}),b(this,nt,Fn).call(this,t,()=>this.restart())},dl=function(t){var o;U(this,un,Date.now()),U(this,je,!0),U(this,ln,jn),b(this,nt,Fn).call(this,jn,()=>document.hidden?b(this,nt,ai).call(this,jn):this.restart());let n=t.type==="welcome"?[...v(this,pe).values()]:[];t.type==="welcome"&&(U(this,me,!0),U(this,be,Ss)),(t.type==="welcome"||t.type==="address_changed")&&_c(v(this,Wn),t),v(this,So).call(this,t);for(let{message:s}of n)b(this,nt,cn).call(this,s);"id"in t&&t.id&&((o=v(this,pe).get(t.id))==null||o.settle(t),v(this,pe).delete(t.id))},cn=function(t){var n;((n=v(this,qt))==null?void 0:n.readyState)===WebSocket.OPEN&&v(this,qt).send(ei(t,{ignoreUndefined:!0}))},Fn=function(t,n){clearTimeout(v(this,Hn)),U(this,Hn,setTimeout(n,t))};function Dp(){var e;Date.now()-Number((e=I("reloaded","sessionStorage"))!=null?e:0)<jn||(j("reloaded",`${Date.now()}`,"sessionStorage"),location.reload())}function Np(){let e=window,t=e.early;if(e.early=void 0,t&&t.readyState<=WebSocket.OPEN&&performance.now()<jn/2)return t;t==null||t.close()}var Rp=250,ml=15*1024,zp={ask:{type:"join"},withdraw:{type:"admit",agree:!1},head_start:{type:"set_seat"},guide:{type:"set_seat"},outfit:{type:"set_seat"}},ae,Gn,he,qn,dn,mn,Qn,Bo,Oo,T,ci,fn,li,Io,hl,$l,Al,ui,at,Is=class{constructor(t){P(this,T);De(this,"state",{server:null,reconnecting:!1,unreachable:!1,turnedAway:null,password:null,lobbyEdition:0,claimsEdition:0,table:null,noTable:null,pending:!1,notice:null});P(this,ae);P(this,Gn,new Set);P(this,he,null);P(this,qn,new Map);P(this,dn,Promise.resolve());P(this,mn,Promise.resolve());P(this,Qn,!1);P(this,Bo,0);P(this,Oo,0);U(this,ae,new Cs(t,n=>b(this,T,$l).call(this,n),n=>b(this,T,at).call(this,{reconnecting:!0,unreachable:n}))),this.url=t,this.identity=new gs(n=>this.query(n),()=>(this.events.follow(),b(this,T,at).call(this,{lobbyEdition:this.state.lobbyEdition+1})),n=>b(this,T,at).call(this,{notice:n})),this.events=new ps(v(this,ae),()=>{var n;return(n=this.identity.me)==null?void 0:n.token},()=>b(this,T,at).call(this,{}))}subscribe(t){return v(this,Gn).add(t),t(this.state),()=>v(this,Gn).delete(t)}get connected(){return!!this.state.server&&!this.state.reconnecting}now(){return(this.connected?Date.now():v(this,Oo))+v(this,Bo)}query(t){return v(this,ae).ask(t)}async tables(t){let n=await b(this,T,fn).call(this,"codes"in t?{type:"find_tables",...t}:{type:"list_tables",...t});return n.type==="tables"?n:{tables:[],more:!1}}async importRecord(t){for(let n=0;n<t.size;n+=ml){let o=new Uint8Array(await t.slice(n,n+ml).arrayBuffer()),s=await this.query({type:"upload",offset:n,content:o});if(s.type==="refused")return s}return b(this,T,ci).call(this,{type:"import",size:t.size})}async make(t,...n){let o=await b(this,T,ci).call(this,t,n);return typeof o=="string"?o:(b(this,T,at).call(this,{notice:o}),null)}follow(t,n){U(this,he,new hs(t,n)),b(this,T,Io).call(this)}unfollow(){var t;(t=v(this,he))==null||t.stop(),U(this,he,null),b(this,T,at).call(this,{table:null,noTable:null}),v(this,ae).askOnce({type:"unwatch"})}async sitting(t,n){await v(this,dn);let[{me:o},s]=[this.identity,t.trim()];if(!s)return o?{name:o.name,player:o.token}:{name:n};let r=await this.identity.named(s);return o||await b(this,T,Io).call(this),r}playAs(t){return this.identity.choose(t),b(this,T,Io).call(this)}asHost(t){var n;return b(this,T,fn).call(this,pl(t,(n=I("host"))!=null?n:""))}tell(t){return b(this,T,fn).call(this,t)}get token(){var t;return(t=v(this,he))==null?void 0:t.token}may(t,n){let o=this.state.table&&Dn(this.state.table,t,n);if(!o)return;let s=o.as_host&&{token:I("host")};return r=>this.act({type:t,seat:n,...zp[t],...r,...s})}async act(t){let n=v(this,he);if(!n)return!1;await v(this,mn),n.keep();let o={token:n.token,...t,table:n.code};return(await b(this,T,fn).call(this,o)).type==="accepted"}async decide({revision:t},n){if(this.state.pending)return!1;b(this,T,at).call(this,{pending:!0,notice:null});let o=await this.act(n?{type:"play",revision:t,step:n}:{type:"undo",revision:t});return b(this,T,at).call(this,{pending:!1}),o}tryPassword(t){j("password",t),b(this,T,at).call(this,{password:"checking"}),v(this,ae).retry()}dismissNotice(){b(this,T,at).call(this,{notice:null})}};ae=new WeakMap,Gn=new WeakMap,he=new WeakMap,qn=new WeakMap,dn=new WeakMap,mn=new WeakMap,Qn=new WeakMap,Bo=new WeakMap,Oo=new WeakMap,T=new WeakSet,ci=async function(t,n=[]){var a;let o=(a=this.identity.me)==null?void 0:a.token,s=o!=null?o:St(),r=await this.query(pl(t,s));if(r.type==="refused")return r;let i=r.table;o||Tt(i,s),(!o||t.type==="import")&&en(i,!0);for(let c of n)await b(this,T,fn).call(this,{type:"add_bot",table:i,token:s,level:c});return i},fn=async function(t){let n=JSON.stringify(t),o="token"in t&&v(this,qn).get(n)||v(this,ae).ask(t);v(this,qn).set(n,o);let s=await o;return v(this,qn).delete(n),s.type==="refused"&&b(this,T,at).call(this,{notice:s}),s},li=function(){U(this,dn,this.identity.refresh()),v(this,dn).then(()=>this.events.follow(!0)),b(this,T,Io).call(this)},Io=function(){let t=v(this,dn).then(()=>t===v(this,mn)?b(this,T,hl).call(this):v(this,mn));return U(this,mn,t)},hl=async function(){var o;let{players:t}=this.identity.state,n=await((o=v(this,he))==null?void 0:o.watch(v(this,ae),()=>this.state.table,t));n&&b(this,T,at).call(this,{table:null,noTable:n})},$l=function(t){var s;let{table:n,lobbyEdition:o}=this.state;if(U(this,Oo,Date.now()),"time"in t&&U(this,Bo,t.time-Date.now()),this.events.hear(t),t.type==="welcome"){let r={reconnecting:!1,unreachable:!1,turnedAway:null,password:null},i=(n==null?void 0:n.view.clocks)&&{...n.view.clocks,running:void 0},a=n&&{...n,view:{...n.view,clocks:i}};b(this,T,at).call(this,{...r,server:t,table:a,lobbyEdition:o+1}),b(this,T,li).call(this)}else if(t.type==="you_changed")b(this,T,li).call(this);else if(t.type==="server_changed"){let{server:r}=this.state;b(this,T,at).call(this,{server:r&&{...r,name:t.name,offers:t.offers}})}else if(t.type==="address_changed"){let{server:r}=this.state;b(this,T,at).call(this,{server:r&&{...r,url:t.url,named_url:t.named_url}})}else if(t.type==="claims_changed")b(this,T,at).call(this,{claimsEdition:this.state.claimsEdition+1});else if(t.type==="lobby_changed")setTimeout(()=>b(this,T,at).call(this,{lobbyEdition:this.state.lobbyEdition+1}),Rp);else if(t.type==="refused"&&!t.id)t.code==="no_such_table"?b(this,T,at).call(this,{table:null,noTable:t}):this.connected?b(this,T,at).call(this,{notice:t}):b(this,T,Al).call(this,t);else if(t.type==="snapshot"&&t.view.code===((s=v(this,he))==null?void 0:s.code))b(this,T,at).call(this,{table:Kr(t,n),noTable:null}),b(this,T,ui).call(this);else if(n){let r=this.identity.state.players.every(({token:a})=>a!==this.token);t.type==="role"&&t.seats.length>0&&r&&en(n.view.code,!0),t.type==="role"&&I("host")&&!t.host&&(j("host",""),b(this,T,at).call(this,{notice:"link.old_host"}));let i=Gc(n,t);i?i!==n&&b(this,T,at).call(this,{table:i}):v(this,ae).restart(),i&&i.view.chat_edition!==n.view.chat_edition&&b(this,T,ui).call(this)}},Al=function(t){let{turnedAway:n,password:o}=this.state;t.code==="wrong_password"&&j("password","");let s=t.code==="password_needed"&&n&&o!=="checking",r={turnedAway:t,password:o&&"checked"};b(this,T,at).call(this,{unreachable:!1,...s?{}:r})},ui=async function(){if(!v(this,Qn)){U(this,Qn,!0);for(let t;(t=this.state.table&&Pp(this.state.table))&&(await b(this,T,fn).call(this,t)).type!=="refused";);U(this,Qn,!1)}},at=function(t){this.state={...this.state,...t};for(let n of v(this,Gn))n(this.state)};var pl=(e,t)=>Object.assign({},e,{token:t});function Pp(e){let{code:t,step_count:n,chat_count:o=0}=e.view;return e.steps.length<n?{type:"list_steps",table:t,after:e.steps.length}:po(e)<o?{type:"list_chat",table:t,after:po(e)}:null}var gl="#17293b",fi="M-11-11a11 11.5 0 1 1 22 0 11 10 0 1 1-22 0z",yl=[{hood:fi,badge:"M-4 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0"},{hood:"M0-31C5-24 11-18 11-11A11 10 0 1 1-11-11C-11-18-5-24 0-31z",badge:"M0 2l5 9H-5z"},{hood:"M-10-24h20q3 0 3 3v16q0 4-4 4H-9q-4 0-4-4v-16q0-3 3-3z",badge:"M-4 3h8v8h-8z"},{hood:"M-5-21a5.5 5.5 0 1 0-5.5 6A11 10.5 0 1 0 10.5-15a5.5 5.5 0 1 0-5.5-6q-5-2-10 0z",badge:"M0 1.5l5 5.5-5 5.5-5-5.5z"},{hood:"M-11-11-13-29-6-23 0-31 6-23 13-29 11-11A11 10 0 1 1-11-11z",badge:"M0 1l1.7 3.9 4.2.4-3.2 2.8 1 4.1L0 10l-3.7 2.2 1-4.1-3.2-2.8 4.2-.4z"},{hood:fi,behind:"M-8-12q-14-1-12-18 4 9 14 9zM8-12q14-1 12-18-4 9-14 9z",badge:"M-1.8 2h3.6v3.2H5v3.6H1.8V12h-3.6V8.8H-5V5.2h3.2z"},{hood:"M-9-17C-20-33-4-37-2-21h4C4-37 20-33 9-17A11 10.5 0 1 1-9-17z",badge:"M0 12C-9 6-4 0 0 4 4 0 9 6 0 12z"},{hood:fi,over:"M-19-16q2-4 10-5l2-9H7l2 9q8 1 10 5-19-2-38 0z",badge:"M0 12l5-9H-5z"}],di=yl.map((e,t)=>t),mi=[0,1,2,3,4,5],ke=({colour:e,figure:t=e})=>t===e?`explorer-${e}`:`explorer-${e}-${t}`,Kn=({colours:e,figures:t=e},n)=>({colour:e[n],figure:t[n]}),$e=(e,t)=>ke(Kn(e,t)),wl=({colours:e,figures:t},n)=>ke({colour:n,figure:t==null?void 0:t[e.indexOf(n)]}),vl=()=>[yl.map(Up),mi.flatMap(e=>di.map(t=>l`<use
          id=${ke({colour:e,figure:t})}
          class="colour-${e}"
          href="#figure-${t}"
        />`))];function Up({hood:e,badge:t,behind:n,over:o},s){return l`
    <g id="figure-${s}" stroke=${gl} stroke-width="1.6" stroke-linejoin="round">
      <ellipse cy="21" rx="14" ry="3.5" fill=${gl} opacity="0.25" stroke="none" />
      <path d="M-8 14h6v7h-8q0-3 2-3zM8 14H2v7h8q0-3-2-3z" fill="#4a3626" />
      <path d="M-7-4q-8 3-9 14l4 1 1-2-1 7h24l-1-7 1 2 4-1Q15-1 7-4z" fill="currentColor" />
      <rect x="-12.5" y="13.5" width="25" height="4" rx="2" fill="#fff8ea" stroke-width="1.2" />
      <path d=${t} fill="#fff" stroke-width="0.6" />
      ${n&&l`<path d=${n} fill="#fff8ea" />`}
      <path d=${e} fill="currentColor" />
      <circle cy="-11" r="7.8" fill="#fff8ea" stroke="none" />
      <circle cy="-11" r="5.2" fill="#d9a074" stroke="none" />
      <path d="M-2.2-12v1M2.2-12v1" stroke-linecap="round" />
      ${o&&l`<path d=${o} fill="currentColor" />`}
    </g>
  `}var Me="#17293b";function pi(){return l`
    <svg class="art" aria-hidden="true">
      <defs>
        <linearGradient id="ice" x2="0.6" y2="1">
          <stop stop-color="#ffffff" />
          <stop offset="1" stop-color="#cfe9f7" />
        </linearGradient>
        <radialGradient id="deep" cx="0.5" cy="0.42" r="0.75">
          <stop stop-color="#135583" />
          <stop offset="1" stop-color="#082c4c" />
        </radialGradient>
        ${vl()} ${Fp()} ${jp()} ${Wp()} ${Hp()} ${Gp()} ${qp()}
        <g id="rope-due" fill="none" stroke="#ffd9a0" stroke-width="2" stroke-linecap="round">
          <circle cy="-1" r="5.8" />
          <circle cy="-1" r="1.9" />
          <path d="M1 5q2 3 6 2" />
        </g>
        <path id="fish-due" fill="#a5f0f7" d="M-7.5 0Q-2-9 3.5-1.5L7.5-5V5L3.5 1.5Q-2 9-7.5 0z" />
        <g id="floe" stroke=${Me} stroke-width="1.5" stroke-linejoin="round">
          <path d="M-14 0-7-12H7L14 0 7 12H-7z" fill="url(#ice)" />
        </g>
        <g id="card" stroke=${Me} stroke-width="1.5">
          <rect
            x="-11"
            y="-11"
            width="16"
            height="22"
            rx="3"
            fill="#8fc3e4"
            transform="rotate(-12)"
          />
          <rect x="-5" y="-11" width="16" height="22" rx="3" fill="#f4ead2" transform="rotate(8)" />
        </g>
      </defs>
    </svg>
  `}function pt({name:e,label:t}){let n=e.startsWith("explorer")?"-27 -32 54 54":["bear","tent","hut"].includes(e)?"-30 -32 60 60":"-16 -16 32 32";return l`
    <svg class="icon" viewBox=${n} role="img" aria-label=${t} aria-hidden=${!t}>
      <use href="#${e}" />
    </svg>
  `}var J=({of:e,seat:t})=>l`<${pt} name=${$e(e,t)} />`;function Fp(){return l`
    <g id="bear" stroke=${Me} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      <ellipse cx="2" cy="17" rx="24" ry="4" fill=${Me} opacity="0.25" stroke="none" />
      <path d="M-4 4v12h7l1-12M9 4l1 12h7V4" fill="#d9cba6" />
      <circle cx="-14" cy="-13" r="3" fill="#d9cba6" />
      <path
        fill="#fff3d1"
        d="M-29-3l7-5q3-5 9-4l6 1q6-4 13-3 17-2 20 11 1 7-1 11v9h-9q0-3 2-3l-4-7q-9 3-18 0l-2 10h-9q0-3 2-3l-1-12q-6 1-13-1z"
      />
      <circle cx="-28" cy="-2.5" r="1.4" fill=${Me} />
      <path d="M-20-6.5v.3" stroke-width="2.4" />
    </g>
  `}function jp(){let e="M-10-1a10 9 0 1 0 20 0 10 9 0 1 0-20 0M-5.5-1a5.5 4.8 0 1 0 11 0 5.5 4.8 0 1 0-11 0M3 8q4 4 10 3";return l`
    <g id="rope" fill="none" stroke-linecap="round">
      <path d=${e} stroke="#46290f" stroke-width="5.6" />
      <path d=${e} stroke="#dba356" stroke-width="3.2" />
      <path
        d=${e}
        stroke="#8d5a22"
        stroke-width="3.2"
        stroke-dasharray="1 3"
        stroke-linecap="butt"
      />
    </g>
  `}function Wp(){return l`
    <g id="fish" stroke=${Me} stroke-width="1.4" stroke-linejoin="round" transform="rotate(-15)">
      <path d="M6 0l9-7-2 7 2 7zM-4-6l5-4 2 6z" fill="#1b8fa6" />
      <path d="M-15 0Q-5-13 9 0-5 13-15 0z" fill="#4fd0dc" />
      <path d="M-6.5-4q2.5 4 0 8" fill="none" stroke-width="1" />
      <circle cx="-10" cy="-1" r="1.2" fill=${Me} stroke="none" />
    </g>
  `}function Hp(){return l`
    <g id="hut" stroke=${Me} stroke-width="1.6" stroke-linejoin="round">
      <path d="M9-20h6v12H9z" fill="#6b7480" />
      <path d="M-19-2 0-17 19-2v19h-38z" fill="#9c5a3c" />
      <path d="M-19 4h38M-19 10h38" stroke="#6e3a25" stroke-width="1" />
      <path d="M-24 0 0-20 24 0l-3 3L0-13-21 3z" fill="#fff" />
      <path d="M-12 17V3h9v14z" fill="#4a2b1b" />
      <path d="M4 2h9v8H4z" fill="#ffd66b" />
    </g>
  `}function Gp(){return l`
    <g id="tent" stroke=${Me} stroke-width="1.6" stroke-linejoin="round">
      <path d="M0-16v-15l13 4-13 5" fill="#e4472b" />
      <path d="M0-18Q-9 3-25 17h50Q9 3 0-18z" fill="#f5c752" />
      <path d="M0-18Q9 3 25 17H9Q2 2 0-18z" fill="#dd9f2f" />
      <path d="M0-3Q-3 10-8 17H8Q3 10 0-3z" fill="#5a3a1a" />
    </g>
  `}function qp(){return l`
    <g id="crag" stroke-linejoin="round">
      <path d="M-32 22-10-22 3-2l9-11 21 35z" fill="#8095a8" />
      <path d="M-10-22 3-2l9-11 21 35H15L10 2 4 10l3 12H-6l3-16z" fill="#617689" />
      <path d="M-10-22l9 14-5-1-3 6-4-6-6 4zM12-13l7 12-5-2-3 4-5-7z" fill="#fff" />
    </g>
  `}function Ae(e,t,n){let[o,s]=g(null);return _(()=>{let r=!0;return e.query(t).then(i=>r&&s(i)),()=>{r=!1}},[JSON.stringify(t),n]),o}function Gy(e,t,n){let o=Ae(e,t,n),[s,r]=g({first:o,pages:[]}),i=s.first===o?s.pages:[],a=[o,...i].flatMap(m=>(m==null?void 0:m.type)==="games"?m:[]),c=a.flatMap(m=>m.games);async function f(){let m=await e.query({...t,before:c[c.length-1].number});r({first:o,pages:[...i,m]})}let u=a[a.length-1];return{first:a[0],games:c,more:u!=null&&u.more?f:void 0}}function xl(e,t,n){var o;return ut(()=>(e.follow(t,n),()=>e.unfollow()),[]),((o=e.state.table)==null?void 0:o.view.code)===t?e.state.table:null}function Se({label:e,question:t,onConfirm:n,step:o}){let[s,r]=g(!1),i=O(null);if(ut(()=>{var c;return(c=i.current)==null?void 0:c.focus()},[s]),!s)return l`<button data-step=${o} onClick=${()=>r(!0)}>${e}</button>`;let a=()=>(r(!1),n());return l`
    <span class="asking" role="group" aria-label=${t}>
      <span>${t}</span>
      <button ref=${i} onClick=${()=>r(!1)}>${d("common.no")}</button>
      <button class="grave" onClick=${a}>${d("common.yes")}</button>
    </span>
  `}var _l={arrow:"M0 8V-8M-6-2l6-6 6 6",back:"M3-8l-8 8 8 8",next:"M-3-8l8 8-8 8",first:"M7-8l-8 8 8 8M-7-8V8",last:"M-7-8l8 8-8 8M7-8V8",play:"M-5-8 8 0-5 8z",pause:"M-4-8V8M4-8V8",cw:"M7 4A8 8 0 1 1 7-4M8-10v7H1",ccw:"M-7 4A8 8 0 1 0-7-4M-8-10v7h7",undo:"M-4-9l-5 5 5 5M-9-4H3A6 6 0 0 1 3 8h-6",close:"M-7-7 7 7M7-7-7 7",done:"M-8 0l6 6L8-6",menu:"M-8-7H8M-8 0H8M-8 7H8",help:"M-5-4a5 5 0 1 1 7 4.5Q0 1.5 0 4M0 9v.1",eye:"M-10 0Q0-13 10 0 0 13-10 0zM0 0v.1",chat:"M-9-8H9V5H0l-5 5V5h-4z",heart:"M0 9C-15-1-8-13 0-5 8-13 15-1 0 9z",sound:"M-10-3h4l5-5V8l-5-5h-4zM3-3q3 3 0 6M6-7q7 7 0 14",silence:"M-10-3h4l5-5V8l-5-5h-4zM4-3l6 6M10-3 4 3",magnify:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6M-2-5v6",shrink:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6",warning:"M0-10 11 9h-22zM0-2v4M0 5.5v.1",percent:"M7-8-7 8M-8-5a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2 5a3 3 0 1 0 6 0 3 3 0 1 0-6 0",screen:"M-10-8h20V5h-20zM-4 9h8",clock:"M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0M0-5v5l4 2",podium:"M-10 8V0h7v-8h6V3h7v5zM-3 0v8M3 3v5",people:"M-7-4a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M-10 9q0-6 6.5-6T3 9M4-8a4 4 0 0 1 0 8M7 3q3 1 3 6",key:"M-10 4a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M-2 1l10-10M4-5l4 4",bulb:"M-3 5C-3 1-7 0-7-4a7 6.5 0 0 1 14 0C7 0 3 1 3 5zM-2 10h4",book:"M0-6Q-4-9-10-8V7q6-1 10 2 4-3 10-2V-8Q4-9 0-6V9"};function W({name:e,turned:t=0}){return l`
    <svg class="icon line" viewBox="-12 -12 24 24" aria-hidden="true">
      <path d=${_l[e]} transform="rotate(${t})" />
    </svg>
  `}var pn=e=>_l[e];function ct({glyph:e,label:t,...n}){return l`
    <button type="button" class="plain square" aria-label=${t} title=${t} ...${n}>
      <${W} name=${e} />
    </button>
  `}var Qp="button:enabled, a, input:enabled";function ot({title:e,onClose:t,children:n}){let o=O(null),s=()=>{var r,i;return[...(i=(r=o.current)==null?void 0:r.querySelectorAll(Qp))!=null?i:[]]};return ut(()=>{let r=document.activeElement;return s()[0].focus(),()=>r==null?void 0:r.focus()},[]),ut(()=>{function r(i){var f;if(i.key==="Escape"&&t(),i.key!=="Tab")return;let a=i.shiftKey?s().reverse():s();(f=o.current)!=null&&f.contains(document.activeElement)&&document.activeElement!==a[a.length-1]||(i.preventDefault(),a[0].focus())}return addEventListener("keydown",r),()=>removeEventListener("keydown",r)}),l`
    <div class="overlay">
      <div class="backdrop" onClick=${t} />
      <dialog ref=${o} open role="dialog" aria-modal="true" aria-label=${e}>
        <div class="card">
          <header>
            <h2>${e}</h2>
            <${ct} glyph="close" label=${d("common.close")} onClick=${t} />
          </header>
          ${n}
        </div>
      </dialog>
    </div>
  `}function te({onSend:e,children:t,...n}){function o(r){r.key==="Enter"&&(r.isComposing||r.keyCode===229)&&r.preventDefault()}function s(r){r.preventDefault(),e()}return l`<form ...${{...n,onKeyDown:o,onSubmit:s}}>${t}</form>`}var Nt=e=>t=>e(t.currentTarget.value);function At({legend:e,name:t=e,options:n,value:o,onPick:s}){return l`
    <fieldset class="pick">
      <legend>${e}</legend>
      ${n.map(([r,i,a])=>l`
          <label>
            <input
              type="radio"
              name=${t}
              disabled=${a}
              checked=${r===o}
              onChange=${()=>s(r)}
            />
            <span>${i}</span>
          </label>
        `)}
    </fieldset>
  `}function hi(e){let t=O(null);return _(()=>{var n;e&&((n=t.current)==null?void 0:n.focus())},[]),t}function hn({label:e=d("name.label"),name:t,focused:n,onName:o}){return l`
    <label class="field">
      ${e}
      <input
        ref=${hi(n)}
        value=${t}
        onInput=${Nt(o)}
        placeholder=${d("name.default")}
        maxlength="24"
        autocomplete="nickname"
      />
    </label>
  `}var Bs=e=>e.trim()||d("name.default"),We=(e,t)=>e.sitting(t,d("name.default"));function f1(e){_(()=>{e.identity.me||We(e,Dt())},[])}async function Pt(e,t){var s;let n=await We(e,t),o=(n==null?void 0:n.player)!==((s=e.identity.me)==null?void 0:s.token)&&(n==null?void 0:n.player);return o&&await e.playAs(o),n}function ee({label:e,name:t,action:n,primary:o,needed:s=!o,focused:r,onName:i}){let[a,c]=g(t);return l`
    <${te} class="with-button" onSend=${()=>i(a)}>
      <${hn} ...${{label:e,name:a,focused:r}} onName=${c} />
      <button class=${o?"primary":""} disabled=${s&&!a.trim()}>
        ${n}
      </button>
    <//>
  `}function bl({identity:e}){let{name:t,claim:n,outcome:o}=e.state.proof,[s,r]=g(void 0),i=async f=>(r(void 0),r(await e.prove(f))),a=()=>e.giveUp(),c=s?$t(s):o&&d(`return.${o}`);return l`
    <${ot} title=${d("return.title",{name:t})} onClose=${a}>
      <p>${d("return.taken",{name:t})}</p>
      <${$n} label=${d("account.pin")} action=${d("door.enter")} onPin=${i} />
      <p role="status">
        ${c&&l`<span class="caution">${c}</span>`}
        ${n&&!c&&l`${d("return.waiting")} <strong class="code claim">${n}</strong>`}
      </p>
      <div class="actions">
        <button onClick=${()=>i()}>${d("return.ask_host")}</button>
        <button onClick=${a}>${d("return.other")}</button>
      </div>
    <//>
  `}function $n({label:e,action:t,focused:n,onPin:o}){let[s,r]=g("");return l`
    <${te} class="with-button" onSend=${()=>(o(s),r(""))}>
      <label class="field"
        >${e}<input
          ref=${hi(n)}
          type="password"
          inputmode="numeric"
          autocomplete="off"
          maxlength="20"
          value=${s}
          onInput=${Nt(r)}
      /></label>
      <button disabled=${!s}>${t}</button>
    <//>
  `}function kl({client:e,state:t,watching:n}){let{identity:o}=e;return l`
    <div class="doorstep claims" aria-live="polite">
      ${I("host")&&t.server&&l`<${Kp} ...${{client:e,state:t}} />`}
      ${t.table&&!n&&l`<${Yp} key=${t.table.view.code} ...${{client:e,state:t}} />`}
    </div>
    ${o.state.proof&&l`<${bl} identity=${o} />`}
  `}function Kp({client:e,state:{server:t,claimsEdition:n}}){let[o,s]=g(0),r={type:"list_claims",token:I("host")},i=Ae(e,r,`${t==null?void 0:t.time} ${n} ${o}`),[a]=(i==null?void 0:i.type)==="claims"?i.claims:[];if(!a)return null;let c=f=>()=>e.asHost({type:"let_in",code:a.code,agree:f}).then(()=>s(o+1));return l`<div key=${a.code} class="offer">
    <span>${d("host.claim",{...a})}</span>
    <${Se}
      label=${d("host.let_in")}
      question=${d("host.let_in.sure",{...a})}
      onConfirm=${c(!0)}
    />
    <button onClick=${c(!1)}>${d("host.keep_out")}</button>
  </div>`}function Yp({client:e,state:{table:t}}){let[n,o]=g(!1),{players:s,barred:r}=e.identity.state;if(!t||n||t.view.result||t.role.seats.length>0)return null;let i=({number:c})=>t.view.seats.some(({player:f})=>f===c),a=!(s[0]&&i(s[0]))&&s.find(i);return a||r?l`<div class="offer">
    <span>${a?d("who.seat",{name:a.name}):d("who.barred")}</span>
    ${a&&l`<button onClick=${()=>e.playAs(a.token)}>${d("who.i_am",{name:a.name})}</button>`}
    <button onClick=${()=>o(!0)}>${d("who.watch")}</button>
  </div>`:null}var Xp=8e3,Vp=12*36e5;function $i(e,t,n=1/0){var s;_(()=>t?e.events.want(t,n):void 0,[t,n]);let o=t?e.events.followed[t]:void 0;return n>0&&((s=o==null?void 0:o.view)==null?void 0:s.top)===0?void 0:o}function Ml(e,t){var i;let n=$i(e,t.has("tv")?null:I("event"),0),o=n==null?void 0:n.role.table;_(()=>{!o||I("called","sessionStorage")===o||(j("called",o,"sessionStorage"),(fo(t)!==o||t.has("watch"))&&ie(et(o)))},[o]);let s=(i=n==null?void 0:n.view)==null?void 0:i.ended,r=(n==null?void 0:n.refused)||s&&Date.now()-Date.parse(s)>Vp;_(()=>{r&&j("event","")},[r])}function Sl(e){let{code:t="",event:n,result:o}=e!=null?e:{},s=O(!1);e&&!o&&(s.current=!0),_(()=>{let r=I("called","sessionStorage")===t&&I("left","sessionStorage")!==t;if(!o||!n||n!==I("event")||!(r||s.current))return;let i=setTimeout(()=>ie(_t(n)),Xp),a=({target:c})=>{c instanceof Element&&!c.closest(".board")&&clearTimeout(i)};for(let c of["click","input"])addEventListener(c,a);return()=>{r&&j("left",t,"sessionStorage"),clearTimeout(i);for(let c of["click","input"])removeEventListener(c,a)}},[!!o])}var El=(e,t)=>(n,o)=>e.tell({type:n,event:t,...e.events.tokens(t),...o});var Zp={goal:"tent",floe:"floe",explorer:"explorer-0",rope:"rope",fish:"fish",toll:"fish",bear:"bear"};function Cl({rules:e}){let t=n=>d(n==="toll"&&e===1?"help.toll.none":`help.${n}.text`);return l`
    <ul class="help-card">
      ${Object.entries(Zp).map(([n,o])=>l`<li>
            <${pt} name=${o} />
            <p><strong>${d(`help.${n}`)}</strong> ${t(n)}</p>
          </li>`)}
    </ul>
    <p class="quiet keys">${d("help.keys")}</p>
    <div class="actions">
      <a class="button" href="?rules" target="_blank">${d("lobby.rules")}</a>
      <a class="button" href="?tutorial" target="_blank">${d("lobby.tutorial")}</a>
    </div>
  `}function Il(){let e=(n,o)=>l`
    <${At}
      legend=${d(`settings.${n}`)}
      options=${o}
      value=${rt[n]}
      onPick=${s=>uo(n,s)}
    />
  `,t=(n,o)=>e(n,o.map(s=>[s,d(`settings.${n}.${s}`)]));return l`
    ${e("language",Object.entries(Bn).map(([n,o])=>[n,l`<span lang=${n}>${o}</span>`]))}
    <small class="quiet">${d("settings.translation")}</small>
    ${t("theme",["auto","light","dark"])} ${t("sound",["on","off"])}
    ${t("awake",["on","off"])}
  `}function Os(){let[e,t]=Object.entries(Bn).filter(([n])=>n!==rt.language)[0];return l`<button class="plain" lang=${e} onClick=${()=>uo("language",e)}>
    ${t}
  </button>`}function He({atHome:e,rules:t,tools:n,menu:o,children:s}){let[r,i]=g(null),a=()=>i(null);return l`
    <header class="top-bar">
      ${!e&&l`<a
          class="button plain square"
          href="./"
          onClick=${st}
          aria-label=${d("table.lobby")}
          title=${d("table.lobby")}
          ><${W} name="back"
        /></a>`}
      <div class="middle">${s}</div>
      ${n}
      ${!e&&l`<${ct} glyph="help" label=${d("help.title")} onClick=${()=>i("help")} />`}
      <${ct} glyph="menu" label=${d("common.menu")} onClick=${()=>i("menu")} />
      ${r==="help"&&l`<${ot} title=${d("help.title")} onClose=${a}><${Cl} rules=${t} /><//>`}
      ${r==="menu"&&l`<${ot} title=${d("common.menu")} onClose=${a}>
          ${o==null?void 0:o(a)}
          <h3>${d("settings.title")}</h3>
          <${Il} />
        <//>`}
    </header>
  `}function Bl({table:e}){let t=e==null?void 0:e.view.spectators;return l`
    <h1>${d("title")}</h1>
    <span class="code">${e==null?void 0:e.view.code}</span>
    ${!!t&&l`<span class="quiet audience" role="img" aria-label=${d("table.spectators",{count:t})} title=${d("table.spectators",{count:t})}><${W} name="eye" />${t}</span>`}
  `}var Jp=2500,Lo=({role:e})=>e.seats.length>1,Ls=e=>!Lo(e)||e.view.seats.some(({kind:t},n)=>t==="person"&&!e.role.seats.includes(n)),Ol=()=>rt.across.split(`
`).filter(Boolean),Ai=(e="")=>Ol().includes(e);function Ll(e,t){let n=Ol().filter(o=>o!==e);uo("across",(t?[e,...n]:n).slice(0,4).join(`
`))}function Tl(e){var a,c;let{view:t,role:n}=e,o=n.seats.filter(f=>!t.seats[f].out);if(!Lo(e)||!t.game||t.result)return;let{decision:s,turn:r}=t.game,i=(a=o.find(f=>f>=r))!=null?a:o[0];return(c=o.find(f=>f===(s==null?void 0:s.seat)))!=null?c:i}function Dl(e,t){function n(i,a){var f;let c=(f=e.state.table)==null?void 0:f.view;!c||c.result||c.seats[i].language===a||e.query({type:"set_seat",table:c.code,token:e.token,seat:i,language:a})}_(()=>{var i;for(let a of(i=t==null?void 0:t.role.seats)!=null?i:[])t&&Lo(t)&&t.view.seats[a].language||n(a,Ur())},[t==null?void 0:t.role.seats.join()]);let o=t?Tl(t):void 0,s=o!=null?o:t==null?void 0:t.role.seats[0];_(()=>gc(()=>s!==void 0&&n(s,Ur())),[s]);let r=o===void 0||t==null?void 0:t.view.seats[o].language;_(()=>Fr(r),[r]),_(()=>Fr,[])}function Nl({table:e}){var r,i;let{view:t}=e,n=Tl(e),o=n!==void 0&&Ai(t.seats[n].name);if(ut(()=>(document.body.classList.toggle("facing-across",o),()=>document.body.classList.remove("facing-across")),[o]),n===void 0||n!==((i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat))return null;let s=F({"whose-screen":!0,[`colour-${t.colours[n]}`]:!0});return l`<div key=${n} class=${s} aria-hidden="true">
    <${th} ...${{view:t,seat:n}} />
  </div>`}function th({view:e,seat:t}){let[n,o]=g(!0);return _(()=>{let s=setTimeout(()=>o(!1),Jp);return()=>clearTimeout(s)},[]),n&&l`<p>
      <${J} of=${e} seat=${t} />
      <span>${d("seat.over_to",{name:E(e.seats[t])})}</span>
    </p>`}function Rl(e,t,n,o,s,r){var h;let{kind:i,label:a,currents:c={},source:f}=e.hexes[o],u=t.floes[o],m=[...s.map(({kind:p,cost:$={}})=>d(`${r?"seen":"way"}.${p}`,{cost:Qt($)||d("hex.free")})),u?To(e,u):a?z("island",a):d(`hex.${i}`),...t.explorers.flatMap((p,$)=>p.filter(A=>A===o).map(()=>d("hex.explorer",{name:E(n[$])}))),Qt((h=t.items[o])!=null?h:{}),...Object.entries(c).map(([p,$])=>d("hex.current",{side:d(`side.${p}`),count:$})),f?d("hex.source"):""];return`${o}: ${m.filter(Boolean).join(d("list.clause"))}`}function To(e,{id:t,turned:n}){let o=r=>d(`side.${ze[(ze.indexOf(r)+n)%ze.length]}`),s=e.floes[t].map(o);return s.length?d("hex.jagged",{sides:mt(s)}):d("hex.smooth")}function gi(e){let{tolls:t,airlift:n,exposed:o}=e!=null?e:{},s=Object.values(t!=null?t:{}).reduce((r,i)=>r+i,0);return[t&&d("warning.toll",{count:s,places:mt(Object.keys(t))}),n?d("warning.airlift"):o&&d("warning.exposed",{places:mt(o)})].filter(Boolean).join(" ")}function Qt(e){return mt(Object.entries(e).map(([t,n])=>d(`count.${t}`,{count:n})))}var eh=["floe","card","draw","end"],nh=["station","floe","card","place"],oh=24,ge=({kind:e=""})=>!eh.includes(e);function An({options:e},t){if(!e.quick_start)return 0;let n=t.findIndex(({kind:o=""})=>!nh.includes(o));return n<0?t.length:n}function zl(e,t,n){let o=Math.max(n,An(e,t)),s=[];return t.slice(o).forEach((r,i)=>{if(!ge(r))return;let[a,c]=[gn(e,r,o+i+1),s[s.length-1]];(c==null?void 0:c.name)===a?c.deeds=d("step.then",{first:c.deeds,second:Yn(r)}):s.push({name:a,deeds:Yn(r)})}),s.map(r=>d("step.sentence",r)).join(" ")}function Pl(e,{kind:t,at:n,to:o,side:s,spin:r,item:i,cost:a},c){var m;let f=(m=r!=null?r:i)!=null?m:s&&!o?"off":void 0,u=d([e,t,f!=null?f:[]].flat().join("."),{at:n,to:o,...c});return a?d("step.paying",{step:u,cost:Qt(a)}):u}var Yn=e=>Pl("step",e);function Ul(e,t,n){var s;let o=n?To(e,{id:n,turned:(s=t.turned)!=null?s:0}):"";return Pl("advise",t,{floe:o})}function gn({origin:e,seats:t},{seat:n=0},o){return E((e&&o<=e.step_count?e.seats:t)[n])}function Fl(e,{kind:t,who:n}){let o=z("news",t)===t?"":d(`news.${t}`,{name:n&&E(n)});return t==="starts"&&e.votes?`${yi(e)} ${o}`:o}function yi({seats:e,votes:t=[]}){let n=e.flatMap((o,s)=>o.level?[]:`${E(o)} ${t[s]}`);return t.some(Boolean)?d("vote.tally",{votes:mt(n)}):d("vote.none")}function Ts(e){let{result:t,seats:n}=e,{reason:o="",winner:s}=t!=null?t:{};if(o==="unfinished"||o==="closed")return[d(`result.${o}`),""];let r=n.flatMap(u=>u.out?d(`news.${u.out}`,{name:E(u)}):[]),i=o==="last_seat"&&r.join(" ")||z("result",o),a=`${i} ${d("result.by_position")}`;if(s!==void 0)return[d("prompt.won",{name:E(n[s])}),o==="as_it_stood"?a:i];let c=n.filter((u,m)=>{var h;return((h=e.places)==null?void 0:h[m])===1}),f=n.every(u=>u.out||c.includes(u));return!e.places||f&&o==="agreed"?[d("prompt.drawn"),i]:[d("result.first",{count:c.length,names:mt(c.map(E))}),a]}function yn({places:e=[],result:t}){return((t==null?void 0:t.reason)==="closed"?[]:e.map((o,s)=>s)).sort((o,s)=>e[o]-e[s])}function wi(e,t){var i;let n=e.slice(-oh).reverse(),o=(i=n.find(ge))==null?void 0:i.seat,s=({seat:a})=>t===void 0?(a!=null?a:o)!==o:a===t,r=n.findIndex(s);return e.length-(r<0?n.length:r)}function Ds({unrated:e,rated:t=[],seats:n}){if(e)return z("unrated",e);let o=n.filter((s,r)=>s.name&&!t.includes(r));return o.length>0?d("rated.except",{names:mt(o.map(E))}):d("rated.all")}var vi=!1,jl=()=>vi;function Ns({view:{code:e,chat_count:t=0}}){let[n,o]=g(()=>{var r;return Number((r=I(`read.${e}`))!=null?r:0)}),s=()=>t>n&&(j(`read.${e}`,`${t}`),o(t));return[Math.max(t-n,0),s]}function Rs({unread:e,onClick:t}){let n=e?d("chat.unread",{count:e}):d("chat.open");return l`<button
    class=${F({"plain square to-chat":!0,unread:e})}
    aria-label=${n}
    onClick=${t}
  >
    <${W} name="chat" />${e>0&&l`<span class="badge">${e}</span>`}
  </button>`}function zs({client:e,table:{view:t,role:n,chat:o},onSeen:s}){let[r,[i,a]]=[O(null),g(!1)];_(()=>{let A=new IntersectionObserver(y=>a(vi=y[y.length-1].isIntersecting));return r.current&&A.observe(r.current),()=>(A.disconnect(),vi=!1)},[]),_(()=>{i&&s()},[i,t.chat_count]);let c=e.may("mute"),[[f,u],[m,h]]=[g(""),g(Dt)],p=n.seats.length===0&&!e.identity.me;async function $(){if(!f.trim()||p&&!await Pt(e,m))return;u(""),await e.act({type:"say",text:f,name:Bs(Dt())})||u(y=>y||f)}return l`
    <div class="lines chat" role="log" tabindex="0" aria-label=${d("chat.title")}>
      <div>
        ${o.length===0&&l`<p>${d("chat.none")}</p>`}
        ${o.map(({number:A,name:y,text:w,colour:x})=>l`
            <p key=${A}>
              ${x===void 0?l`<${W} name="eye" />`:l`<${pt} name=${wl(t,x)} />`}
              <span><bdi class="speaker">${y}</bdi> <bdi>${w}</bdi></span>
              ${x===void 0&&c&&l`<${ct} glyph="silence" label=${d("chat.mute",{name:y})} onClick=${()=>c({line:A})} />`}
            </p>
          `)}
      </div>
    </div>
    <${te} class="with-button" onSend=${$}>
      ${p&&f&&l`<${hn} name=${m} onName=${h} />`}
      <input
        ref=${r}
        value=${f}
        onInput=${Nt(u)}
        maxlength="500"
        enterkeyhint="send"
        aria-label=${d("chat.say")}
        placeholder=${d("chat.say")}
      />
      <button>${d("chat.send")}</button>
    <//>
  `}var sh=["starts","time","draw_lapsed"],rh=6e3,ih=2;function Wl({table:e}){let[t,n]=g([]);_(()=>{if(!(e!=null&&e.heard))return;let{view:s,role:r,seq:i,heard:a}=e,c=r.seats.map(h=>s.seats[h].name),m=a.news.filter(({kind:h,who:p})=>!c.includes(p==null?void 0:p.name)||sh.includes(h)).map(h=>Fl(s,h)).filter(Boolean).map((h,p)=>({text:h,key:`${i} ${p}`,said:!1}));a.said&&Ls(e)&&!jl()&&m.push({text:d("plain.says",{...a.said}),key:`${i}`,said:!0}),n(h=>[...h,...m].slice(-ih)),setTimeout(()=>n(h=>h.filter(p=>!m.includes(p))),rh)},[e==null?void 0:e.heard]);function o({said:s}){var r;n([]),s&&((r=document.querySelector(".to-chat"))==null||r.click())}return l`<div class="news-flash" aria-live="polite">
    ${t.map(s=>l`<p key=${s.key} onClick=${()=>o(s)}><bdi>${s.text}</bdi></p>`)}
  </div>`}var ah=30;function Ps({clocks:e,seat:t,now:n}){let o=e.running===t,s=Math.max(e.left[t]-(o?Math.max(n()-e.since,0):0),0),[,r]=g({});_(()=>{if(!o)return;let a=setTimeout(()=>r({}),s%1e3||1e3);return()=>clearTimeout(a)});let i=Math.ceil(s/1e3);return l`
    <span role="timer" class=${F({clock:!0,running:o,low:i<=ah})}>
      ${`${Math.floor(i/60)}:${`${i%60}`.padStart(2,"0")}`}
    </span>
  `}var[Gl,xi,Do,ch]=["#17293b","#ffd166","#e4472b","#f3c49b"],Hl=e=>l`
  <circle r="27" fill="#fff8ea" />
  <circle r="20" fill=${ch} stroke-width="1.4" />
  ${e}
`,_i={crown:()=>l`
    <path d="M-22 17-27-14l15 12L0-22 12-2l15-12-5 31z" fill=${xi} />
    <path d="M-22 17h44v6h-44z" fill="#dd9f2f" />
    <circle cy="7" r="4" fill=${Do} stroke-width="1.4" />
  `,cup:()=>l`
    <path
      d="M-15-18h-11q0 18 14 19M15-18h11q0 18-14 19"
      fill="none"
      stroke="#dd9f2f"
      stroke-width="5"
    />
    <path d="M-17-25h34Q18 4 4 9v9h-8V9Q-18 4-17-25z" fill=${xi} />
    <path d="M-14 18h28v8h-28z" fill="#9c5a3c" />
    <path d="M-9-19q0 12 4 18" fill="none" stroke="#fff" />
  `,helicopter:()=>l`
    <path d="M-4 10v9M-18 10v9M-26 19H4" fill="none" stroke="#c9d8e4" stroke-width="3" />
    <path d="M2-6h22l4-9h3V0L2 5z" fill=${Do} />
    <path d="M-28 4q0-15 17-15H-2q8 0 8 11T-4 12h-17q-7 0-7-8z" fill=${Do} />
    <path d="M-25 1q2-8 12-8v8z" fill="#bfe8ff" stroke-width="1.4" />
    <path d="M-9-12v-7" stroke="#c9d8e4" stroke-width="3" />
    <path class="rotor" d="M-31-19h44" stroke="#c9d8e4" stroke-width="3" />
  `,barrier:()=>l`
    <circle r="25" fill=${Do} />
    <path d="M-16-5h32V5h-32z" fill="#fff" stroke="none" />
  `,wave:()=>l`
    <path d="M-28 20Q-26-22 6-22q17 0 21 14-13-7-18 3T28 12v8z" fill="#3fa7e0" />
    <path d="M-14-9Q-8-18 6-17q7 0 11 3" fill="none" stroke="#fff" stroke-width="4" />
  `,paw:()=>l`
    <g fill="#fff3d1">
      <path d="M0-2q9 0 16 14 4 12-7 12-9-3-18 0-11 0-7-12Q-9-2 0-2z" />
      <ellipse cx="-21" cy="-4" rx="6" ry="8" /><ellipse cx="21" cy="-4" rx="6" ry="8" />
      <ellipse cx="-8" cy="-17" rx="6" ry="8.5" /><ellipse cx="8" cy="-17" rx="6" ry="8.5" />
    </g>
  `,camp:()=>l`<use href="#tent" y="6" />`,cheer:()=>l`
    <path d="M0-27 8-9l19 2-14 13 4 19L0 15l-17 10 4-19-14-13 19-2z" fill=${xi} />
    <path d="M-5-2v1M5-2v1M-5 5q5 5 10 0" fill="none" stroke-width="2.6" />
  `,heart:()=>l`
    <path d="M0 25C-40-2-22-36 0-13 22-36 40-2 0 25z" fill=${Do} />
    <path d="M-18-7q1-7 7-7" fill="none" stroke="#fff" stroke-width="3" />
  `,gasp:()=>Hl(l`
      <path d="M-7-5v1M7-5v1" stroke-width="4.5" />
      <path d="M-12-11q3-4 7-3M12-11q-3-4-7-3" fill="none" stroke-width="1.6" />
      <ellipse cy="9" rx="5" ry="6.5" fill="#7a2c20" />
    `),laugh:()=>Hl(l`
      <path d="M-12-4q4-7 8 0M4-4q4-7 8 0" fill="none" stroke-width="2.4" />
      <path d="M-11 3h22a11 11 0 0 1-22 0z" fill="#7a2c20" />
      <path d="M-8 5H8" stroke="#fff" stroke-width="2.6" />
    `),bear:()=>l`
    <g fill="#fff3d1">
      <circle cx="-18" cy="-17" r="8" /><circle cx="18" cy="-17" r="8" />
      <ellipse cy="2" rx="25" ry="23" />
    </g>
    <path d="M-15-9l8 3M15-9 7-6" />
    <path d="M-9-2v1M9-2v1" stroke-width="4" />
    <path d="M-5 5h10l-5 5z" fill=${Gl} />
    <path d="M0 10v4M-8 14q4 4 8 0 4 4 8 0" fill="none" />
  `},ql={win:"cup",camp:"camp",bear:"bear",chase:"bear",chase_over:"bear",threat:"bear",flight:"paw",airlift:"helicopter",ride:"wave",block:"barrier",lead:"crown",missed:"gasp"},Us=({name:e})=>{var t;return l`<g stroke=${Gl} stroke-width="2" stroke-linejoin="round" stroke-linecap="round"
    >${(t=_i[e])==null?void 0:t.call(_i)}</g
  >`},wn=({name:e,label:t})=>l`<svg
    class="icon"
    viewBox="-32 -32 64 64"
    role="img"
    aria-label=${t}
    aria-hidden=${!t}
  >
    <${Us} name=${e} />
  </svg>`;var Ql=2;function Xn({rows:e}){if(e.length===0)return null;let t=[...new Set(e.map(({place:o})=>o))],n=t.map((o,s)=>{let r=e.filter(c=>c.place===o),i=z("place",`${o}`),a=Math.min(Math.ceil(Math.sqrt(r.length)),Ql+1)+(s?0:.4);return l`<li
      class=${F({crowd:r.length>Ql,top:s===0})}
      style=${{"--step":Math.min(s,3),flexGrow:a,order:s===1?-1:0}}
    >
      <strong>${o===1&&t.length>1&&l`<${wn} name="cup" />`}${i}</strong>
      <div>${r.map(lh)}</div>
    </li>`});return l`<ol class="rostrum" aria-label=${d("ending.places")}>
    ${n}
  </ol>`}function Fs(e){return yn(e).map(t=>{var s,r;let{player:n,out:o}=e.seats[t];return{place:(r=(s=e.places)==null?void 0:s[t])!=null?r:0,...Kn(e,t),player:n,name:E(e.seats[t]),note:o&&d(`players.${o}`)}})}function lh({name:e,colour:t,figure:n,note:o,player:s}){let r=l`<bdi>${e}</bdi>`;return l`<span>
    ${t!==void 0&&l`<${pt} name=${ke({colour:t,figure:n})} />`}
    ${s?l`<a class="player-link" href="?player=${s}" onClick=${st}>${r}</a>`:r}
    ${o&&l`<small>${o}</small>`}
  </span>`}var Kl=8,Ww=({played:e},t)=>e[t].final?d("event.final"):d("event.round",{round:t+1});function Hw(e){let{status:t,played:n,rounds:o}=e;return t!=="playing"?d(`event.${t}`):n[n.length-1].final?d("event.final"):d(Vl(e)>0?"event.round_of":"event.after",{round:n.length,total:o})}function Gw({rounds:e,seats:t,final:n,round_seconds:o,start_at:s,status:r}){return[d("event.terms",{rounds:e,seats:t}),o&&d("event.terms.minutes",{minutes:Math.ceil(o/60)}),n&&d("event.terms.final"),s&&r==="open"&&d("event.terms.start_at",{count:s})].filter(Boolean).join(" · ")}var Yl=({pairings:e})=>Object.values(e).filter(({over:t})=>!t);function Xl(e){let t=Yl(e).flatMap(({entrants:n})=>n);return n=>{let{presence:o}=e.entrants[n];return o!=="left"&&t.includes(n)?"playing":o}}var Vl=e=>{var t;return Yl(e).length+((t=e.unlisted_playing)!=null?t:0)},Zl=({order:e,unlisted:t=0})=>e.length+t,Jl=({entrants:e})=>Object.values(e).some(({points:t,final_place:n})=>t||n);function uh({played:e,pairings:t,draft:n,rounds:o}){let s=e[e.length-1];return s!=null&&s.final?t[s.tables[0]].entrants:e.length===o&&n[0]||[]}function qw(e,t){let{entrants:n,played:o,draft:s}=e;if(e.status==="finished")return o.length>0?fh(e):d("event.unplayed");let{entrant:r=-1,table:i}=t!=null?t:{},[a,c,f]=[n[r],uh(e),Vl(e)];if(i)return d("event.your_game");if(a!=null&&a.presence)return z("event.you",a.presence);let u=o.length>0?s.findIndex(m=>m.includes(r)):-1;if(u>=0){let m=s[u].filter(p=>p!==r),h=c.length>0?"event.your_final":"event.your_next";return d(h,{number:u+1,names:No(e,m)})}return c.length>0&&!c.includes(r)?d(a?"event.you.not_in_final":"event.finalists",{names:No(e,c)}):f>0?d("event.still_playing",{count:f}):a?d("event.you.in"):""}function Qw(e){if(!e.tie)return"";let{entrants:t,through:n,by_games:o,by_lot:s}=e.tie;return d(`event.tie.${o&&s?"both":o?"games":"lot"}`,{names:No(e,t),through:No(e,n)})}function fh(e){let t=e.order.filter(s=>e.entrants[s].place===1),n=Object.values(e.entrants).filter(s=>s.final_place===1).length,o=["event.won","event.won.final","event.won.drawn_final"][Math.min(n,2)];return d(o,{names:No(e,t)})}function No({entrants:e},t){let n=mt(t.slice(0,Kl).map(o=>E(e[o])));return t.length>Kl?d("event.and_others",{names:n}):n}var dh=["points","wins","opposition"],tu=4;function tv({view:e,own:t,numbers:n=e.order,tool:o}){let s=Xl(e),r=Jl(e),i=r?dh:[],a=n.map(c=>{let f=e.entrants[c],[{final_place:u},m]=[f,s(c)];return l`<tr
      key=${c}
      class=${F({own:c===t,absent:f.presence})}
    >
      ${r&&l`<td>${f.place}</td>`}
      <th scope="row">
        <bdi>${E(f)}</bdi>
        ${f.bot&&l` <small>${d("players.bot")}</small>`}
        ${u&&l` <small class="finalist">${eu(u)}</small>`}
        ${m&&l` <small class=${m} title=${z("event.is",m)}>${z("event.is",m)}</small>`}
      </th>
      ${i.map(h=>{var p;return l`<td class=${h}>${(p=f[h])!=null?p:0}</td>`})}
      ${o&&l`<td class="tool">${o(c)}</td>`}
    </tr>`});return l`
    <table class="standings">
      <thead>
        <tr>
          ${r&&l`<th scope="col">${d("club.rank")}</th>`}
          <th scope="col" class="entrant">${d("event.entrants",{count:Zl(e)})}</th>
          ${i.map(c=>l`<th scope="col" class=${c}>${d(`event.${c}`)}</th>`)}
          ${o&&l`<td />`}
        </tr>
      </thead>
      <tbody>
        ${a}
      </tbody>
    </table>
  `}function ev({view:{order:e,entrants:t}}){let n=e.map(s=>t[s]),o=[1,2,3].flatMap(s=>{let r=n.filter(a=>a.place===s),i=a=>({place:s,name:a,note:mh(r[0])});return r.length<=tu?r.map(a=>({...i(E(a)),colour:s-1,...a.outfit})):i(d("event.and_others",{names:mt(r.slice(0,tu).map(E))}))});return l`<${Xn} rows=${o} />`}var eu=e=>d("event.in_final",{place:d(`place.${e}`)}),mh=({final_place:e,points:t=0})=>e?eu(e):d("event.scored",{count:t});function nu({client:e,view:{ends_at:t}}){if(t===void 0)return null;let n=e.now(),o={left:[t-n],since:n,running:0};return l`<${Ps} clocks=${o} seat=${0} now=${()=>e.now()} />`}function ou({client:e,table:{code:t,event:n="",last_round:o,result:s}}){var m,h,p;let r=(m=$i(e,n,0))==null?void 0:m.view,i=l`<h1 class="unseen">${(h=r==null?void 0:r.name)!=null?h:d("title")}</h1>`;if(!r)return i;let a=r.played.map(({tables:$})=>$.indexOf(t)+1).find(Boolean),c=r.played.findIndex(({tables:$})=>$.includes(t)),f=(p=r.played[c])!=null&&p.final?d("event.final"):d("event.table",{number:a}),u=l`${f} <${nu} ...${{client:e,view:r}} />`;return l`${i}<a
      class="button plain event-badge"
      href=${_t(n)}
      onClick=${st}
      title=${d("event.standings")}
    >
      <${W} name="podium" /><span class="unseen">${d("event.standings")}</span>
      <span>
        ${s?l`<bdi>${r.name}</bdi>`:o?l`<b class="caution">${d("event.last_round")}</b>`:u}
      </span>
    </a>`}function js({hex:{currents:e={}}}){let t=Object.keys(e).length>1;return Object.entries(e).map(([n,o])=>{let[s,r]=t?[8,Math.min(8,21/o)]:[11,Math.min(12,44/o)],i=ru(o,s,r,t?-(o-1)*r*.5-13:0);return l`<path class="arrows" d=${i} transform="rotate(${kt(n)})" />`})}function su({hex:{currents:e={}}}){let t=n=>Math.sin(kt(n)*Math.PI/180);return Object.entries(e).sort(([n],[o])=>t(n)-t(o)).map(([n,o],s)=>{let r=ru(o,7,Math.min(8,26/o),0);return l`<g transform="translate(${s?26:-26} 0) rotate(${kt(n)})"
        ><path class="casing" d=${r} /><path class="arrows" d=${r}
      /></g>`})}function ru(e,t,n,o){let[s,r]=[o+(e-1)*n/2+t/3,t*.7];return Array.from({length:e},(i,a)=>`M${-t} ${s-a*n}l${t} ${-r}l${t} ${r}`).join("")}var iu=46,ph=3,hh=9;function Rt({board:e,id:t,degrees:n}){let o=e.floes[t],s=it(ze.flatMap(i=>au(i,o.includes(i)))),r={transform:`rotate(${n}deg)`};return l`
    <g transform="translate(0 4)"
      ><polygon class="floe-side turning" points=${s} style=${r}
    /></g>
    <g class="turning" style=${r}>
      <polygon class="floe-top" points=${s} />
      <${$h} ...${{board:e,id:t}} />
    </g>
  `}var $h=({board:e,id:t})=>e.floes[t].map(n=>l`<polyline class="jagged" points=${it(au(n,!0))} />`);function au(e,t){let n=kt(e),o=Ct(mo,n-30,iu),s=t?ph*2:1;return Array.from({length:s+1},(r,i)=>{let a=Ct(o,n+90,iu*i/s);return t&&i%2?Ct(a,n,-hh):a})}function lu({board:e,layout:{game:t,everyone:n,degrees:o},drawings:s}){let i=[...new Set(n.map(({hex:u})=>u))].filter(u=>e.hexes[u].kind==="camp"),a=Object.entries(t.floes).sort(([,u],[,m])=>u.id-m.id),c=u=>a.map(([m,{id:h}])=>l`<g
          key=${h}
          class="adrift"
          data-piece="floe ${h}"
          data-at=${m}
          style=${{transform:ve(R(e,m))}}
          >${u(m,h)}</g
        >`),f=u=>i.map(m=>l`<g
          key=${m}
          data-piece="fire ${m}"
          transform="${Y(R(e,m))} ${Y(Tc)}"
          >${u}</g
        >`);return l`
    <g class="floes"
      >${c((u,m)=>l`<${Rt} board=${e} id=${m} degrees=${o[m]} />`)}</g
    >
    <g>${f(l`<${Ah} />`)}</g>
    <g class="props under" />
    <g>
      ${n.map(({piece:u,seat:m,hex:h,spot:p})=>l`<g
            key=${u}
            class="explorer"
            data-piece=${u}
            data-seat=${m}
            data-at=${h}
            style=${{transform:us(p)}}
            ><circle class="halo" cy="-3" r="25" fill="none" /><use
              class="arriving"
              href="#${s[m]}"
          /></g>`)}
    </g>
    <g>${f(l`<${gh} />`)}</g>
    <g>${c(u=>l`<${cu} ...${{board:e,game:t,hex:u}} named />`)}</g>
    <g>
      ${Object.keys(t.items).filter(u=>!(u in t.floes)).map(u=>l`<g key=${u} transform=${Y(R(e,u))}
              ><${cu} ...${{board:e,game:t,hex:u}} named
            /></g>`)}
    </g>
    <g class="props over" />
  `}function cu({board:e,game:t,hex:n,named:o=!1}){var i;let s=Nc(e,t,n),r=s||n in t.items?su:js;return l`
    <${Ee} items=${(i=t.items[n])!=null?i:{}} crowded=${s} on=${o?n:void 0} />
    ${n in t.floes&&l`<g class="beneath"><${r} hex=${e.hexes[n]} /></g>`}
  `}var Ah=()=>l`<g class="firelight"
    ><ellipse cy="-12" rx="39" ry="26" /><ellipse cy="-5" rx="25" ry="15"
  /></g>`,gh=()=>l`<path class="flame" d="M0 4C-14 4-14-8-8-15q0 5 3 6Q-7-20 2-27q-1 9 6 14C14-6 12 4 0 4z" />
    <path class="flame core" d="M0 3C-7 3-7-4 0-13 2-7 9 1 0 3z" />`;function Ee({items:e,crowded:t=!1,alone:n=!1,on:o}){let{bear:s=0}=e,r=["rope","fish"].filter(a=>e[a]),i=t||s>0;return l`
    ${Array.from({length:s},(a,c)=>{let f=Rc(c,s,t);return l`<use
        key=${c}
        class="bear arriving"
        data-piece=${o&&`bear ${o} ${c}`}
        href="#bear"
        transform="${Y(f)} scale(${f.size})"
      />`})}
    ${r.map((a,c)=>{let[f,u]=[(c-(r.length-1)/2)*29,n?0:i?23:13];return l`
        <g key=${a} class="arriving" transform="translate(${f} ${u})">
          <use
            href="#${a}"
            x=${e[a]===1?0:-7}
            transform="scale(${i||n?.82:.95})"
          />
          ${e[a]!==1&&l`<text class="count" x="12" dy="0.42em">${e[a]}</text>`}
        </g>
      `})}
  `}var uu=[1,2,3];function fu({board:e}){let t=Object.keys(e.hexes).filter(n=>e.hexes[n].currents);return uu.map(n=>{let s=t.filter(r=>Math.min(yh(e,r),uu.length)===n).map(r=>`M${Gt(50,R(e,r))}z`).join("");return l`<path class="lane speed-${n}" d=${s} />`})}function yh({hexes:e},t){var r;let n=e[t],s=[n,...Object.values(e).filter(({x:i})=>i===n.x)].map(({currents:i={}})=>Object.values(i));return((r=s.find(i=>i.length===1))!=null?r:s[0])[0]}var du=[l`<path
    class="hide"
    d="M-7 0q4-8 3-15-14 1-19-14 8 4 14 3 6 0 9 5 3-5 9-5 6 1 14-3Q18-14 4-15q-1 7 4 15z"
  />`,l`<path class="hide walrus" d="M-16 0q0-27 16-27T16 0z" />
    <path class="muzzle" d="M0-14c-11-5-13 9 0 6 13 3 11-11 0-6z" />
    <path class="tusks" d="M-5-7v11M5-7v11" /><path class="eyes" d="M-6-19v.1M6-19v.1M0-14v.1" />`,l`<path class="hide beluga" d="M-22 0q-1-15 13-15Q10-14 23 0z" />
    <path class="eyes" d="M-14-6v.1" /><path class="spout" d="M-7-19q-1-9-8-9M-6-19q1-11 9-10" />`];function mu({board:e}){let{x:t,y:n,width:o,height:s}=bt(e),r=Object.keys(e.hexes).filter(m=>e.hexes[m].currents),i=r.map(m=>R(e,m)),a=Math.max(...i.map(m=>m.y)),c=i.filter(m=>Math.round(2*(a-m.y)/Et)===1),f=Array.from({length:Math.floor(o/4)},(m,h)=>{let p=n+34+12*Math.sin(h/13)+4*Math.sin(h/4.3);return`M${t+h*4} ${p.toFixed(1)}v${-(14+yt("sky",h)*30).toFixed()}`}),u=i.filter((m,h)=>yt(r[h],9)<.45).map(m=>`M${it([{x:m.x+11,y:m.y+Et/2}])}q5 4 9-2 5 6 10 0 4 6 9 2`);return l`<g class="offing">
    <linearGradient id="aurora" x2="0" y2="1">
      <stop stop-color="#b48cff" stop-opacity="0" />
      <stop offset="0.55" stop-color="#4be3a4" stop-opacity="0.22" />
      <stop offset="0.8" stop-color="#7dffd0" stop-opacity="0.4" />
      <stop offset="1" stop-color="#7dffd0" stop-opacity="0.08" />
    </linearGradient>
    <path class="wavelets" d=${u.join("")} />
    <path class="aurora" d=${f.join("")} stroke="url(#aurora)" />
    ${c.slice(0,du.length).map((m,h,p)=>{let $=c[Math.floor(h*c.length/p.length)];return l`<g transform=${Y({x:$.x,y:n+s-12})}>
        <ellipse class="wash" rx="26" ry="5" />${du[h]}
      </g>`})}
  </g>`}var Ws=[51,38,17,38];function Au({board:e}){let t=Object.keys(e.hexes),[n,o]=[t[0],t[t.length-1]].map(i=>t.filter(a=>a[0]===i[0])),s=pu(e,n,1)+pu(e,o,-1),r=[...n,...o];return l`<g class="shores">
    <path class="shallows" d=${s} />
    <path class="breakers" d=${s} transform="translate(0 4)" />
    <path class="shelf" d=${s} transform="translate(0 6)" />
    <path class="snowfield" d=${s} />
    <path class="snowdrifts" d=${r.map(i=>wh(e,i)).join("")} />
    <path class="sledge-track" d=${hu(e,n,1)+hu(e,o,-1)} />
    ${r.map(i=>l`<g transform=${Y(R(e,i))}>${xh(e,i)}</g>`)}
    ${$u(e,n,1)}${$u(e,o,-1)}
  </g>`}function gu({name:e}){let t=(s,r)=>Array.from({length:12},(i,a)=>Ct(mo,a*30,s*((a%2?1:.9)-yt(e,a+s)*r))),n=t(45,.1),o=n.slice(3,10).map(({x:s,y:r})=>`M${it([{x:s,y:r-3}])}v9`);return l`<g class="shores">
    <polygon class="breakers" points=${it(n)} transform="translate(0 3) scale(0.9)" />
    <polygon class="crag-side" points=${it(n)} transform="translate(0 5)" />
    <path class="crevices" d=${o.join("")} />
    <polygon class="crag-top" points=${it(n)} transform="translate(0 -4)" />
    <path class="snowcap" d="M${yu(t(44,.28))}z" transform="translate(-2 -9)" />
    <path class="boulders" d="M-33 19l3-9 8-2 5 10zM-16 27l3-6 6 1 2 6zM19-27l4-9 7 2 3 9z" />
  </g>`}function pu(e,t,n){let[{x:o,y:s},r]=[R(e,t[0]),bt(e)],i=Array.from({length:(t.length+4)*Ws.length},(a,c)=>({x:o+n*(Ws[c%Ws.length]+yt(t[0],c)*9-5),y:s+(c/Ws.length-2)*Et+yt(t[0],-c)*10-5}));return`M${yu(i)}H${n>0?r.x-40:r.x+r.width+40}V${i[0].y}z`}var yu=([e,...t])=>it([e])+t.map((n,o)=>{var r;let s=(r=t[o+1])!=null?r:n;return`Q${it([n,{x:(n.x+s.x)/2,y:(n.y+s.y)/2}])}`}).join("");function wh(e,t){let{x:n,y:o}=R(e,t),s={x:n-34+yt(t,3)*14,y:o+38+yt(t,4)*6};return`M${it([s])}q13-11 27-4 9 4 20 1-11 8-24 4-11-3-23-1z`}var hu=(e,t,n)=>t.filter((o,s)=>{var r;return[o,(r=t[s+1])!=null?r:""].every(i=>vh(e,i))}).map(o=>`M${it([R(e,o)])}m0 25q${n*-14} 18 0 36`).join(""),vh=({hexes:e},t)=>{var n;return["camp","station"].includes((n=e[t])==null?void 0:n.kind)};function xh(e,t){let{kind:n}=e.hexes[t];if(n==="cliff"){let[o,s]=[yt(t,1)<.5?-1:1,e.hexes[t].x>0?7:-7];return l`<g
      transform="translate(${s} 2) scale(${o} ${.95+yt(t,2)*.35})"
    >
      <path class="snowdrifts" d="M-36 18-25-12l8 9L9-36l10 17 5-5 12 42z" /><use href="#crag" />
    </g>`}return l`
    <ellipse class="yard ${n}" cy="8" rx="37" ry="29" />
    ${n==="camp"?l`<use href="#tent" y="-10" /><path class="logs" d="M-11 29l22 7M11 29l-22 7" />`:l`<path class="lamplight" d="M3 9h11l13 22H3z" />
            <path class="smoke" d="M12-31q-5-5 1-8t4-8" /><use href="#hut" y="-8" />`}
  `}function $u(e,t,n){let o=t.flatMap(r=>{let{x:i,y:a}=R(e,r);return[0,1].map(c=>({x:i-n*(56-c*16-yt(r,5+c)*5),y:a+20+c*11+yt(r,7+c)*9}))}),s=r=>o.map(i=>`M${it([i])}${r}`).join("");return l`<path class="spruces" d=${s("l6 11h-3l6 9h-4l6 9h-9v4h-4v-4h-9l6-9h-4l6-9h-3z")} />
    <path class="frosting" d=${s("l4 7-4-1-4 2zm-3 13 4 1-7 4zm-1 9 5 1-10 4z")} />`}function wu({board:e}){let t=Object.entries(e.hexes).flatMap(([n,o])=>Mh(o).slice(0,1).flatMap(([s])=>[-29,29].map(r=>kh(e,n,s,r))));return l`
    <rect ...${bt(e)} fill="url(#deep)" />
    <${fu} board=${e} />
    <path class="flow" d=${t.join("")} />
  `}function vu({board:e}){let t=Object.entries(e.hexes).filter(([,{kind:n}])=>["sea","island"].includes(n));return l`
    <${mu} board=${e} />
    <${Au} board=${e} />
    ${t.map(([n,o])=>l`<g transform=${Y(R(e,n))}>${o.kind==="sea"?_h(o):l`<${gu} name=${n} />`}</g>`)}
    <${bh} board=${e} />
  `}var _h=e=>l`
  <polygon class="water" points=${Gt(50)} />
  ${e.source&&l`<circle class="source" r="33" />`}
  <${js} hex=${e} />
`;function bh({board:e}){let t=bt(e),n=Object.keys(e.hexes),[o,s]=[n[0][0],n[n.length-1][0]];return l`
    <g class="labels">
      ${n.map(r=>{let{x:i,y:a}=R(e,r),[c,f]=[r[0],r.slice(1)],u=c===o||c===s,m=u?d(c===o?"board.west":"board.east"):c;return l`
          ${f==="1"&&l`<text class=${u?`country ${c===o?"west":"east"}`:"column"} x=${c===o?t.x+6:c===s?t.x+t.width-6:i} y=${t.y+6} dy="0.8em">${m}</text>`}
          ${u&&l`<text class="row ${c===o?"west":"east"}" x=${c===o?t.x+2:t.x+t.width-2} y=${a} dy="0.35em">${f}</text>`}
        `})}
    </g>
  `}function kh(e,t,n,o){let s=kt(n),r=Ct(R(e,t),s+90,o+yt(t,o)*8-4),i=Ct(r,s,-Et*(.2+yt(t,o+1)*.4)),a=Ct(r,s+90,7);return`M${it([i])}Q${it([a,Ct(i,s,Et*.8)])}`}function Mh(e){var t;return Object.entries((t=e.currents)!=null?t:{})}var Sh={duration:1500,easing:"steps(20)"},[Eh,Ch]=[14,11.1];function Hs({board:e,game:t,colours:n,figures:o,latest:s,sight:r=bt(e),deciding:i=!1,plain:a=!1,children:c}){let f=Ro(r),u=Wt(()=>l`<${wu} board=${e} />`,[e]),m=Wt(()=>l`<${vu} board=${e} />`,[e,rt.language]),h=n.map((w,x)=>$e({colours:n,figures:o},x)),{picture:p,layout:$}=zc({board:e,game:t,drawings:h,latest:s,deciding:i,plain:a}),A=Wt(()=>l`<${lu} ...${{board:e,layout:$,drawings:h}} />`,[$,n,o]),y=O(null);return _(()=>{var w;!a&&!fs.matches&&((w=y.current)==null||w.animate({strokeDashoffset:[0,-70]},Sh))},[t.turn]),l`
    <svg ref=${y} class="sea" viewBox=${f} aria-hidden="true">${u}</svg>
    <svg ref=${p} viewBox=${f} aria-hidden="true">
      <g class="land">${m}</g>
      <g class="pieces">${A}</g>
      <g class="hints">${c}</g>
    </svg>
  `}var xu=(e,t)=>t?Math.max(Ch*e.width/t/Eh,1):1,Ro=({x:e,y:t,width:n,height:o})=>`${e} ${t} ${n} ${o}`;var vn=(e=>(e[e.Border=-1]="Border",e[e.Data=0]="Data",e[e.Function=1]="Function",e[e.Position=2]="Position",e[e.Timing=3]="Timing",e[e.Alignment=4]="Alignment",e))(vn||{}),Ih=[0,1],bu=[1,0],ku=[2,3],Mu=[3,2],Bh={L:Ih,M:bu,Q:ku,H:Mu},Oh=/^\d*$/,Lh=/^[A-Z0-9 $%*+./:-]*$/,bi="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Ei=1,Ci=40,_u=3,Th=3,Gs=40,Dh=10,Su=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],Eu=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],ki=class{constructor(t,n,o,s){if(this.version=t,this.ecc=n,t<Ei||t>Ci)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=t*4+17;let r=Array.from({length:this.size}).fill(!1);for(let a=0;a<this.size;a++)this.modules.push(r.slice()),this.types.push(r.map(()=>0));this.drawFunctionPatterns();let i=this.addEccAndInterleave(o);if(this.drawCodewords(i),s===-1){let a=1e9;for(let c=0;c<8;c++){this.applyMask(c),this.drawFormatBits(c);let f=this.getPenaltyScore();f<a&&(s=c,a=f),this.applyMask(c)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(t,n){return t>=0&&t<this.size&&n>=0&&n<this.size&&this.modules[n][t]}drawFunctionPatterns(){for(let o=0;o<this.size;o++)this.setFunctionModule(6,o,o%2===0,vn.Timing),this.setFunctionModule(o,6,o%2===0,vn.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let t=this.getAlignmentPatternPositions(),n=t.length;for(let o=0;o<n;o++)for(let s=0;s<n;s++)o===0&&s===0||o===0&&s===n-1||o===n-1&&s===0||this.drawAlignmentPattern(t[o],t[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(t){let n=this.ecc[1]<<3|t,o=n;for(let r=0;r<10;r++)o=o<<1^(o>>>9)*1335;let s=(n<<10|o)^21522;for(let r=0;r<=5;r++)this.setFunctionModule(8,r,Ce(s,r));this.setFunctionModule(8,7,Ce(s,6)),this.setFunctionModule(8,8,Ce(s,7)),this.setFunctionModule(7,8,Ce(s,8));for(let r=9;r<15;r++)this.setFunctionModule(14-r,8,Ce(s,r));for(let r=0;r<8;r++)this.setFunctionModule(this.size-1-r,8,Ce(s,r));for(let r=8;r<15;r++)this.setFunctionModule(8,this.size-15+r,Ce(s,r));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let t=this.version;for(let o=0;o<12;o++)t=t<<1^(t>>>11)*7973;let n=this.version<<12|t;for(let o=0;o<18;o++){let s=Ce(n,o),r=this.size-11+o%3,i=Math.floor(o/3);this.setFunctionModule(r,i,s),this.setFunctionModule(i,r,s)}}drawFinderPattern(t,n){for(let o=-4;o<=4;o++)for(let s=-4;s<=4;s++){let r=Math.max(Math.abs(s),Math.abs(o)),i=t+s,a=n+o;i>=0&&i<this.size&&a>=0&&a<this.size&&this.setFunctionModule(i,a,r!==2&&r!==4,vn.Position)}}drawAlignmentPattern(t,n){for(let o=-2;o<=2;o++)for(let s=-2;s<=2;s++)this.setFunctionModule(t+s,n+o,Math.max(Math.abs(s),Math.abs(o))!==1,vn.Alignment)}setFunctionModule(t,n,o,s=vn.Function){this.modules[n][t]=o,this.types[n][t]=s}addEccAndInterleave(t){let n=this.version,o=this.ecc;if(t.length!==qs(n,o))throw new RangeError("Invalid argument");let s=Eu[o[0]][n],r=Su[o[0]][n],i=Math.floor(Mi(n)/8),a=s-i%s,c=Math.floor(i/s),f=[],u=Hh(r);for(let h=0,p=0;h<s;h++){let $=t.slice(p,p+c-r+(h<a?0:1));p+=$.length;let A=Gh($,u);h<a&&$.push(0),f.push($.concat(A))}let m=[];for(let h=0;h<f[0].length;h++)f.forEach((p,$)=>{(h!==c-r||$>=a)&&m.push(p[h])});return m}drawCodewords(t){if(t.length!==Math.floor(Mi(this.version)/8))throw new RangeError("Invalid argument");let n=0;for(let o=this.size-1;o>=1;o-=2){o===6&&(o=5);for(let s=0;s<this.size;s++)for(let r=0;r<2;r++){let i=o-r,c=(o+1&2)===0?this.size-1-s:s;!this.types[c][i]&&n<t.length*8&&(this.modules[c][i]=Ce(t[n>>>3],7-(n&7)),n++)}}}applyMask(t){if(t<0||t>7)throw new RangeError("Mask value out of range");for(let n=0;n<this.size;n++)for(let o=0;o<this.size;o++){let s;switch(t){case 0:s=(o+n)%2===0;break;case 1:s=n%2===0;break;case 2:s=o%3===0;break;case 3:s=(o+n)%3===0;break;case 4:s=(Math.floor(o/3)+Math.floor(n/2))%2===0;break;case 5:s=o*n%2+o*n%3===0;break;case 6:s=(o*n%2+o*n%3)%2===0;break;case 7:s=((o+n)%2+o*n%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[n][o]&&s&&(this.modules[n][o]=!this.modules[n][o])}}getPenaltyScore(){let t=0;for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let f=0;f<this.size;f++)this.modules[r][f]===i?(a++,a===5?t+=_u:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*Gs),i=this.modules[r][f],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*Gs}for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let f=0;f<this.size;f++)this.modules[f][r]===i?(a++,a===5?t+=_u:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*Gs),i=this.modules[f][r],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*Gs}for(let r=0;r<this.size-1;r++)for(let i=0;i<this.size-1;i++){let a=this.modules[r][i];a===this.modules[r][i+1]&&a===this.modules[r+1][i]&&a===this.modules[r+1][i+1]&&(t+=Th)}let n=0;for(let r of this.modules)n=r.reduce((i,a)=>i+(a?1:0),n);let o=this.size*this.size,s=Math.ceil(Math.abs(n*20-o*10)/o)-1;return t+=s*Dh,t}getAlignmentPatternPositions(){if(this.version===1)return[];{let t=Math.floor(this.version/7)+2,n=this.version===32?26:Math.ceil((this.version*4+4)/(t*2-2))*2,o=[6];for(let s=this.size-7;o.length<t;s-=n)o.splice(1,0,s);return o}}finderPenaltyCountPatterns(t){let n=t[1],o=n>0&&t[2]===n&&t[3]===n*3&&t[4]===n&&t[5]===n;return(o&&t[0]>=n*4&&t[6]>=n?1:0)+(o&&t[6]>=n*4&&t[0]>=n?1:0)}finderPenaltyTerminateAndCount(t,n,o){return t&&(this.finderPenaltyAddHistory(n,o),n=0),n+=this.size,this.finderPenaltyAddHistory(n,o),this.finderPenaltyCountPatterns(o)}finderPenaltyAddHistory(t,n){n[0]===0&&(t+=this.size),n.pop(),n.unshift(t)}};function Ie(e,t,n){if(t<0||t>31||e>>>t)throw new RangeError("Value out of range");for(let o=t-1;o>=0;o--)n.push(e>>>o&1)}function Ce(e,t){return(e>>>t&1)!==0}var zo=class{constructor(t,n,o){if(this.mode=t,this.numChars=n,this.bitData=o,n<0)throw new RangeError("Invalid argument");this.bitData=o.slice()}getData(){return this.bitData.slice()}},Nh=[1,10,12,14],Rh=[2,9,11,13],zh=[4,8,16,16];function Cu(e,t){return e[Math.floor((t+7)/17)+1]}function Iu(e){let t=[];for(let n of e)Ie(n,8,t);return new zo(zh,e.length,t)}function Ph(e){if(!Bu(e))throw new RangeError("String contains non-numeric characters");let t=[];for(let n=0;n<e.length;){let o=Math.min(e.length-n,3);Ie(Number.parseInt(e.substring(n,n+o),10),o*3+1,t),n+=o}return new zo(Nh,e.length,t)}function Uh(e){if(!Ou(e))throw new RangeError("String contains unencodable characters in alphanumeric mode");let t=[],n;for(n=0;n+2<=e.length;n+=2){let o=bi.indexOf(e.charAt(n))*45;o+=bi.indexOf(e.charAt(n+1)),Ie(o,11,t)}return n<e.length&&Ie(bi.indexOf(e.charAt(n)),6,t),new zo(Rh,e.length,t)}function Fh(e){return e===""?[]:Bu(e)?[Ph(e)]:Ou(e)?[Uh(e)]:[Iu(Wh(e))]}function Bu(e){return Oh.test(e)}function Ou(e){return Lh.test(e)}function jh(e,t){let n=0;for(let o of e){let s=Cu(o.mode,t);if(o.numChars>=1<<s)return Number.POSITIVE_INFINITY;n+=4+s+o.bitData.length}return n}function Wh(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)!=="%"?t.push(e.charCodeAt(n)):(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2);return t}function Mi(e){if(e<Ei||e>Ci)throw new RangeError("Version number out of range");let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function qs(e,t){return Math.floor(Mi(e)/8)-Su[t[0]][e]*Eu[t[0]][e]}function Hh(e){if(e<1||e>255)throw new RangeError("Degree out of range");let t=[];for(let o=0;o<e-1;o++)t.push(0);t.push(1);let n=1;for(let o=0;o<e;o++){for(let s=0;s<t.length;s++)t[s]=Si(t[s],n),s+1<t.length&&(t[s]^=t[s+1]);n=Si(n,2)}return t}function Gh(e,t){let n=t.map(o=>0);for(let o of e){let s=o^n.shift();n.push(0),t.forEach((r,i)=>n[i]^=Si(r,s))}return n}function Si(e,t){if(e>>>8||t>>>8)throw new RangeError("Byte out of range");let n=0;for(let o=7;o>=0;o--)n=n<<1^(n>>>7)*285,n^=(t>>>o&1)*e;return n}function qh(e,t,n=1,o=40,s=-1,r=!0){if(!(Ei<=n&&n<=o&&o<=Ci)||s<-1||s>7)throw new RangeError("Invalid value");let i,a;for(i=n;;i++){let m=qs(i,t)*8,h=jh(e,i);if(h<=m){a=h;break}if(i>=o)throw new RangeError("Data too long")}for(let m of[bu,ku,Mu])r&&a<=qs(i,m)*8&&(t=m);let c=[];for(let m of e){Ie(m.mode[0],4,c),Ie(m.numChars,Cu(m.mode,i),c);for(let h of m.getData())c.push(h)}let f=qs(i,t)*8;Ie(0,Math.min(4,f-c.length),c),Ie(0,(8-c.length%8)%8,c);for(let m=236;c.length<f;m^=253)Ie(m,8,c);let u=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((m,h)=>u[h>>>3]|=m<<7-(h&7)),new ki(i,t,u,s)}function Lu(e,t){var m;let{ecc:n="L",boostEcc:o=!1,minVersion:s=1,maxVersion:r=40,maskPattern:i=-1,border:a=1}=t||{},c=typeof e=="string"?Fh(e):Array.isArray(e)?[Iu(e)]:void 0;if(!c)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let f=qh(c,Bh[n],s,r,i,o),u=Qh({version:f.version,maskPattern:f.mask,size:f.size,data:f.modules,types:f.types},a);return t!=null&&t.invert&&(u.data=u.data.map(h=>h.map(p=>!p))),(m=t==null?void 0:t.onEncoded)==null||m.call(t,u),u}function Qh(e,t=1){if(!t)return e;let{size:n}=e,o=n+t*2;e.size=o,e.data.forEach(r=>{for(let i=0;i<t;i++)r.unshift(!1),r.push(!1)});for(let r=0;r<t;r++)e.data.unshift(Array.from({length:o},i=>!1)),e.data.push(Array.from({length:o},i=>!1));let s=vn.Border;e.types.forEach(r=>{for(let i=0;i<t;i++)r.unshift(s),r.push(s)});for(let r=0;r<t;r++)e.types.unshift(Array.from({length:o},i=>s)),e.types.push(Array.from({length:o},i=>s));return e}var Ii=e=>/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(e).hostname),Bi=()=>l`<p>${d("reach.alone")}</p>`;function xn({label:e,link:t}){return l`<div class="invitation">
    <${Ii(t)?Bi:Li} link=${t} /><${Oi} ...${{label:e,link:t}} />
  </div>`}function Oi({label:e,link:t}){let n=O(null),[o,s]=g(!1);function r(){var i;(i=n.current)==null||i.select(),s(document.execCommand("copy"))}return l`
    <div class="with-button">
      <label class="field">${e}<input ref=${n} readonly value=${t} /></label>
      <button onClick=${r}>${d(o?"common.copied":"common.copy")}</button>
    </div>
  `}function Li({link:e}){let{size:t,data:n}=Wt(()=>Lu(e,{ecc:"M",border:3}),[e]),o=n.flatMap((s,r)=>s.map((i,a)=>i?`M${a} ${r}h1v1h-1z`:""));return l`
    <svg class="qr" viewBox="0 0 ${t} ${t}" role="img" aria-label=${d("common.qr")}>
      <rect width=${t} height=${t} rx="1.5" />
      <path d=${o.join("")} />
    </svg>
  `}var Kh=45e3,Yh=3e3,Tu=e=>e.replace(/^http:\/\/|\/$/g,""),Du=()=>I("host")||void 0;function Nu({server:e}){if(!(e!=null&&e.named_url))return null;let t=d("reach.or",{address:Tu(e.named_url)});return l`<span class="quiet lasting-address">${t}</span>`}function Ru({client:e}){let t=Pu(e,Kh),[n,o]=g(!1);if(!t||t.reached&&!n)return null;let s=t.listens_here_only?["alone"]:["same_wifi",`firewall.${t.system}`,"apart"];return l`
    <div class="nobody-yet">
      <p role="status">${d(t.reached?"reach.reached":"reach.nobody")}</p>
      <button onClick=${()=>o(!0)}>${d("reach.why")}</button>
    </div>
    ${n&&l`<${ot} title=${d("reach.title")} onClose=${()=>o(!1)}>
        ${t.reached&&l`<p class="reached">${d("reach.reached")}</p>`}
        <ol class="causes">
          ${s.map(r=>l`<li>${d(`reach.${r}`,{port:t.port})}</li>`)}
        </ol>
        <${zu} ...${{client:e,report:t}} />
      <//>`}
  `}function ix({client:e}){let t=Pu(e,0);return t&&l`<${zu} ...${{client:e,report:t}} />`}function zu({client:e,report:{networks:t}}){var n;return t.length<2?null:l`<div class="networks">
    <${At}
      legend=${d("reach.networks")}
      options=${t.map(({url:o,adapter:s})=>[o,l`<b>${Tu(o)}</b> <bdi>${s}</bdi>`])}
      value=${(n=e.state.server)==null?void 0:n.url}
      onPick=${o=>e.tell({type:"share_address",url:o,token:Du()})}
    />
  </div>`}function Pu(e,t){let[n,o]=g(null);return _(()=>{let[s,r]=[setTimeout(i,t),!0];async function i(){var f;let a=Du();if(!a&&!((f=e.state.server)!=null&&f.local))return;let c=await e.query({type:"check_reach",token:a});!r||c.type!=="reachability"||(o(c),s=setTimeout(i,Yh))}return()=>(r=!1,clearTimeout(s))},[e]),n}var Po=(e,t={year:"numeric",month:"short",day:"numeric"})=>new Date(e).toLocaleString(rt.language,t),Xh=({name:e,level:t})=>t?d("club.bot",{level:z("level",t)}):e,px=({player:e})=>l`<a class="player-link" href="?player=${e.number}" onClick=${st}
    ><bdi>${Xh(e)}</bdi></a
  >`,Uu=({player:{rating:e,provisional:t}})=>l`<span class="rating"
    >${e}${t&&l`<span role="img" aria-label=${d("club.provisional")} title=${d("club.provisional")}>?</span>`}</span
  >`;function hx({games:e,more:t,before:n}){return e.length===0?l`<p class="quiet">${d("club.no_games")}</p>`:l`
    <ul class="games">
      ${e.map(o=>l`<li key=${o.code}>${n==null?void 0:n(o)}<${Vh} game=${o} /></li>`)}
    </ul>
    ${t&&l`<button class="plain" onClick=${t}>${d("lobby.more")}</button>`}
  `}function Vh({game:{code:e,time:t,board:n,kind:o,seats:s,result:r,event:i,event_name:a}}){let c=Po(t,{year:"numeric",month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),f=s.some(({rating:$})=>$!==void 0),u=(r==null?void 0:r.reason)==="agreed"&&s.filter(({place:$})=>$===1).length>1,m=(r==null?void 0:r.reason)!=="closed"&&!(u&&s.every(({place:$})=>$===1)),h=[u?d("club.drawn"):(r==null?void 0:r.reason)==="closed"&&d("club.closed"),z("board.name",n),o==="people"?f&&d("club.rated"):z("club.kind",o)],p=[...s].sort(($,A)=>{var y,w;return((y=$.place)!=null?y:9)-((w=A.place)!=null?w:9)});return l`
    <a href=${et(e)} onClick=${st}>
      <span class="names">
        ${p.map($=>l`<span class=${F({winner:m&&$.place===1})}
              ><${pt}
                name=${ke($)}
              />${m&&$.place&&l`<small>${d(`place.${$.place}`)}</small> `}<bdi
                >${E($)}</bdi
              ></span
            >`)}
      </span>
      <small class="quiet"
        ><time datetime=${t}>${c}</time
        >${[...h,e].map($=>$&&` · ${$}`)}</small
      >
    </a>
    ${i&&l`<a class="at-event" href=${_t(i)} onClick=${st}>${d("club.at_event")} <bdi>${a}</bdi></a>`}
  `}function Qs({client:e}){let[t,n]=g(!1),{me:o}=e.identity;return _(()=>{o&&e.identity.refresh()},[]),o?l`
    <button type="button" class="me" aria-haspopup="dialog" onClick=${()=>n(!0)}>
      <span class="quiet">${d("who.you")}</span> <bdi>${o.name}</bdi>
    </button>
    ${t&&l`<${Ti} client=${e} close=${()=>n(!1)} />`}
  `:null}function Ti({client:e,close:t,newcomer:n=!1,onChosen:o}){let[s,r]=g(n),{me:i,state:a}=e.identity,c=[...a.players].sort((u,m)=>u.number-m.number),f=u=>(t(),Pt(e,u).then(m=>m&&(o==null?void 0:o())));return l`
    <${ot} title=${d("who.title")} onClose=${t}>
      <div class="who">
        ${c.map(u=>l`<button
              type="button"
              key=${u.number}
              aria-pressed=${u===i}
              onClick=${()=>f(u.name)}
            >
              <${Zh} player=${u} />
            </button>`)}
        ${s?l`<${ee} focused name="" action=${d("who.play")} onName=${f} />`:l`<button type="button" onClick=${()=>r(!0)}>${d("who.else")}</button>`}
      </div>
      ${i&&l`<a class="player-link" href="?player=${i.number}" onClick=${st}>${d("who.page",{name:i.name})}</a>`}
    <//>
  `}var Zh=({player:e})=>l`<bdi>${e.name}</bdi> ${e.games>0&&l`<${Uu} player=${e} />`}`;var Fu=e=>{var t,n;return`length.${(n=(t=e.identity.me)==null?void 0:t.number)!=null?n:"guest"}`},ju=e=>I(Fu(e));async function Di(e,{view:t,role:n},o){var i,a,c;let s=await((i=e.may("set_options"))==null?void 0:i({options:o})),r=(a=t.lengths)==null?void 0:a.find(({board:f})=>f===o.board);return s&&o.board&&n.owner&&j(Fu(e),(c=r==null?void 0:r.board)!=null?c:""),s}function Wu({client:e,table:t}){let{lengths:n=[],options:o}=t.view;return n.length>0&&l`<${At}
      legend=${d("length.legend")}
      options=${n.map(({name:s,board:r,minutes:i})=>[r,l`<b>${z("length",s)}</b>
          <small>${d("length.minutes",{minutes:i})}</small>`,!e.may("set_options")])}
      value=${o.board}
      onPick=${s=>Di(e,t,{board:s})}
    />`}var Jh=Gt(46),t$={floes:{1:[],2:["SW"],3:["N","NE"]}},e$=(e,t)=>Y({x:58+e*50*1.5,y:66+t*Et}),Ks=e=>l`<${Rt} board=${t$} id=${e} degrees=${0} />`,Ge=(e,t,n,o)=>l`<use href="#${e}" transform="translate(${t} ${n}) scale(${o})" />`,Ys=(e,t,n,o)=>l`
  <g class="pointer">
    <path d=${e} />
    <path d="M16-13 0 0l16 13" transform="translate(${t} ${n}) rotate(${o})" />
  </g>
`,Hu=(e,t,n)=>l`
  <g class="toll" transform="translate(${t} ${n})">
    <rect x="-42" y="-25" width="84" height="50" rx="25" /><path d="M-30 0h13" />
    ${Ge(e,11,0,1.5)}
  </g>
`,n$={goal:()=>l`
    <path class="shore" d="M0 0h104l18 37-18 37 18 36-18 37 18 37-18 36H0z" />
    <path class="shore" d="M340 0h-58l-18 37 18 37-18 36 18 37-18 37 18 36h58z" />
    ${[44,114,184].map(e=>Ge("tent",36,e,1.2))} ${Ge("hut",308,112,1.1)}
    ${Ge("explorer-0",80,44,1.25)} ${Ge("explorer-0",80,184,1.25)}
    <g transform="translate(216 114) scale(0.9)">${Ks(1)}${Ge("explorer-0",0,0,1.45)}</g>
    ${Ys("M166 114H84",82,114,0)}
  `,floe:()=>l`
    <polygon class="berth" points=${Jh} transform="translate(104 62)" />
    <g transform="translate(104 62)"
      ><path class="chevrons" d="M-15 2 0-12 15 2M-15 20 0 6l15 14"
    /></g>
    <g transform="translate(104 160)">
      <g class="drifting">${Ks(1)}${Ge("explorer-0",0,0,1.4)}</g>
    </g>
    ${Ys("M32 160V66",32,62,90)}
    <g transform="translate(244 122)"><g class="rotating">${Ks(3)}</g></g>
    ${Ys("M206 60A73 73 0 0 1 304 80",307,84,235)}
  `,explorer:()=>l`
    ${[[0,.5,1],[2,.5,1],[3,0,2]].map(([e,t,n])=>l`<g transform=${e$(e,t+.05)}>${Ks(n)}</g>`)}
    ${Ys("M262 84 208 114Q133 60 62 112",58,115,-35)} ${Ge("explorer-0",286,66,1.4)}
    ${Hu("rope",272,168)} ${Hu("fish",133,44)}
  `};function Gu(){return l`
    <ol class="primer" aria-label=${d("primer.title")}>
      ${Object.entries(n$).map(([e,t])=>l`
          <li>
            <svg viewBox="0 0 340 220" aria-hidden="true">
              <rect width="340" height="220" fill="url(#deep)" />
              ${t()}
            </svg>
            <p>
              <strong>${d(`primer.${e}`)}</strong> <span>${d(`primer.${e}.text`)}</span>
            </p>
          </li>
        `)}
    </ol>
  `}function o$(e){let{head_start:t=0,head_start_offer:n}=e;if(n===void 0)return"";let o=n>t?t?"more":"give":n?"less":"take";return d(`even.${o}`,{name:E(e)})}var s$=(e,t,n)=>l`<div class="offer even" key=${e}>
    <span>${e}</span><button onClick=${n}>${d(t)}</button>
  </div>`;function qu({client:e,table:{view:t}}){let n=t.seats.flatMap((s,r)=>{let i=s.head_start_offer!==void 0&&e.may("head_start",r);return i?{text:o$(s),accept:()=>i({head_start:s.head_start_offer})}:[]}),o=()=>n.forEach(({accept:s})=>s());return n.length>0&&s$(n.map(({text:s})=>s).join(" "),"common.yes",o)}var lt=(e,t,n)=>t&&l`<button key=${e} onClick=${()=>t(n)}>${d(e)}</button>`,Ut=(e,t)=>t&&l`<${Se}
    key=${e}
    label=${d(e)}
    question=${d(`${e}.sure`)}
    onConfirm=${()=>t()}
  />`;var r$=24;function Qu({client:e,among:t}){let[n,o]=g(!1),s=()=>o(!1);return l`
    <button class="plain" onClick=${()=>o(!0)}>
      ${d(t?"return.seat":"return.before")}
    </button>
    ${n&&l`<${ot} title=${d("return.pick")} onClose=${s}><${i$} ...${{client:e,among:t,close:s}} /><//>`}
  `}function i$({client:e,among:t,close:n}){let[o,s]=g(""),r=Ae(e,{type:"list_players"}),i=((r==null?void 0:r.type)==="players"?r.players:[]).filter(({level:c,number:f})=>{var u;return!c&&((u=t==null?void 0:t.includes(f))!=null?u:!0)}).map(({name:c})=>c).filter(c=>c.toLowerCase().includes(o.trim().toLowerCase())).sort((c,f)=>c.localeCompare(f)),a=c=>()=>(n(),Pt(e,c));return l`
    ${!t&&l`<${hn} name=${o} onName=${s} />`}
    <div class="actions">
      ${i.slice(0,r$).map(c=>l`<button key=${c} onClick=${a(c)}><bdi>${c}</bdi></button>`)}
    </div>
    <p class="quiet" role="status">${r&&i.length===0&&d("return.nobody")}</p>
  `}function Xs(e){return[a$,c$,l$,u$,f$,d$,p$,m$].map(t=>t(e))}var qe=(e,...t)=>l`<div class="offer"><span>${e}</span>${t}</div>`;function a$({client:e,table:{view:t,role:n}}){let o=t.seats.filter(i=>i.offers_draw);if(o.length===0)return null;let s=n.seats.some(i=>t.seats[i].offers_draw),r=e.may("offer_draw");return qe(d(o.length>1?"offer.draw.agreed":"offer.draw",{names:mt(o.map(E))}),!s&&Ut("offer.accept",r),lt(s?"offer.withdraw":"offer.decline",r,{agree:!1}))}function c$({client:e,table:{view:t}}){var o;let n=lt("menu.resume",e.may("pause"),{paused:!1});return((o=t.clocks)==null?void 0:o.paused)&&qe(d("offer.paused"),n)}function l$({client:e,table:{view:t}}){var r,i,a;let n=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1,o=e.may("lend",n);if(!o)return null;let s=t.clocks&&t.seats[n].awaited?"offer.awaited":"offer.away";return qe(d(s,{name:E(t.seats[n])}),lt("menu.lend",o))}function u$({client:e,table:{view:t}}){return t.seats.map((n,o)=>{let[s,r]=[e.may("admit",o),e.may("withdraw",o)];if(r)return qe(d("notice.asking"),lt("offer.withdraw",r));let i=d("offer.asked",{name:n.asked_by,bot:E(n)}),a=[Ut("offer.admit",s),lt("offer.decline",s,{agree:!1})];return s&&qe(i,a)})}function f$({table:{role:e}}){return e.notice&&e.notice!=="asking"&&qe(z("notice",e.notice))}function d$({table:{view:e,steps:t}}){return e.votes&&t.filter(({kind:o})=>o==="end").length<e.seats.length&&qe(yi(e))}function m$({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.flatMap(({player:i})=>i!=null?i:[]);return!(o||e.identity.me||n.seats.length>0||t.result)&&t.game&&s.length>0&&l`<${Qu} key="back" ...${{client:e,among:s}} />`}function p$({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.findIndex(({level:i},a)=>{var c;return i&&((c=e.may("join",a))!=null?c:e.may("ask",a))}),r=t.seats.some(({kind:i})=>i==="empty");return o||n.seats.length>0||n.notice==="asking"||r||s<0?null:qe(d("offer.bot_seat",{name:E(t.seats[s])}),l`<${Ni} ...${{client:e,seat:s}} />`)}function Ni({client:e,seat:t}){var u;let[n,o]=g(!1),s=e.may("join",t),[r,i]=s?[s,"menu.take_seat"]:[e.may("ask",t),"menu.ask_seat"],a=!!((u=e.state.table)!=null&&u.role.seats.length);async function c(m){let h=await We(e,m);h&&(r==null||r(h))}let f=()=>e.identity.me&&!a?c(""):o(!0);return!r||!n?lt(i,r&&f):l`<${ee} name=${a?"":Dt()} action=${d(i)} onName=${c} />`}var h$=Gt(48);function Ri(e,t){let[n,o]=g(()=>new Map);return _(()=>{var s,r;for(let i of(r=(s=t.offers.find(({name:a})=>a==="board"))==null?void 0:s.values)!=null?r:[])e.query({type:"show_board",board:i}).then(a=>{a.type==="board"&&o(c=>new Map(c).set(i,a))})},[t]),n}function Ku({title:e,board:t}){return l`
    <span class="board-choice">
      <svg viewBox=${t&&Ro(bt(t))} aria-hidden="true">
        ${t&&$$(t)}
      </svg>
      <bdi>${z("board.name",e)}</bdi>${" "}
      <small>${t&&d("board.size",A$(t))}</small>
    </span>
  `}function $$(e){return Object.entries(e.hexes).map(([t,{kind:n,currents:o={}}])=>{let s=Object.keys(o);return l`
      <g class="small-${n}" transform=${Y(R(e,t))}>
        <polygon points=${h$} />
        ${s.length>1&&s.map(r=>l`<path d="M0 0v-34" transform="rotate(${kt(r)})" />`)}
      </g>
    `})}function A$(e){let t=Object.values(e.hexes).map(({x:o})=>o),n=new Set(t).size;return{columns:n,rows:t.length/n}}var g$=[2,3,4];function Yu(e,t,n){var $,A;let[[o,s],[r,i]]=[g({}),g(n.seats)],a=t.offers.filter(({name:y})=>y!==n.without),c=zi(a,o),f=Ri(e,t),u=(A=($=f.get(`${c.board}`))==null?void 0:$.most_seats)!=null?A:1/0,m=Math.min(r,u),h=y=>l`<${At}
      legend=${y}
      options=${g$.filter(w=>w<=u).map(w=>[w,w])}
      value=${m}
      onPick=${i}
    />`,p=Vu(a,f,c,y=>s({...o,...y}));return{seats:m,chosen:c,askSeats:h,questions:p}}function Xu({client:e,server:t,options:n,change:o}){var f;let[s,[r,i]]=[Ri(e,t),g("")],a=((f=s.get(r))==null?void 0:f.board.name)===n.board?r:n.board;async function c(u){await o(u)&&u.board&&i(`${u.board}`)}return Vu(t.offers,s,{...n,board:a},c)}function Vu(e,t,n,o){let s=(r,i)=>{var a;return r==="board"?l`<${Ku} title=${i} board=${(a=t.get(`${i}`))==null?void 0:a.board} />`:Vn(r,i)};return e.map(({name:r,values:i})=>l`<${At}
        legend=${z("new",r)}
        options=${i.map(a=>[a,s(r,a)])}
        value=${i.find(a=>Vs(a,n[r]))}
        onPick=${a=>o({[r]:a})}
      />`)}var Vs=(e,t)=>JSON.stringify(e!=null?e:null)===JSON.stringify(t!=null?t:null);function zi(e,t){return Object.fromEntries(e.map(({name:n,values:o})=>{let s=o.find(r=>n in t&&Vs(r,t[n]));return[n,s===void 0?o[0]:s]}))}function Vn(e,t){return e==="board"?z("board.name",`${t}`):!t||typeof t!="object"?z(`new.${e}`,`${t!=null?t:"none"}`):`${t.seconds/60}`}function Zs({seat:{head_start:e,guide:t}}){let n=(o,s)=>l`<span role="img" aria-label=${o} title=${o}>${s}</span>`;return!!(e||t)&&l`<span class="aids">
      ${e&&n(d("seat.has_head_start",{count:e}),`+${e}`)}
      ${t&&n(d("seat.has_guide"),y$())}
    </span>`}var y$=()=>l`<svg viewBox="-10 -10 20 20">
    <path d="M6.5-6.5 2.6 2.6-2.6-2.6z" fill="#c92f14" />
    <path d="M-6.5 6.5 2.6 2.6-2.6-2.6z" fill="currentColor" />
  </svg>`;var w$=[0,1,2];function Zu({table:e,game:t,now:n}){let{board:o,view:s}=e;return l`
    <ul class=${F({players:!0,many:s.seats.length>2})}>
      ${t.rucksacks.map((r,i)=>{var u,m,h;let a=tf(r),c=i===((h=(u=t.decision)==null?void 0:u.seat)!=null?h:(m=s.result)==null?void 0:m.winner),f=e.role.seats.includes(i);return l`
          <li class=${F({[`colour-${s.colours[i]}`]:!0,active:c,own:f})}>
            <${J} of=${s} seat=${i} />
            <span class="seat-line">
              <${_n} table=${e} seat=${i} />
              ${s.clocks&&!s.seats[i].level&&l`<${Ps} clocks=${s.clocks} ...${{seat:i,now:n}} />`}
            </span>
            <${v$} board=${o} team=${t.explorers[i]} />
            <span class="rucksack" title=${d("players.rucksack")}>
              ${Array.from({length:o.rucksack_size},(p,$)=>l`<span>${a[$]&&Ju(a[$])}</span>`)}
            </span>
            <${Zs} seat=${s.seats[i]} />
          </li>
        `})}
    </ul>
  `}function v$({board:e,team:t}){let n=t.filter(s=>e.hexes[s].kind==="camp").length,o=d("players.home",{count:n});return l`<span class="home" role="img" aria-label=${o} title=${o}>
    ${w$.map(s=>l`<svg class=${s<n?"reached":""} viewBox="-26 -33 52 52"><use href="#tent" /></svg>`)}
  </span>`}function _n({table:{view:e,role:t},seat:n}){var u;let{kind:o,out:s,lent:r,wins:i=0}=e.seats[n],a=e.status!=="finished"&&!e.online.includes(n),c={lent:r,you:t.seats.includes(n),away:a,bot:o==="bot"},f=s!=null?s:(u=Object.entries(c).find(([,m])=>m))==null?void 0:u[0];return l`
    <span class="name">
      <bdi>${E(e.seats[n])}</bdi>
      ${e.previous&&l`<small class="score" title=${d("players.wins",{count:i})}>${i}</small>`}
      ${f&&l`<small class=${f}>${d(`players.${f}`)}</small>`}
    </span>
  `}function Js({board:e,game:t}){let{rope:n=0,fish:o=0,bear:s=0}=t.supply,r=Object.keys(e.cards).length-t.discards.length;return l`
    <ul class="stock">
      ${Object.entries({floe:t.bag,card:r,rope:n,fish:o,bear:s}).map(([i,a])=>l`<li>
            <span><${pt} name=${i} />${a}</span
            ><small>${d(`stock.${i}`,{count:a})}</small>
          </li>`)}
    </ul>
  `}var Pi=({counts:e})=>tf(e).map(Ju),Ju=e=>l`<${pt} name=${e} label=${d(`item.${e}`)} />`;function tf(e){return Object.entries(e).flatMap(([t,n])=>Array(n).fill(t)).sort().reverse()}function tr({client:e,table:{view:t},seat:n}){let[o,s]=g(!1),r=e.may("rename",n);async function i(a){let c=await We(e,a);c&&await(r==null?void 0:r(c))&&s(!1)}return r?o?l`<${ee}
    name=${t.seats[n].name}
    action=${d("common.save")}
    onName=${i}
  />`:lt("menu.rename",()=>s(!0)):null}function ef(e){let{client:t,table:n,server:o}=e,{view:s}=n,r=s.seats.findIndex(({kind:u})=>u==="empty"),[i,[a,c]]=[t.may("add_bot",r),g(!1)];async function f(u){c(!0);let m=await Di(t,n,u);return c(!1),m}return l`<div class="arrangements stack" aria-busy=${a}>
    <ul class="seats">
      ${s.seats.map(({name:u},m)=>u&&l`<${x$} key=${u} ...${e} seat=${m} />`)}
    </ul>
    ${i&&l`<${_$} levels=${o.levels} onAdd=${i} />`}
    <h3>${d("seating.options")}</h3>
    ${t.may("set_options")?l`<${Xu} ...${{client:t,server:o,change:f}} options=${s.options} />`:l`<p>${b$(s.options).join(" ")}</p>`}
    <p class="quiet">${Ds(s)}</p>
  </div>`}function x$({client:e,table:t,seat:n}){var f;let{view:o,role:s}=t,[r,i]=[e.may("vacate",n),s.seats.includes(n)],a=((f=o.origin)==null?void 0:f.seats[n].name)&&E(o.origin.seats[n]),c=o.seats[n].kind==="person"&&!i;return l`
    <li>
      <${J} of=${o} seat=${n} /><${_n} table=${t} seat=${n} />
      <span class="actions">
        <${tr} ...${{client:e,table:t,seat:n}} />
        ${c?Ut("menu.remove",r):lt(i?"seating.leave":"menu.remove",r)}
      </span>
      ${a&&l`<small class="quiet before">${d("seating.before",{name:a})}</small>`}
    </li>
  `}function _$({levels:e,onAdd:t}){let[n,o]=g("normal");return l`
    <div class="with-button">
      <label class="field">
        ${d("new.level")}
        <select
          value=${n}
          onChange=${s=>o(s.currentTarget.value)}
        >
          ${e.map(s=>l`<option value=${s}>${z("level",s)}</option>`)}
        </select>
      </label>
      <button onClick=${()=>t({level:n})}>${d("seating.add_bot")}</button>
    </div>
  `}function nf({options:e,seats:t,rated:n=[]},{offers:o},s){let{board:r,rules:i,clock:a,hints:c,starter:f,...u}=e,m=Object.entries(u).filter(([h,p])=>o.some($=>$.name===h&&!Vs($.values[0],p)));return[s&&Vn("board",r),i===1&&Vn("rules",i),a&&d("seating.clock.short",{minutes:of(a)}),c&&d("new.hints"),n.length>1&&t.some(({player:h})=>h)&&d("seating.rated"),f==="vote"&&Vn("starter",f),...m.map(([h,p])=>Vn(h,p))].filter(Boolean).join(" · ")}var of=({seconds:e})=>Math.round(e/6)/10;function b$({rules:e,board:t="",floes:n,quick_start:o,starter:s,clock:r,fair_start:i,hints:a}){var c;return[d("seating.board",{board:z("board.name",t)}),d(`seating.rules.${e}`),d(`seating.floes.${n}`),d(`seating.quick.${o}`),s!=="chosen"&&d(`seating.${s}`),r&&d("seating.clock",{minutes:of(r),increment:(c=r.increment)!=null?c:0}),i&&d("seating.fair_start"),a&&d("seating.hints")].filter(Boolean)}var k$=[[176,62,.45],[232,70,.75,"bear"],[128,84,.85,"explorer-2"],[280,108,.95,"explorer-3"],[192,118,1.1,"explorer-1"],[88,128,1.15,"explorer-0"]],M$="M150 100h14M24 128h18M236 142h20M318 138h16M136 150h16M202 84h10M84 68h12M268 62h9";function sf(){return l`
    <div class="masthead">
      <h1>${d("title")}</h1>
      <p>${d("lobby.tagline")}</p>
      <svg viewBox="0 0 360 160" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
        <linearGradient id="strait" x2="0" y2="1">
          <stop stop-color="#1d6fa5" />
          <stop offset="1" stop-color="#0a3a63" />
        </linearGradient>
        <path d="M-900 50h2160v111H-900z" fill="url(#strait)" />
        <path class="ripples" d=${M$} />
        ${[-150,-96,-44,8,56,322,376,430,490].map((e,t)=>l`<use href="#crag" transform="translate(${e} ${t%2?26:32}) scale(${t%2?1.2:.95})" />`)}
        <path class="bank" d="M-900 54H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="land" d="M-900 49H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="bank" d="M1260 54H284l20 12-6 8 24 12 38 10 900 30z" />
        <path class="land" d="M1260 49H284l20 12-6 8 24 12 38 10 900 30z" />
        ${[[62,52,.5],[16,60,.58],[38,74,.68]].map(([e,t,n])=>l`<use href="#tent" transform="translate(${e} ${t}) scale(${n})" />`)}
        <use href="#hut" transform="translate(334 62) scale(0.75)" />
        ${k$.map(S$)}
      </svg>
    </div>
  `}function S$([e,t,n,o],s){return l`
    <g transform="translate(${e} ${t}) scale(${n})">
      <g class="afloat" style=${{animationDelay:`${-s*1.3}s`}}
        ><${Ui} name=${o}
      /></g>
    </g>
  `}function Ui({name:e}){return l`
    <path class="bank" d="M-34 0v6l17 11h34L34 6V0z" />
    <path class="land" d="M-34 0l17-11h34L34 0 17 11h-34z" />
    ${e&&l`<use href="#${e}" y=${e==="bear"?-14:-18} />`}
  `}function er(e){var f;let[t,n]=g(null),[o,s]=g(""),[r,i]=g(!!I("rated")),{me:a}=e.identity,{server:c}=e.state;return _(()=>{let u=!0,m=e.identity.state.players.length>1?[]:tn();return e.query({type:"show_ladder",token:a==null?void 0:a.token,tables:m}).then(h=>u&&h.type==="ladder"&&n(h)),()=>{u=!1}},[a==null?void 0:a.token,c]),_(()=>s(""),[a==null?void 0:a.token]),{level:o||(t==null?void 0:t.suggested)||(c==null?void 0:c.levels[0])||"easy",suggested:t==null?void 0:t.suggested,rungs:(f=t==null?void 0:t.rungs)!=null?f:[],choose:s,rated:!!a&&r,setRated:a&&(u=>(j("rated",u?"on":""),i(u)))}}function rf({ladder:{level:e,suggested:t,rungs:n,choose:o,rated:s,setRated:r}}){let[i,a]=g(!1),c=z("level",e),f=({level:u,won:m,lost:h},p)=>l`
    <li key=${u}>
      <button
        type="button"
        class=${m?"beaten":""}
        aria-pressed=${u===e}
        onClick=${()=>(o(u),a(!1))}
      >
        <span class="rung" aria-hidden="true">${p+1}</span>
        <span class="unseen">${z("level",u)}</span>
        <span class="about">
          ${z("ladder.about",u)}
          ${m+h>0&&l`<small>${d("ladder.record",{won:m,lost:h})}</small>`}
        </span>
        ${u===t&&l`<em>${d("ladder.next")}</em>`}
        ${m>0&&l`<${W} name="done" /><span class="unseen">${d("ladder.beaten")}</span>`}
      </button>
    </li>
  `;return l`
    <button
      type="button"
      class="level-choice"
      aria-haspopup="dialog"
      aria-label=${d("ladder.choose",{level:c})}
      disabled=${n.length===0}
      onClick=${()=>a(!0)}
    >
      <span>${c}</span><${W} name="next" turned=${90} />
    </button>
    ${i&&l`<${ot} title=${d("ladder.title")} onClose=${()=>a(!1)}>
        <p class="quiet">${d("ladder.how")}</p>
        <ol class="ladder">
          ${n.map(f)}
        </ol>
        ${r&&l`<label class="tick"><input type="checkbox" checked=${s} onChange=${()=>r(!s)} />${d("ladder.rated")}</label>`}
      <//>`}
  `}var E$=[0,1,2],af=(e,t)=>{var n,o;return!!((o=(n=e.may("outfit",t))!=null?n:e.may("head_start",t))!=null?o:e.may("guide",t))};function cf(e){let{client:t,table:n,seat:o}=e,{head_start:s=0,guide:r=!1}=n.view.seats[o],[i,a]=[t.may("head_start",o),t.may("guide",o)];return l`<div class="seat-settings">
    ${t.may("outfit",o)&&l`<${C$} ...${e} />`}
    ${i&&l`<${At}
        legend=${d("seat.head_start")}
        options=${E$.map(c=>[c,d(`seat.head_start.${c}`)])}
        value=${s}
        onPick=${c=>i({head_start:c})}
      />`}
    ${a&&l`<${At}
        legend=${d("seat.guide")}
        options=${[!1,!0].map(c=>[c,d(`seat.guide.${c}`)])}
        value=${r}
        onPick=${c=>a({guide:c})}
      />`}
    <${Fi} ...${e} />
    ${i&&l`<small class="quiet">${d("seat.unrated")}</small>`}
  </div>`}function C$({client:e,table:{view:t,role:n},seat:o}){let s=Kn(t,o),r=t.seats.flatMap(({kind:c},f)=>c==="person"&&f!==o?Kn(t,f):[]);async function i(c){var u;let f=n.seats[0]===o&&!t.seats[o].player;await((u=e.may("outfit",o))==null?void 0:u({outfit:c}))&&f&&cc(c)}let a=(c,f)=>l`<div class="wardrobe ${c}s">
      <${At}
        legend=${d(`seat.${c}`)}
        options=${f.map(u=>[u,l`<${pt}
            name=${ke({...s,[c]:u})}
            label=${d(`${c}.${u}`)}
          />`,r.some(m=>m[c]===u)])}
        value=${s[c]}
        onPick=${u=>i({...s,[c]:u})}
      />
    </div>`;return[a("figure",di),a("colour",mi)]}function Fi({client:e,table:t,seat:n}){if(!Lo(t)||!t.role.seats.includes(n)||t.view.result)return null;let{name:o="",language:s}=t.view.seats[n];return l`<div class="at-this-screen">
    <${At}
      legend=${d("seat.language")}
      name="language of ${n}"
      options=${Object.entries(Bn).map(([r,i])=>[r,l`<span lang=${r}>${i}</span>`])}
      value=${s}
      onPick=${r=>e.act({type:"set_seat",seat:n,language:r})}
    />
    <${At}
      legend=${d("seat.side")}
      name="side of ${n}"
      options=${[!1,!0].map(r=>[r,d(`seat.across.${r}`)])}
      value=${Ai(o)}
      onPick=${r=>Ll(o,r)}
    />
  </div>`}function lf({client:e,table:t}){let{view:n,role:o}=t,s=er(e),[[r,i],[a,c]]=[g(""),g(!1)],f=n.seats.flatMap(({kind:A},y)=>A==="empty"?y:[]),u=e.may("add_bot",f[0]),m=o.seats.length>0&&e.may("join",f[0]),h=[u?{label:d("seating.add_bot"),act:()=>u({level:s.level})}:[],m?{label:d("seating.add_person"),act:()=>c(!0)}:[]].flat();async function p(A){c(!1);let y=await We(e,A);y&&m&&m(y)}let $=n.seats.findIndex(({name:A})=>A===r);return l`
    <ul class="company" aria-label=${d("new.seats")}>
      ${n.seats.map(({kind:A,name:y=""},w)=>{if(A!=="empty")return l`<${I$}
            key=${`${w} ${A}`}
            ...${{client:e,table:t,seat:w}}
            onOpen=${()=>i(y)}
          />`;let x=f.indexOf(w),M=h.slice(x,x===f.length-1?void 0:x+1),k=n.origin&&E(n.origin.seats[w]);return l`<${B$} key=${w} additions=${M} before=${k} />`})}
    </ul>
    ${a&&m&&l`<${ot} title=${d("seating.add_person")} onClose=${()=>c(!1)}>
        <p class="quiet">${d("seating.add_person.how")}</p>
        <${ee}
          primary
          needed
          focused
          label=${d("name.other")}
          name=""
          action=${d("seating.share")}
          onName=${p}
        />
      <//>`}
    ${$>=0&&l`<${ot} title=${E(n.seats[$])} onClose=${()=>i("")}>
        <${cf} ...${{client:e,table:t}} seat=${$} />
        <button class="primary done" onClick=${()=>i("")}>${d("seat.done")}</button>
      <//>`}
  `}var nr=(e,t)=>l`<svg viewBox="-36 -52 72 70" aria-hidden="true">
    <${Ui} name=${e} />
    ${t}
  </svg>`;function I$({client:e,table:t,seat:n,onOpen:o}){let s=t.view.seats[n],[r,i]=[E(s),$e(t.view,n)],a=s.awaited&&!t.view.online.includes(n),c=(s.level||a)&&e.may("vacate",n),f=l`<g class="pencil" transform="translate(25 4)">
    <circle r="10" /><path d="M-5 5l1-4 6-6 3 3-6 6z" />
  </g>`;return l`<li class=${s.kind}>
    ${af(e,n)?l`<button
            class="plain figure"
            aria-haspopup="dialog"
            aria-label=${d("seat.open",{name:r})}
            onClick=${o}
          >
            ${nr(i,f)}
          </button>`:nr(i)}
    <${_n} table=${t} seat=${n} /><${Zs} seat=${s} />
    ${c&&l`<${ct} glyph="close" label=${d(a?"seating.without":"seating.dismiss",{name:r})} onClick=${()=>c()} />`}
  </li>`}function B$({additions:e,before:t}){let n=e.length>1,o=l`<path class="plus" d="M-10-29h20M0-39v20" />`;return l`<li class=${F({empty:!0,crowded:n})}>
    ${e.map(({label:s,act:r})=>l`<button key=${s} class="plain" onClick=${r}>
          ${!n&&nr(void 0,o)}${s}
        </button>`)}
    ${e.length===0&&[nr(void 0),l`<span class="unseen">${d("seating.empty")}</span>`]}
    ${t&&l`<small class="quiet">${d("seating.before",{name:t})}</small>`}
  </li>`}var O$=8e3;function uf(e){let{client:t,table:n}=e,{view:o,role:s}=n,[r,i]=g(null),[a,c]=Ns(n),f=()=>i(null),u=s.owner&&o.seats.some(({kind:h})=>h==="empty"),m=o.options.starter==="vote"&&s.seats.length>0&&ff(o);return l`
    <section class=${F({seating:!0,inviting:u})}>
      <h2>
        ${o.maker?d("seating.whose",{name:o.maker}):d("seating.heading",{code:o.code})}
      </h2>
      <${L$} ...${e} />
      <${lf} ...${e} />
      ${u&&l`<${Ru} client=${t} />`}
      <${Xs} ...${e} /><${qu} ...${e} />
      ${m?l`<${N$} ...${e} />`:o.origin?l`<${R$} ...${e} />`:l`<${Gu} />`}
      <footer>
        <div class="terms">
          <${T$} ...${e} /><${Wu} ...${e} />
          ${Ls(n)&&l`<${Rs} unread=${a} onClick=${()=>i("chat")} />`}
          <button onClick=${()=>i("more")}>${d("lobby.rest")}</button>
        </div>
        <${D$} ...${e} />
      </footer>
      ${r==="more"&&l`<${ot} title=${d("seating.heading",{code:o.code})} onClose=${f}><${ef} ...${e} /><//>`}
      ${r==="chat"&&l`<${ot} title=${d("chat.title")} onClose=${f}
          ><div class="panel"><${zs} ...${{client:t,table:n,onSeen:c}} /></div
        ><//>`}
    </section>
  `}function ff({seats:e,gathers:t}){let n=e.filter(({kind:o})=>o!=="empty").length;return t?n>1:n===e.length}function L$({table:{view:e},server:t}){let n=re(t,"./");if(Ii(n))return l`<div class="way-in"><${Bi} /></div>`;let o=n.replace(/^http:\/\/|\/$/g,"");return l`
    <div class="way-in">
      <div class="frame"><${Li} link=${re(t,et(e.code))} /></div>
      <p><span class="quiet">${d("seating.scan")}</span> <b>${o}</b></p>
      <${Nu} server=${t} />
    </div>
  `}function T$({client:e,table:t,server:n}){var u;let{view:o,heard:s}=t,[r,i]=g(!1);_(()=>{!e.may("set_options")&&(s!=null&&s.news.some(({kind:m})=>m==="options"))&&i(!0)},[s]),_(()=>{let m=setTimeout(()=>i(!1),O$);return()=>clearTimeout(m)},[r,o.options]);let a=(u=o.lengths)==null?void 0:u.find(({board:m})=>m===o.options.board),c=nf(o,n,!a),f=r?[d("seating.changed"),a&&d(`length.${a.name}.game`),c]:[c,t.role.seats.length>0&&!o.origin&&d("seating.tap_figure")];return l`<p class=${r?"changed":"quiet"} role="status">
    ${f.filter(Boolean).join(" · ")}
  </p>`}function D$({client:e,table:{view:t,role:n},watching:o}){let{seats:s,options:r,origin:i,maker:a}=t,[c,f]=g(0),u=e.may("join",s.findIndex(({kind:$})=>$==="empty"));if(u&&!o&&n.seats.length===0){let $=async(y="")=>{let w=await Pt(e,y);w&&u({...w,...Je(),seat:void 0})},{me:A}=e.identity;return A?l`<div class="with-button">
          <${Qs} client=${e} />
          <button
            class="primary"
            aria-label=${d("seating.sit_as",{name:A.name})}
            onClick=${()=>$()}
          >
            ${d("seating.sit")}
          </button>
        </div>`:l`<${ee} primary name=${Dt()} action=${d("seating.sit")} onName=${$} />`}let m=e.may("start");if(!m){let $=a?d("seating.waiting.for",{name:a}):d("seating.waiting");return l`<p class="patience" role="status">
      ${ff(t)?$:d("seating.fill")}
    </p>`}let h=r.starter==="vote",p=s.flatMap(($,A)=>$.name?[[A,l`<bdi>${E($)}</bdi>`]]:[]);return l`
    ${r.starter==="chosen"&&!i&&l`<${At} legend=${d("new.starter")} options=${p} value=${c} onPick=${f} />`}
    <button key="start" class=${h?"":"primary"} onClick=${()=>m({first:c})}>
      ${d(h?"vote.close":"seating.start")}
    </button>
  `}function N$({client:e,table:{view:t,role:n}}){let{seats:o}=t,s=o.filter(({kind:a})=>a==="person"),r=s.filter(({vote:a})=>a!==void 0).length,i=a=>l`
    <fieldset class="ballot">
      <legend>${d("vote.ballot",{name:o[a].name})}</legend>
      <div class="actions">
        ${o.map((c,f)=>c.name&&!c.level&&l`<button
              aria-pressed=${o[a].vote===f}
              onClick=${()=>{var u;return(u=e.may("vote",a))==null?void 0:u({best:f})}}
            >
              <bdi>${E(c)}</bdi>
            </button>`)}
      </div>
    </fieldset>
  `;return l`
    <p class="roar">
      <${pt} name="bear" /><span role="status"
        >${d(o.every(({name:a})=>a)?"vote.call":"vote.call.gathering",{count:r,total:s.length})}</span
      >
    </p>
    ${n.seats.map(i)}
  `}function R$({client:e,table:{board:t,view:n}}){let[o,s]=g(null);_(()=>{e.query({type:"look_back",table:n.code,step_count:n.step_count}).then(a=>a.type==="past"&&s(a.game))},[]);let{width:r,height:i}=bt(t);return l`<div
    class="board"
    role="img"
    aria-label=${d("seating.outset")}
    style=${{"--shape":r/i}}
  >
    ${o&&l`<${Hs} ...${{board:t,game:o}} colours=${n.colours} figures=${n.figures} latest=${[]} />`}
  </div>`}async function df(e,t,n){let o=btoa(String.fromCharCode(...new TextEncoder().encode(`:${n}`))),s=await fetch(e,{headers:{Authorization:`Basic ${o}`}}).catch(()=>null);if(!(s!=null&&s.ok))return!1;let r={href:URL.createObjectURL(await s.blob()),download:t};return Object.assign(document.createElement("a"),r).click(),!0}function mf({href:e,name:t,label:n}){async function o(s){let r=I("password");!r||Re()||(s.preventDefault(),await df(e,t,r)||open(e))}return l`<a class="button" download=${t} ...${{href:e,onClick:o}}>${n}</a>`}function pf({client:e}){let[t,n]=g(""),[o,s]=g(null),{me:r}=e.identity;if(t==="saved")return l`<p class="quiet" role="status">${d("account.pin_saved")}</p>`;if(!r||r.has_pin||r.banned||I(`no_pin.${r.number}`))return null;let i=()=>(j(`no_pin.${r.number}`,"1"),n("declined")),a=async c=>{let f=await e.query({type:"set_pin",token:r.token,pin:c});f.type==="refused"?s(f):n("saved")};return l`
    <div class="offer pin-offer">
      <span>${d("pin.offer",{name:r.name})}</span>
      <button onClick=${()=>n("asking")}>${d("pin.set")}</button>
      <button class="plain" onClick=${i}>${d("pin.decline")}</button>
    </div>
    ${t==="asking"&&l`<${ot} title=${d("pin.set")} onClose=${()=>n("")}>
        <p>${d("account.why_pin")}</p>
        <${$n} focused label=${d("account.pin")} action=${d("common.save")} onPin=${a} />
        <p class="caution" role="status">${o&&$t(o)}</p>
      <//>`}
  `}var hf={station:"step",drift:"ice",rotate:"ice",place:"ice",fish:"swim",divert:"bear",airlift:"airlift"},ji=(e,t,{path:n=[]})=>n.some(o=>e.hexes[o].kind==="sea"&&!(t!=null&&t.floes[o]));function $f(e,t,n){var f;let{kind:o="",to:s="",path:r,cost:i}=n;if(!r)return o in hf?[hf[o]]:[];let a=[i!=null&&i.rope?"rope":[],ji(e,t,n)?"swim":[]].flat(),c=e.hexes[s].kind==="camp"?["camp"]:(f=t.items[s])!=null&&f.bear?["bear"]:[];return[...a.length>0?a:["step"],...c]}var or={win:{kind:"stakes",weight:90},camp:{kind:"hope",weight:40}},[z$,P$]=[50,10];function Af(e,{kind:t,seat:n,step_count:o,rival:s,count:r,goal:i}){let a=[`${t}.${i!=null?i:r}`,t].find(f=>z("moment",f)!==f);if(!a)return"";let c=f=>gn(e,{step:"",seat:f},o);return d(`moment.${a}`,{name:c(n),rival:c(s),count:r})}var U$=({seats:e},{goal:t,seat:n})=>t in or?d(`stakes.${t}`,{name:E(e[n])}):"";function bn({view:e,story:{stakes:t}}){var o,s;return t&&t.seat===((s=(o=e.game)==null?void 0:o.decision)==null?void 0:s.seat)&&t.goal in or?t:void 0}function gf({steps:e,story:t},n){let o=({start:s,step_count:r,way:i})=>i&&s===n||s<n&&n<=r&&!e.slice(n,r).some(ge);return t.moments.filter(o).sort((s,r)=>r.weight-s.weight)[0]}var kn=(e,t)=>({...t,text:Af(e,t)});function Zn(e,t=Date.now()){var u,m,h,p,$,A;let{view:n,story:o}=e,s=(u=ds(o,t))==null?void 0:u.moment;if(n.result){let[y]=yn(n),w=((m=n.places)==null?void 0:m.filter(M=>M===1).length)===1,[x]=Ts(n);return{text:x,kind:"result",seat:w?y:void 0,weight:(h=s==null?void 0:s.weight)!=null?h:0}}let r=bn(e),i=(r==null?void 0:r.goal)==="win"&&((p=s==null?void 0:s.weight)!=null?p:0)<or.win.weight;if(s&&!i&&Af(n,s))return kn(n,s);if(r)return{text:U$(n,r),seat:r.seat,...or[r.goal]};let{seat:a=0,at:c}=(A=($=n.game)==null?void 0:$.decision)!=null?A:{},f=E(n.seats[a]);return c?{text:d("caption.threat",{name:f}),kind:"threat",seat:a,weight:z$}:{...F$(e,a),weight:P$*j$(e)}}var l2=(e,t)=>Zn(e,t).weight;function F$({board:e,view:t,story:{deed:n}},o){var f,u;let s=(n==null?void 0:n.kind)==="move"&&ji(e,t.game,n)?"swim":n==null?void 0:n.kind,r=[s!=null?s:[],(f=n==null?void 0:n.item)!=null?f:[]].flat().join("."),i=z("caption",r)!==r,a=(u=i?n==null?void 0:n.seat:void 0)!=null?u:o;return{text:d(`caption.${i?r:"turn"}`,{name:E(t.seats[a])}),seat:a,kind:i?"play":"turn"}}function j$({board:e,view:t}){var o,s;let n=(s=(o=t.game)==null?void 0:o.explorers)!=null?s:[];return Math.max(0,...n.map(r=>r.filter(i=>e.hexes[i].kind==="camp").length))}function yf(e,{view:t,edition:n}){_(()=>{e.query({type:"tune_in",table:t.code})},[n])}function Qe(e,t){var r;let[[,n],o]=[g({}),Date.now()],s=e.story.slots.flatMap(({from:i,until:a})=>[i,a]).find(i=>i>o);return _(()=>{if(s===void 0)return;let i=setTimeout(()=>n({}),s-Date.now()+1);return()=>clearTimeout(i)}),t!=null&&t.past?gf(e,t.past.step_count):(r=ds(e.story,o))==null?void 0:r.moment}function Wi({table:e,rewind:t,bare:n}){let o=Qe(e,t),s=t!=null&&t.past&&o?kn(e.view,o):Zn(e);return n&&["turn","threat"].includes(s.kind)?null:l`<${Uo} key=${s.text} view=${e.view} caption=${s} />`}function Uo({view:e,caption:{text:t,kind:n,seat:o},children:s}){let r=n==="result"&&o!==void 0?"cup":ql[n];return l`<span class="told" data-kind=${n}>
    ${r?l`<${wn} name=${r} />`:o!==void 0&&l`<${J} of=${e} seat=${o} />`}
    <span class="wording"><bdi>${t}</bdi>${s}</span>
  </span>`}function wf({table:{view:e,story:t},rewind:n}){let o=t.best.map(s=>{let r=kn(e,s),i=()=>(n.replay(s.start,s.step_count),scrollTo(0,0));return r.text&&l`<button onClick=${i}>
        <${Uo} ...${{view:e,caption:r}} /><${W} name="play" />
      </button>`});return o.length>0&&l`<div class="best-moments" role="group" aria-label=${d("ending.best")}>
      <h3>${d("ending.best")}</h3>
      ${o}
    </div>`}function vf(e,{view:t,role:{seats:n}}){let[o,s]=g(null),r=t.result&&n.length===1?n[0]:void 0;return _(()=>{if(r===void 0)return;let i=!0,a={type:"review",table:t.code,seat:r};return(async()=>{for(let f of[{brief:!0},{early:!0},null]){let u=await e.query({...a,...f});if(!i)return;if(u.type!=="debrief")return s(m=>m&&{...m,pending:!1});s({debrief:u,pending:!!f})}})(),()=>{i=!1}},[r,t.code]),o&&r!==void 0?{client:e,view:t,seat:r,...o}:null}function xf({client:e,view:t,seat:n,debrief:{next_level:o="",stand_ins:s=[],board:r}}){let[i,a]=Ht(),c={type:"create",...t.options,board:r,starter:"chosen",start_when_full:!0,seats:t.seats.length,name:t.seats[n].name},f=()=>a(()=>e.make(c,...s.map(()=>o)));return l`<button class="primary" disabled=${i||!e.connected} onClick=${f}>
    ${d("coach.next",{level:z("level",o)})}
  </button>`}function _f({client:e,view:t,seat:n,debrief:o,pending:s}){var y;let{worst:r,missed:i,turns:a,luck:c,stand_ins:f=[]}=o,[u,m]=Ht(),{name:h=""}=t.seats[n],p={table:t.code,step_count:(y=r==null?void 0:r.step_count)!=null?y:0},$=()=>m(()=>e.make({type:"branch",...p,name:h,seat:n},...f)),A=r?d("coach.worst",{...r,turn:r.own_turn}):a&&!i&&d("coach.faultless",{count:a});return l`
    <div class="debrief" aria-live="polite">
      ${i&&l`<div class="offer"><span>${d("coach.missed")}</span><a class="button" href=${Sc(i)} onClick=${st}>${d("coach.missed.find")}</a></div>`}
      ${A?l`<div class="offer"><span>${A}</span>${r&&l`<button disabled=${u||!e.connected} onClick=${$}>${d("coach.retry")}</button>`}</div>`:null}
      ${s&&l`<p class="quiet">${d("coach.thinking")}</p>`}
      ${c&&l`<p class="quiet">${W$(c)}</p>`}
    </div>
  `}function W$({draws:e,deal:t}){let n=o=>o<0?`−${-o}`:`+${o}`;return t===void 0?d("coach.luck",{draws:n(e)}):d("coach.luck.dealt",{draws:n(e),deal:n(t)})}var bf=()=>import("./keepsakes.js?{edition}"),[H$,G$]=[Lt(bf,"Awards"),Lt(bf,"SavePicture")];function kf({client:e,table:{view:t},watching:n}){let{rematch:o,event:s}=t,[r,i]=g(!1);_(()=>{r&&o&&ie(et(o))},[r,o]);let a=async()=>i(await e.act({type:"rematch"})),c=(f,u,m="")=>l`<a class="button ${m}" href=${f} onClick=${st}>${d(u)}</a>`;return[o?c(et(o,n),"ending.next","primary"):e.may("rematch")&&l`<button class="primary" onClick=${a}>${d("ending.rematch")}</button>`,s&&c(_t(s),"event.standings","primary"),c("./","ending.lobby")]}function Mf({client:e,table:t,review:n,rewind:o}){let{view:s}=t,r=!s.rematch&&(n==null?void 0:n.debrief.next_level);return l`
    <${Xn} rows=${Fs(s)} />
    <${H$} table=${t} />
    ${r&&l`<div class="actions climbing"><${xf} ...${n} /></div>`}
    <${wf} ...${{table:t,rewind:o}} />
    ${n&&l`<${_f} ...${n} />`}
    ${t.role.seats.length>0&&l`<${pf} client=${e} />`}
    <div class="actions">
      <${G$} table=${t} />
      <${Fo} code=${s.code} />
    </div>
  `}var Fo=({code:e})=>l`<${mf}
    href="tables/${e}/record.json"
    name="iceflow-${e}.json"
    label=${d("table.record")}
  />`;function Be({board:e,path:t,to:n,side:o,look:s}){if(!t)return null;let r=t.map(h=>R(e,h));!n&&o&&r.push(Ct(r[r.length-1],kt(o),Et*.8));let[i,a]=r,[c,f]=r.slice(-2),u=Ct(f,Hi(c,f),-26),m=it([Ct(i,Hi(i,a),24),...r.slice(1,-1),u]);return l`
    <g class="course ${s}">
      <polyline class="casing" points=${m} />
      <polyline points=${m} />
      <path d="M0-10 10 8H-10z" transform="${Y(u)} rotate(${Hi(c,f)})" />
    </g>
  `}var Hi=(e,t)=>Math.atan2(t.x-e.x,e.y-t.y)*180/Math.PI;function ce({at:e="",to:t=e}){return t[0]===e[0]?"level":t[0]<e[0]?"onward":"back"}var sr=e=>e.kind==="move"&&ce(e)==="onward";var q$=["station","drift","move","flee"],Q$=["station","airlift","place","move","flee"],K$=["drift","rotate","recycle"];function Sf({decision:e,turn:t},n){let o=e==null?void 0:e.at,s=o!==void 0;return{origin:o,turned:0,fixed:s,walkers:n,final:s&&(e==null?void 0:e.seat)!==t}}function Ft(e,{origin:t,turned:n,half:o}){return Qi(e,o).filter(s=>s.to&&s.at===t&&(s.kind!=="place"||s.turned===n))}function Ke(e,t){let{origin:n,target:o}=t;if(o)return Ft(e,t).filter(i=>i.to===o);let s=Qi(e,t.half).filter(({at:i,kind:a})=>!Q$.includes(a)&&(i===n||!n&&a==="take")),r=({step:i,kind:a,gain:c={}})=>a==="take"?`take ${Object.keys(c)}`:i;return s.filter((i,a)=>s.map(r).indexOf(r(i))===a)}function Ef(e,t){let n=Ft(e,t).map(o=>o.to);return new Set(n.length||t.origin?n:e.map(o=>o.at))}function Gi(e,t,n){let[o,...s]=Ft(e,t).filter(a=>a.to===n);if(!o)return{selection:Y$(e,t,n)};let r=n===t.target;if(o.kind==="place"&&r)return{selection:jo(t,1)};let i=q$.includes(o.kind)&&!o.exposed&&!t.final;return s.length===0&&!o.airlift&&(r||i)?{selection:t,play:o}:{selection:{...t,target:n,missed:void 0}}}function rr(e,t,n){var a;let o=e.filter(({at:c})=>c===n),s=If(e,t,n)&&Qi(o,"floe").length>0,i=o.some(c=>c.kind==="move"&&ce(c)!=="back")&&!((a=t.leading)!=null&&a.includes(n))?"explorer":"floe";return{...Ye(t),origin:n,half:s?i:void 0}}function qi(e){let t=e.half==="floe"?"explorer":"floe";return{...Ye(e),origin:e.origin,half:t,switched:!0}}function jo(e,t){return{...e,turned:(e.turned+t+6)%6,missed:void 0}}function Ye({origin:e,turned:t,fixed:n,walkers:o,final:s}){return{origin:n?e:void 0,turned:t,fixed:n,walkers:o,final:s}}function Cf({explorers:e,floes:t},n,o,s){var a;let r=e.map((c,f)=>(o+f)%e.length).filter(c=>e[c].includes(n));if(s&&s.seat===void 0)return;let i=r[r.indexOf((a=s==null?void 0:s.seat)!=null?a:-1)+1];return i!==void 0||n in t?{at:n,seat:i}:void 0}function Y$(e,t,n){let{origin:o,half:s,fixed:r,missed:i}=t;if(n===o)return s&&!t.switched?qi(t):Ye(t);let[a,c]=[n,s==="floe"?"":o].map(u=>If(e,t,u));return!r&&(!c||a||n===i)&&(a||e.some(({at:u})=>u===n))?rr(e,t,n):{...t,target:void 0,missed:n}}var If=(e,{walkers:t=[]},n="")=>t.includes(n)||e.some(({at:o,kind:s})=>o===n&&s==="move"),Qi=(e,t)=>t?e.filter(({kind:n})=>K$.includes(n)===(t==="floe")):e;var[Wo,Bf,X$,Of]=[29,30,13,30],Lf=3;function Tf({cost:e={},tolls:t,lacking:n,y:o=0}){let s=["rope","fish"].filter(h=>e[h]);if(s.length===0)return null;let r=s.flatMap(h=>Array(e[h]).fill(h)),i=r.length>Lf,[a,c]=i?[s,Wo+Bf]:[r,Wo],f=a.length*c<Lf*Wo?X$:0,u=f+a.length*c+8,m=4-u/2;return l`
    <g transform="translate(0 ${o}) scale(${f?1.2:1})">
      <g class=${F({price:!0,toll:t,lacking:n})}>
        <rect x=${-u/2} y=${-Of/2} width=${u} height=${Of} rx="11" />
        ${f>0&&l`<path d="M${m+2} 0h8" />`}
        ${a.map((h,p)=>{let $=m+f+p*c;return l`<use
              href="#${h}"
              x=${$+Wo/2}
            />${i&&l`<text x=${$+Wo+Bf/2} y="8">×${e[h]}</text>`}`})}
      </g>
    </g>
  `}var Ki=Gt(49),Df=["move","flee"];function Nf({board:e,game:t,choices:n,selection:o,preview:s,walking:r,barred:i}){var q,K,Q,C,D,H,N;let{origin:a,target:c,turned:f,fixed:u}=o,m=i?[]:Ft(n,o),h=i?[]:Ke(n,o),p=(q=t.decision)==null?void 0:q.drawn,$=a?[]:n.filter(sr).map(S=>S.at),A=s!=null?s:c&&h.length===1?h[0]:void 0,y=A?[A]:h.filter(({path:S})=>S),w=(K=A==null?void 0:A.to)!=null?K:c,x=V$(m).filter(S=>S!==w),M=a&&(r||u||m.some(({kind:S})=>S==="move")),k=(S,tt)=>l`<${ne} ...${{board:e,hex:S}}>${tt}<//>`,L=(S,tt=t.floes[S].turned)=>l`<${Rt} board=${e} id=${t.floes[S].id} degrees=${tt*60} />`;function V({kind:S,at:tt="",to:vt=""}){return S==="divert"?!Yi(t,vt)&&l`<use class="ghost" href="#bear" y="-8" />`:S==="drift"&&tt in t.floes&&l`<g class="ghost">${L(tt)}</g>`}let G=l`<path
    class="peril"
    d=${pn("warning")}
    transform="translate(28 20) scale(1.5)"
  />`;return l`
    ${M&&l`<${Z$} board=${e} lit=${i!=null?i:[a,...m.map(({to:S})=>S),...(Q=A==null?void 0:A.exposed)!=null?Q:[]]} />`}
    ${x.map(S=>k(S,l`<polygon class="half-veil" points=${Ki} />`))}
    ${[...new Set($)].map(S=>k(S,jt("ready")))}
    ${m.map(S=>{let tt=F({aim:!0,[ce(S)]:Df.includes(S.kind),faint:x.includes(S.to),picked:S.to===w,chase:S.kind==="divert"});return k(S.to,[V(S),jt(tt)])})}
    ${(A==null?void 0:A.spin)&&k(A.at,L((C=A.at)!=null?C:"",A.turned))}
    ${k((D=t.decision)==null?void 0:D.at,jt("danger"))} ${!u&&k(a,jt("selected"))}
    ${p&&!a&&k(c,l`<${Rt} board=${e} id=${p.id} degrees=${f*60} /><${Ee} items=${p.items} />${jt("selected")}`)}
    ${y.map(S=>l`<${Be} board=${e} ...${S} look=${S.kind==="divert"?"chase":""} />`)}
    ${A&&l`<${Xi} board=${e} way=${A} />`}
    ${J$(m,A).map(S=>l`<g class=${F({receding:x.includes(S.to)})}><${Jn} ...${{board:e,game:t,way:S}} /></g>`)}
    ${(A!=null&&A.airlift?[(H=A.to)!=null?H:A.at]:(N=A==null?void 0:A.exposed)!=null?N:[]).map(S=>k(S,G))}
  `}function V$(e){var s;let t=e.filter(({kind:r})=>Df.includes(r)),n=t.filter(r=>ce(r)==="back");if(n.length===t.length&&((s=n[0])==null?void 0:s.kind)==="flee")return[];let o=e.filter(({kind:r})=>r==="divert").map(({to:r})=>r);return[...new Set(n.map(({to:r})=>r))].filter(r=>!o.includes(r))}var Yi=({explorers:e},t)=>e.some(n=>n.includes(t));function ne({board:e,hex:t,children:n}){return t?l`<g transform=${Y(R(e,t))}>${n}</g>`:null}var jt=e=>l`<polygon class="ring-casing" points=${Ki} /><polygon
      class="ring ${e}"
      points=${Ki}
    />`;function Z$({board:e,lit:t}){let{x:n,y:o,width:s,height:r}=bt(e),i=[...new Set(t)].map((a="")=>`M${Gt(50,R(e,a))}z`);return l`<path class="veil" d="M${n} ${o}h${s}v${r}h${-s}z${i.join("")}" />`}function Jn({board:e,game:t,way:{to:n="",cost:o,tolls:s},lacking:r}){var m;let{bear:i=0,...a}=(m=t.items[n])!=null?m:{},c=Object.keys(a).length>0,f=i?25+4*i:c?Yi(t,n)?-28:-16:Yi(t,n)?24:0,u=(o==null?void 0:o.rope)||(o==null?void 0:o.fish);return l`<${ne} board=${e} hex=${n}>
    <${Tf} ...${{cost:o,tolls:s,lacking:r,y:f}} />
    ${!!(u&&i&&c)&&l`<g transform="translate(0 -37)"><${Ee} items=${a} alone /></g>`}
  <//>`}function Xi({board:e,way:{ropes_left:t={},tolls:n={}}}){let o=(s,r,i,a)=>l`<${ne} ...${{board:e,hex:s}}
      ><g class=${r} transform="translate(${i})"
        ><circle r="15" /><${Ee} items=${a} alone /></g
    ><//>`;return[...Object.entries(t).map(([s,r])=>o(s,"left-behind","-25 22",{rope:r})),...Object.entries(n).map(([s,r])=>o(s,"left-behind toll","27 22",{fish:r}))]}function J$(e,t){let n=({cost:r})=>{var i,a;return((i=r==null?void 0:r.rope)!=null?i:0)+((a=r==null?void 0:r.fish)!=null?a:0)},o=e.filter(({kind:r})=>r!=="divert").sort((r,i)=>n(i)-n(r));return[...new Map([...o,...t!=null&&t.to?[t]:[]].map(r=>[r.to,r])).values()].filter(n)}function Rf({board:e,game:t,line:n,look:o="advised"}){let s=(f,u)=>l`<${ne} ...${{board:e,hex:f}}>${u}<//>`,r=n.filter(({kind:f})=>f!=="end");function i({kind:f,at:u="",to:m,spin:h,turned:p}){let $=t.floes[u];if(!$||!["drift","rotate"].includes(f))return null;let A=l`<${Rt}
      board=${e}
      id=${$.id}
      degrees=${(p!=null?p:$.turned)*60}
    />`;return f==="drift"?s(m,l`<g class="ghost">${A}</g>`):s(u,l`<g class="turned ${o}" transform="translate(56 0)"
        ><circle r="31" /><g transform="scale(0.55)">${A}</g
        ><path class="spin" d=${pn(h==="cw"?"cw":"ccw")} transform="scale(1.1)"
      /></g>`)}function a(f){let{at:u,to:m,path:h,gain:p}=f;return h?l`<${Be} board=${e} ...${f} look=${o} />`:s(m!=null?m:u,[!p&&jt(o),p&&l`<g class="gained ${o}" transform="translate(-27 24)"
          ><circle r="16" /><${Ee} items=${p} alone
        /></g>`])}function c({at:f,to:u,gain:m},h){let p=r.slice(0,h).filter(y=>!y.gain&&y.at===f).length,[$,A]=m?[-44,8]:[-34+24*p,-24-12*p];return s(f!=null?f:u,l`<g class="order ${o}" transform="translate(${$} ${A})"
        ><g><circle r="14" /><text y="7">${h+1}</text></g></g
      >`)}return l`
    <g class="plan">
      ${r.map(f=>f.kind==="drift"&&i(f))} ${r.map(a)}
      ${r.map(f=>f.kind==="rotate"&&i(f))}
      ${r.map(f=>l`<${Xi} board=${e} way=${f} />`)}
      ${r.map(f=>{var u;return Object.keys((u=f.cost)!=null?u:{}).length>0&&f.at&&l`<${Jn} ...${{board:e,game:t}} way=${{to:f.at,...f}} />`})}
      ${r.length>1&&r.map(c)}
    </g>
  `}function zf({board:e,colours:t,steps:n}){return n.map(({kind:o,seat:s=0,at:r,to:i,side:a,path:c})=>{let f=`trail colour-${t[s]}`,u=c!=null?c:r&&(i||a)?[r,i!=null?i:[]].flat():void 0;return u?l`<${Be} ...${{board:e,to:i,side:a,look:f}} path=${u} />`:l`<${ne} board=${e} hex=${o==="take"?void 0:i!=null?i:r}
      >${jt(f)}<//
    >`})}var Pf={"video/mp4":"AAAAIGZ0eXBpc29tAAACAGlzb21pc28yYXZjMW1wNDEAAAXPbW9vdgAAAGxtdmhkAAAAAAAAAAAAAAAAAAAfQAABOIAAAQAAAQAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAApl0cmFrAAAAXHRraGQAAAADAAAAAAAAAAAAAAABAAAAAAABOIAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAABAAAAAQAAAAAAAkZWR0cwAAABxlbHN0AAAAAAAAAAEAATiAAAAAAAABAAAAAAIRbWRpYQAAACBtZGhkAAAAAAAAAAAAAAAAAABAAAACgABVxAAAAAAALWhkbHIAAAAAAAAAAHZpZGUAAAAAAAAAAAAAAABWaWRlb0hhbmRsZXIAAAABvG1pbmYAAAAUdm1oZAAAAAEAAAAAAAAAAAAAACRkaW5mAAAAHGRyZWYAAAAAAAAAAQAAAAx1cmwgAAAAAQAAAXxzdGJsAAAAuHN0c2QAAAAAAAAAAQAAAKhhdmMxAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAABAAEABIAAAASAAAAAAAAAABDExhdmMgbGlieDI2NAAAAAAAAAAAAAAAAAAAAAAAAAAAGP//AAAALmF2Y0MBQsAK/+EAFmdCwArZHsBEAAADAAQAAAMACDxImSABAAVoy4PLIAAAABBwYXNwAAAAAQAAAAEAAAAUYnRydAAAAAAAAABQAAAAAAAAABhzdHRzAAAAAAAAAAEAAAAKAABAAAAAABRzdHNzAAAAAAAAAAEAAAABAAAAHHN0c2MAAAAAAAAAAQAAAAEAAAABAAAAAQAAADxzdHN6AAAAAAAAAAAAAAAKAAAAEgAAAAoAAAAKAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAADhzdGNvAAAAAAAAAAoAAAYDAAAGNQAABl8AAAaJAAAGsgAABtsAAAcAAAAHKQAAB1IAAAd7AAAChXRyYWsAAABcdGtoZAAAAAMAAAAAAAAAAAAAAAIAAAAAAAE4gAAAAAAAAAAAAAAAAQEAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAACRlZHRzAAAAHGVsc3QAAAAAAAAAAQABOIAAAAQAAAEAAAAAAf1tZGlhAAAAIG1kaGQAAAAAAAAAAAAAAAAAAB9AAAE8gFXEAAAAAAAtaGRscgAAAAAAAAAAc291bgAAAAAAAAAAAAAAAFNvdW5kSGFuZGxlcgAAAAGobWluZgAAABBzbWhkAAAAAAAAAAAAAAAkZGluZgAAABxkcmVmAAAAAAAAAAEAAAAMdXJsIAAAAAEAAAFsc3RibAAAAH5zdHNkAAAAAAAAAAEAAABubXA0YQAAAAAAAAABAAAAAAAAAAAAAQAQAAAAAB9AAAAAAAA2ZXNkcwAAAAADgICAJQACAASAgIAXQBUAAAAAAAPoAAAA/AWAgIAFFYhW5QAGgICAAQIAAAAUYnRydAAAAAAAAAPoAAAA/AAAACBzdHRzAAAAAAAAAAIAAABPAAAEAAAAAAEAAACAAAAAQHN0c2MAAAAAAAAABAAAAAEAAAABAAAAAQAAAAIAAAAIAAAAAQAAAAcAAAAHAAAAAQAAAAgAAAAIAAAAAQAAABRzdHN6AAAAAAAAAAQAAABQAAAAPHN0Y28AAAAAAAAACwAABf8AAAYVAAAGPwAABmkAAAaSAAAGuwAABuQAAAcJAAAHMgAAB1sAAAeEAAAAGnNncGQBAAAAcm9sbAAAAAIAAAAB//8AAAAcc2JncAAAAAByb2xsAAAAAQAAAFAAAAABAAAAPXVkdGEAAAA1bWV0YQAAAAAAAAAhaGRscgAAAAAAAAAAbWRpcmFwcGwAAAAAAAAAAAAAAAAIaWxzdAAAAAhmcmVlAAABrW1kYXQBGCAHAAAADmWIhAX///8PRQABV5+AARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZo4C/qAARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZpUAv6gARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZpgF/UBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmoAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGaoBf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmsAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGa4Bf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZsAFvUBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmyAV9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAH","video/webm":"GkXfo59ChoEBQveBAULygQRC84EIQoKEd2VibUKHgQRChYECGFOAZwEAAAAAAA5VEU2bdLpNu4tTq4QVSalmU6yBoU27i1OrhBZUrmtTrIHGTbuMU6uEElTDZ1OsggGUTbuMU6uEHFO7a1Osgg4/7AEAAAAAAABZAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAVSalmoCrXsYMPQkBNgIRMYXZmV0GETGF2ZkSJiEDDjAAAAAAAFlSua0DIrgEAAAAAAABO14EBc8WIAAAAAAAAAAGcgQAitZyDdW5kiIEAhoVWX1ZQOIOBASPjg4Q7msoA4JCwgRC6gRCagQJVsIRVuYEBVe6BAOwBAAAAAAAAAgAArgEAAAAAAABo14ECc8WIAAAAAAAAAAKcgQAitZyDdW5kiIEAhoZBX09QVVNWqoNjLqBWu4QExLQAg4ECI+ODhAcnDgDhkZ+BAbWIQL9AAAAAAABiZIEQVe6BAGOik09wdXNIZWFkAQE4AUAfAAAAAAASVMNnQKFzc81jwItjxYgAAAAAAAAAAWfImEWjh0VOQ09ERVJEh4tMYXZjIGxpYnZweGfIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDAwMDAwMDAwAHNzzmPAi2PFiAAAAAAAAAACZ8iZRaOHRU5DT0RFUkSHjExhdmMgbGlib3B1c2fIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDA4MDAwMDAwAB9DtnVGFueBAKOhggAAgBoOAvmOyOHPlL6XHvqCbrACKyzDjNgL1wW2vRDSo6OBAACAEAIAnQEqEAAQAABHCIWFiJmEiAICAAwNYAD+/6tQgKOfggB5gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggDxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggFpgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggHhgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggJZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggLRgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggNJgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggPBgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQPoALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CBDmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBLGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBSmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBaGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBhmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBpGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBwmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CB4GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBB9AAsQEABRCsABgAMD/0DAAAAP72uQCjn4IH+YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IIcYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4II6YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJYYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJ2YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKUYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKyYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILQYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILuYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIELuACxAQAFEKwAGAAwP/QMAAAA/va5AKOfggwxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggypgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg0hgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg2ZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg4RgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg6JgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg8BgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg95gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQ+gALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CD/GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEGmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEOGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEVmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEdGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEkmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEsGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEzmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBE4gAsQEABRCsABgAMD/0DAAAAP72uQAfQ7Z1ReLnghOxo5+CAACAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAHiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAPCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAWiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAeCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAliAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAtCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA0iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA8CAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBA78AsQEABRCsABgAMD/0DAAAAP72uQCjn4IEOIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IEsIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFKIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFoIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGGIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGkIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHCIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHgIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIEHpwCRAQAFEBAUYADA/9AwAAD+/6tQgKOfggf4gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgghwgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggjogBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgglggBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggnYgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggpQgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggrIgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggtAgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQuPALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CC7iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDDCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDKiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDSCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDZiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDhCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDoiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDwCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CD3iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBD3cAsQEABRCsABgAMD/0DAAAAP72uQCjn4IP8IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQaIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQ4IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IRWIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IR0IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISSIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISwIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKgq6GfghM4ABkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0puBL3WihARhhWAcU7trkbuPs4EAt4r3gQHxggI78IEm"};var Uf=["pointerup","touchend","click","keydown","visibilitychange"];function ir(e){let t=()=>{document.hidden||e()};return Uf.forEach(n=>document.addEventListener(n,t,!0)),()=>Uf.forEach(n=>document.removeEventListener(n,t,!0))}var tA=6;function Ff(e){let t=On().awake!=="off"&&e;_(()=>{if(!t)return;let{hold:n,release:o}="wakeLock"in navigator?eA():nA(),s=()=>{n().catch(()=>{})};document.hidden||s();let r=ir(s);return()=>(r(),o())},[t])}function eA(){let e,t=()=>{e==null?void 0:e.then(n=>n.release()).catch(()=>{})};return{release:t,hold:()=>(t(),e=navigator.wakeLock.request("screen"))}}function nA(){let e=document.createElement("video"),t=navigator.vendor.startsWith("Apple");Object.assign(e,{className:"awake",muted:!t,disableRemotePlayback:!0}),e.setAttribute("playsinline",""),e.setAttribute("aria-hidden","true");for(let[n,o]of Object.entries(Pf)){let s=`data:${n};base64,${o}`;e.append(Object.assign(document.createElement("source"),{type:n,src:s}))}return e.ontimeupdate=()=>{document.hidden?e.pause():e.currentTime>tA&&(e.currentTime=0)},"audioSession"in navigator&&Object.assign(Object(navigator.audioSession),{type:"ambient"}),document.body.append(e),{hold:()=>e.play(),release:()=>(e.pause(),e.remove())}}function jf({panels:e,picked:t,onPick:n}){let o=t in e?t:Object.keys(e)[0];return l`
    <section class="panels">
      <div class="tabs">
        ${Object.entries(e).map(([s,{title:r,unread:i=0}])=>l`<button class="plain" aria-pressed=${s===o} onClick=${()=>n(s)}>
              ${r}${i>0&&l`<span class="badge">${i}</span>`}
            </button>`)}
      </div>
      ${Object.entries(e).map(([s,{content:r}])=>l`<div class="panel" hidden=${s!==o}>${r}</div>`)}
    </section>
  `}var oA=60;function Wf({colour:e}){let t=Array.from({length:oA},(n,o)=>{let[s,r,i]=[1,2,3].map(c=>yt(`${o}`,c)),a={animationDelay:`${r*1.8}s`,animationDuration:`${2.4+i*1.8}s`};return l`<i style=${{left:`${s*100}%`,...a}} />`});return l`<div class="confetti colour-${e}" aria-hidden="true">${t}</div>`}var sA=["cheer","heart","gasp","laugh","bear"],rA=.618;function Ho({client:e,table:t}){return sA.map(n=>l`<button
        class="reaction"
        title=${d(`reaction.${n}`)}
        disabled=${!Dn(t,"say")||!e.connected}
        onClick=${()=>e.query({type:"react",table:t.view.code,kind:n})}
      >
        <${wn} name=${n} label=${d(`reaction.${n}`)} />
      </button>`)}function Hf({table:{reactions:e,view:t},aside:n}){var s,r;let o=O((r=(s=e[e.length-1])==null?void 0:s.number)!=null?r:0).current;return l`<div class=${n?"floating aside":"floating"} aria-hidden="true">
    ${e.filter(({number:i})=>i>o).map(({kind:i,number:a,seat:c})=>l`<span
            key=${a}
            data-kind=${i}
            style=${{left:`${5+75*(a*rA%1)}%`}}
            >${c!==void 0&&l`<${J} of=${t} seat=${c} />`}<${wn}
              name=${i}
          /></span>`)}
  </div>`}var oe=(e,t,n)=>e.map((o,s)=>{var r;return{...n,hertz:o,at:((r=n.at)!=null?r:0)+s*t}}),[ar,cr,Go,Mn,Gf]=[523,659,784,1047,1175],qf={turn:oe([Go,Gf],.12,{wave:"sine",seconds:.5,volume:.15}),again:[0,.7].flatMap(e=>oe([Go,Mn,Gf],.12,{wave:"sine",at:e,seconds:.45,volume:.18})),low:oe([Mn,Mn,Mn,Mn],.16,{wave:"square",seconds:.08,volume:.07}),step:oe([1500,1100,1400],.14,{wave:"noise",seconds:.09,volume:.5}),ice:[{wave:"noise",hertz:380,to:200,seconds:.35,volume:.5},{wave:"sine",hertz:190,to:120,at:.25,seconds:.14,volume:.15}],rope:[{wave:"noise",hertz:600,to:3e3,seconds:.22,volume:.45},{wave:"triangle",hertz:180,to:290,at:.2,seconds:.3,volume:.25}],swim:[{wave:"noise",hertz:2400,to:500,seconds:.45,volume:.5},...oe([320,420,360],.1,{wave:"sine",to:900,at:.15,seconds:.08,volume:.13})],bear:[...oe([125,141],0,{wave:"sawtooth",to:62,seconds:.9,volume:.14}),{wave:"noise",hertz:520,to:180,seconds:.8,volume:.7}],airlift:oe([200,230,260,290,320,340,320,290,260,230,200,180],.1,{wave:"noise",seconds:.09,volume:1.2}),camp:oe([ar,cr,Go,Mn],.09,{wave:"triangle",seconds:.5,volume:.16}),win:[...oe([ar,ar,cr,Go,cr],.14,{wave:"triangle",seconds:.25,volume:.2}),...oe([ar,cr,Go,Mn],.02,{wave:"triangle",at:.75,seconds:1.6,volume:.13})],stakes:[0,.7].flatMap(e=>oe([150,125],.2,{wave:"triangle",to:60,at:e,seconds:.18,volume:.4})),missed:[{wave:"sine",hertz:330,to:440,seconds:.7,volume:.14}],block:oe([220,165],.1,{wave:"square",seconds:.16,volume:.07})},iA=.008;function Qf(e,t){for(let{wave:n,hertz:o,to:s=o,at:r=0,seconds:i,volume:a}of t){let[c,f]=[e.currentTime+r,e.currentTime+r+i],[u,m]=n==="noise"?cA(e,i):aA(e,n),h=e.createGain();m.frequency.setValueAtTime(o,c),m.frequency.exponentialRampToValueAtTime(s,f),h.gain.setValueAtTime(0,c),h.gain.linearRampToValueAtTime(a,c+iA),h.gain.exponentialRampToValueAtTime(a/50,f),m.connect(h),h.connect(e.destination),u.start(c),u.stop(f)}}function aA(e,t){let n=Object.assign(e.createOscillator(),{type:t});return[n,n]}function cA(e,t){let n=e.createBuffer(1,e.sampleRate*t,e.sampleRate),o=n.getChannelData(0);for(let i=0;i<o.length;i++)o[i]=Math.random()*2-1;let s=Object.assign(e.createBufferSource(),{buffer:n}),r=Object.assign(e.createBiquadFilter(),{type:"bandpass"});return s.connect(r),[s,r]}var Kf,lA=(Kf=window.AudioContext)!=null?Kf:Reflect.get(window,"webkitAudioContext"),lr=new EventTarget,wt;function Vi(){wt&&String(wt.state)==="interrupted"&&(wt.close(),wt=void 0),wt||(wt=new lA,wt.onstatechange=()=>lr.dispatchEvent(new Event("change")),lr.dispatchEvent(new Event("change"))),wt.resume().catch(()=>{})}ir(Vi);function Yf(){let[e,t]=g((wt==null?void 0:wt.state)==="running");return _(()=>{let n=()=>t((wt==null?void 0:wt.state)==="running");return n(),lr.addEventListener("change",n),()=>lr.removeEventListener("change",n)},[]),On().sound!=="off"&&!e}function Oe(e){(wt==null?void 0:wt.state)==="running"&&rt.sound!=="off"&&Qf(wt,qf[e])}var uA=["missed","block"];function Xf(e){var c;let{board:t,view:n,latest:o}=e,[s,r]=[Qe(e),bn(e)],i=((c=n.result)==null?void 0:c.winner)!==void 0;ur(n.code,o,()=>{let f=o[o.length-1];f&&n.game&&!i&&$f(t,n.game,f).forEach(Oe)}),ur(n.code,i,()=>i&&Oe("win")),ur(n.code,s,()=>s&&uA.includes(s.kind)&&Oe(s.kind));let a=(r==null?void 0:r.goal)==="win"&&r.step_count;ur(n.code,a,()=>a&&Oe("stakes"))}function ur(e,t,n){let o=O("");_(()=>{o.current===e&&n(),o.current=e},[e,t])}function Vf(e){if(!e||z("award",e.kind)===e.kind)return;let{kind:t,count:n,most:o}=e;return{title:d(`award.${t}`),feat:d(`award.${t}.${o?"most":"feat"}`,{count:n})}}var Zi=[45e3,12e4,24e4],Zf=[3e4,1e4],Jf=900;function qo({game:e,seats:t,clocks:n,result:o}){var c;let s=(c=e==null?void 0:e.decision)==null?void 0:c.seat;if(s===void 0||o||n!=null&&n.paused)return;let{kind:r,lent:i,out:a}=t[s];return r==="person"&&!i&&!a?s:void 0}function td(e,t){let[{clocks:n},o]=[e,qo(e)];if(!n||o===void 0||n.running!==o)return[];let s=n.left[o]-Math.max(t-n.since,0),r=Zf.map(i=>s-i).filter(i=>i>Jf);return r.length<Zf.length?[Jf,...r]:r}var fA={turn:[120,80,120],again:[250,100,250,100,250],low:[60,60,60,60,60]},ed=["pointerdown","keydown"];function ta(e,{view:t,role:n}){let o=n.seats.find(r=>{var i,a;return r===((a=(i=t.game)==null?void 0:i.decision)==null?void 0:a.seat)});_(()=>{o!==void 0&&Ji("turn")},[o]);let s=o!==void 0&&o===qo(t);nd(e,t,s,Ji),_(()=>{if(!s)return;let r=()=>ea(Zi,()=>Ji("again")),i=r(),a=()=>(i(),i=r());return ed.forEach(c=>addEventListener(c,a,!0)),()=>{i(),ed.forEach(c=>removeEventListener(c,a,!0))}},[s,t.revision])}function eM(e,t){let[n,[o,s]]=[qo(t),g(-1)];return nd(e,t,!0,Oe),_(()=>{if(n===void 0)return;let r=ea(Zi.slice(0,1),()=>(Oe("again"),s(t.revision)));return()=>(r(),s(-1))},[n,t.revision]),o===t.revision?n:void 0}function nd(e,t,n,o){var s;_(()=>ea(n?td(t,e.now()):[],()=>o("low")),[n,qo(t),(s=t.clocks)==null?void 0:s.running])}function ea(e,t){let n=e.map(o=>setTimeout(t,o));return()=>n.forEach(clearTimeout)}function Ji(e){var t,n;Oe(e),(t=navigator.userActivation)!=null&&t.hasBeenActive&&((n=navigator.vibrate)==null||n.call(navigator,fA[e]))}var od=12,dA=9,mA=38;function sa({table:e,rewind:t}){var m,h,p;let{board:n,view:o,role:s,story:r}=e,[i,a]=[Qe(e,t),t==null?void 0:t.past],c=(m=a==null?void 0:a.game)!=null?m:o.game;if(!c)return null;let f=a||s.seats.length>0?void 0:bn(e),u=a||(h=o.result)==null?void 0:h.winner;return l`<g class="stage">
    ${u!==void 0&&l`<${pA} board=${n} journeys=${r.journeys} colour=${o.colours[u]} />`}
    ${(f==null?void 0:f.goal)==="win"&&rd(n,c,f.seat).map($=>l`<g transform=${Y($)}><circle class="beacon" r="44" /></g>`)}
    ${!i&&(f==null?void 0:f.step_count)===o.step_count&&l`<${sd} board=${n} way=${(p=f.way)!=null?p:[]} />`}
    ${i&&l`<g
        key=${`${i.kind} ${i.step_count}`}
        class="moment colour-${o.colours[i.seat]}"
        data-kind=${i.kind}
        >${$A(n,c,i)}</g
      >`}
  </g>`}function pA({board:e,journeys:t,colour:n}){return t.map((o,s)=>{let r=(s-1)*dA,i=o.map(c=>R(e,c)).map(({x:c,y:f})=>({x:c+r/2,y:f+r})),a=it(hA(i));return l`<g class="journey colour-${n}" style=${{"--order":s}}>
      ${["casing","halo","ink"].map(c=>l`<polyline class=${c} points=${a} pathLength="1" />`)}
      ${ra(i[0],s+1)}
    </g>`})}function hA(e){let[t,n=t]=e.slice(-2),o=mA/(Math.hypot(n.x-t.x,n.y-t.y)||1),s={x:n.x+(t.x-n.x)*o,y:n.y+(t.y-n.y)*o};return[...e.slice(0,-1),s]}function $A(e,t,{kind:n,seat:o,rival:s=o,path:r=[],way:i=[]}){let a=r.map(m=>R(e,m)),[c,f]=[a[0],a[a.length-1]],u=m=>l`<polyline class="streak ${m}" points=${it(a)} />`;switch(n){case"win":case"camp":return[u("gold"),Sn(f,"gold"),n==="win"&&fr(f,"cup")];case"bear":return[u("alarm"),Sn(f,"alarm"),na(c,f,"bear")];case"chase":case"chase_over":return[u("alarm"),Sn(f,"alarm"),a.map(({x:m,y:h},p)=>ra({x:m-32,y:h-32},p+1))];case"flight":return[u("alarm"),Sn(f,"foam"),fr(c,"paw")];case"airlift":return[u("air"),Sn(c,"alarm"),na(c,f,"helicopter")];case"ride":return[u("foam"),Sn(f,"foam"),na(c,f,"wave")];case"block":return rd(e,t,s).slice(0,1).map(m=>[Sn(m,"alarm"),fr(m,"barrier")]);case"lead":return t.explorers[o].map(m=>fr(R(e,m),"crown"));case"missed":return l`<${sd} board=${e} way=${i} />`}}function sd({board:e,way:t}){let n=t.map(({at:o,to:s})=>o!=null?o:s);return t.map(({at:o,to:s,path:r},i)=>{let a=(r!=null?r:[o!=null?o:[],s!=null?s:[]].flat()).map(h=>R(e,h));if(a.length===0)return null;let[c,[{x:f,y:u}]]=[it(a),a],m=n.slice(0,i).filter(h=>h===n[i]).length;return l`<g class="way">
      <polyline class="casing" points=${c} /><polyline points=${c} />
      <circle r="36" transform=${Y(a[a.length-1])} />
      ${t.length>1&&ra({x:f-30+34*m,y:u-30},i+1)}
    </g>`})}var rd=(e,t,n)=>t.explorers[n].filter(o=>e.hexes[o].kind!=="camp").map(o=>R(e,o)).sort((o,s)=>o.x-s.x),ra=(e,t)=>l`<g transform=${Y(e)}
    ><g class="numeral"><circle r="14" /><text y="6">${t}</text></g></g
  >`,Sn=(e,t)=>l`<g transform=${Y(e)}
    ><g class="burst ${t}">
      <circle r="44" />
      ${Array.from({length:od},(n,o)=>l`<path d="M0-54v-${o%2?10:20}" transform="rotate(${o*360/od})" />`)}
    </g></g
  >`,oa=({x:e,y:t})=>({x:e,y:t-44}),fr=(e,t)=>l`<g transform="${Y(oa(e))} scale(0.75)"
    ><g class="popping"><${Us} name=${t} /></g
  ></g>`,na=(e,t,n)=>l`<g
    class="travelling"
    style=${{"--from":ve(oa(e)),transform:ve(oa(t))}}
    ><g transform="scale(${t.x>e.x?-.9:.9} 0.9)"><${Us} name=${n} /></g
  ></g>`;var id=()=>Yf()&&l`<${ct} glyph="silence" label=${d("broadcast.sound")} onClick=${Vi} />`;function ia({client:e,table:t}){let[n,o]=g(!1),s=Pe(t).length>0&&e.may("advise");return l`
    ${!t.view.result&&l`<${id} />`}
    ${Dn(t,"say")&&!s&&l`<${ct} glyph="heart" label=${d("reaction.send")} onClick=${()=>o(!0)} />`}
    ${n&&l`<${AA} ...${{client:e,table:t}} close=${()=>o(!1)} />`}
  `}function AA({client:e,table:t,close:n}){let o=O(null);return _(()=>{var c;let s=document.activeElement,r=o.current;(c=r==null?void 0:r.querySelector("button"))==null||c.focus();let i=({target:f})=>(r==null?void 0:r.contains(f))||n(),a=["pointerdown","focusin"];return a.forEach(f=>addEventListener(f,i,!0)),()=>{a.forEach(f=>removeEventListener(f,i,!0)),r!=null&&r.contains(document.activeElement)&&(s==null||s.focus())}},[]),l`<div
    ref=${o}
    class="reaction-tray"
    role="group"
    aria-label=${d("reaction.send")}
    onKeyDown=${({key:s})=>s==="Escape"&&n()}
  >
    <${Ho} ...${{client:e,table:t}} />
    <${ct} glyph="close" label=${d("common.close")} onClick=${n} />
  </div>`}function ad({client:e,table:t,rewind:n}){var y;let{view:o,role:s}=t;yf(e,t),Xf(t);let r=Qe(t,n),[i,a]=[s.seats.length>0,(y=o.result)==null?void 0:y.winner],c=r&&o.result&&!n.past,f=s.seats.length===1&&s.seats[0]===a;function u(){var x;if(c)return{...Zn(t),...f&&{text:d("ending.you_won")}};if(n.past)return r&&kn(o,r);let w=(x=bn(t))==null?void 0:x.goal;return r||w==="win"||w&&!i?Zn(t):void 0}let m=t.story.awards.map(Vf),h=s.seats.length===1&&m[s.seats[0]],p=(w,x)=>{var M;return{...w,player:void 0,note:(M=m[yn(o)[x]])==null?void 0:M.title}},$=u(),A=c&&a!==void 0&&(f||s.seats.length!==1);return l`
    <div class="banner" aria-hidden="true">
      ${($==null?void 0:$.text)&&$.kind!=="hope"&&l`<${Uo} key=${$.text} ...${{view:o,caption:$}} />`}
    </div>
    <p class="unseen commentary" aria-live="polite">${$==null?void 0:$.text}</p>
    <div class="over-the-page">
      <${Hf} table=${t} aside=${i&&!o.result} />
      ${c&&yn(o).length>0&&l`<div class=${F({ceremony:!0,ours:f})} aria-hidden="true">
          <h2><bdi>${$==null?void 0:$.text}</bdi></h2>
          ${h&&l`<p class="own-award"><strong>${h.title}</strong> ${h.feat}</p>`}
          <${Xn} rows=${Fs(o).map(p)} />
        </div>`}
      ${A&&l`<${Wf} colour=${o.colours[a]} />`}
    </div>
  `}var gA=["opens","prepares"];function cd(e,{view:t,steps:n},o,s){var h,p,$;let[r,i]=g(null),a=((h=r==null?void 0:r.answer)==null?void 0:h.type)==="advice"?r.answer:void 0,c=o-((p=r==null?void 0:r.count)!=null?p:0),f=a&&c>0&&c<a.steps.length&&n.slice(o-c,o).every(({step:A},y)=>A===a.steps[y].step),u=r&&r.undos===t.undos&&(c===0||f);async function m(){let A={count:o,undos:t.undos};i(A);let y=await e.query({type:"advise",table:t.code,step_count:o});i(w=>w===A?{...A,answer:y}:w)}return _(()=>{r&&!u&&i(null)},[r,u]),_(()=>{s&&m()},[s&&o]),{ask:m,asked:!!u,answer:u?r.answer:void 0,done:c,line:u&&(($=a==null?void 0:a.choices)==null?void 0:$.slice(c))||[]}}function dr({table:{board:e,view:t},game:n,advice:{ask:o,asked:s,answer:r,done:i},label:a}){let c=O(null);_(()=>{var u;r&&((u=c.current)==null?void 0:u.scrollIntoView({block:"nearest"}))},[r]);function f(){if((r==null?void 0:r.type)==="refused")return $t(r);if((r==null?void 0:r.type)!=="advice")return d("study.thinking");let u=r.steps.slice(i).map(m=>{var h,p;return Ul(e,m,(p=(h=n.decision)==null?void 0:h.drawn)==null?void 0:p.id)});return l`${d("study.advice",{steps:u.join(d("list.clause"))})}${" "}<strong
        >${yA(t,r.merits)}</strong
      >`}return s?l`<p ref=${c} class="advice" aria-live="polite">${f()}</p>`:l`<button onClick=${o}>${a}</button>`}function yA({seats:e},t=[]){let n=t.filter(({kind:o})=>z("merit",o)!==o).map(({kind:o,to:s,seat:r=0,items:i})=>d(`merit.${o}${gA.includes(o)&&!i?".free":""}`,{to:s,name:E(e[r]),items:Qt(i!=null?i:{})}));return n.length?d("coach.why",{merits:n.join(d("coach.and"))}):d("coach.no_merit")}var mr=(e,t)=>Math.max(e.filter(n=>n.step_count<=t).length-1,0),to=(e,t)=>e.slice(0,t+1).filter(({seat:n})=>n!==void 0).length,pr=(e,{percents:t=[]})=>mt(t.map((n,o)=>`${E(e.seats[o])} ${n}%`));var[aa,En,ld,ca,la]=[300,84,30,9,14],wA=7;function ud({view:e,analysis:{standings:t,turning_points:n},count:o,onPick:s}){var $;let r=t.length-1,i=A=>A/(r||1)*aa,a=A=>(1-A)*En,c=mr(t,o),f=i(1),u=($=[1,2,5,10,20,50,100].find(A=>r/A<=wA))!=null?$:100,m=t.flatMap(({seat:A},y)=>A!==void 0&&to(t,y)%u===0?y:[]);function h(A){var k;let y=t.map(L=>L.step_count),[w,x]=[y.filter(L=>L<o).pop(),y.find(L=>L>o)],M={ArrowLeft:w,ArrowDown:w,ArrowRight:x,ArrowUp:x,Home:y[0],End:y[r]};A.key in M&&(A.preventDefault(),s((k=M[A.key])!=null?k:o))}let p=A=>l`
    <g class="colour-${e.colours[A]}">
      <polyline
        points=${t.map(({chances:y},w)=>`${i(w)},${a(y[A])}`).join(" ")}
      />
      <use
        href="#${$e(e,A)}"
        transform="translate(${i(c)} ${a(t[c].chances[A])+2}) scale(0.36)"
      />
    </g>
  `;return l`
    <svg
      class="chart"
      viewBox="${-ld} ${-ca} ${aa+ld+ca} ${En+ca+la}"
      role="slider"
      tabindex="0"
      aria-valuemin="0"
      aria-valuemax=${r}
      aria-valuenow=${c}
      aria-valuetext="${d("study.after",{turn:to(t,c)})}: ${pr(e,t[c])}"
      onKeyDown=${h}
      aria-label=${d("study.chart")}
    >
      ${t.map(({step_count:A,seat:y},w)=>y!==void 0&&n.includes(A)&&l`<rect class="turning" x=${i(w-1)} width=${f} height=${En} />`)}
      ${[0,.5,1].map(A=>l`<path class="level" d="M0 ${a(A)}H${aa}" /><text x="-6" y=${a(A)+3}>${A*100}%</text>`)}
      <text x="-6" y=${En+la-2}>${d("study.turn")}</text>
      ${m.map(A=>l`<text class="tick" x=${i(A)} y=${En+la-2}>${to(t,A)}</text>`)}
      <path class="now" d="M${i(c)} 0V${En}" />
      ${e.seats.map((A,y)=>p(y))}
      ${t.map(({step_count:A},y)=>l`<rect class="target" x=${i(y)-f/2} width=${f} height=${En} onClick=${()=>s(A)} />`)}
    </svg>
    <ul class="legend">
      ${e.seats.map((A,y)=>{var w;return l`<li><${J} of=${e} seat=${y} /><bdi>${E(A)}</bdi>${(w=t[c].percents)==null?void 0:w[y]}%</li>`})}
    </ul>
  `}function fd(e,{view:t}){var i,a;let[n,o]=g(null),s=!!e.may("analyse"),r=t.seats.filter(c=>c.out).length;return _(()=>{var c;!s||(c=t.game)!=null&&c.setup||e.query({type:"analyse",table:t.code}).then(f=>f.type==="analysis"&&o(f))},[s,(i=t.game)==null?void 0:i.turn,(a=t.game)==null?void 0:a.setup,t.status,r,e.state.server]),s&&(n!=null&&n.standings.length)?n:null}function dd({view:e,analysis:{standings:t},count:n}){var r;let o=t[mr(t,n)];if(e.result&&n===e.step_count&&e.result.reason!=="unfinished")return l`<div class="chances" />`;let s=`${d("study.chances")}: ${pr(e,o)}`;return l`
    <div class="chances" role="img" aria-label=${s} title=${d("study.chances")}>
      ${(r=o.percents)==null?void 0:r.map((i,a)=>l`<span class="colour-${e.colours[a]}" style=${{flexGrow:i}}
            ><span><${J} of=${e} seat=${a} />${i}%</span></span
          >`)}
    </div>
  `}function ua({standings:e,turning_points:t}){return t.map(n=>{var u;let o=e.findIndex(m=>m.step_count===n&&m.seat!==void 0),[s,{percents:r=[],seat:i=0,swung:a=i}]=[e[o-1],e[o]],[c,f]=[(u=s.percents)==null?void 0:u[a],r[a]];return{start:s.step_count,turn:to(e,o),seat:i,swung:a,from:c,to:f}})}function md({view:e,analysis:t,count:n,onStep:o,onPick:s}){let r=ua(t).map(({start:i,turn:a,seat:c,swung:f,from:u,to:m})=>{let[h,p]=[E(e.seats[c]),E(e.seats[f])],$={turn:a,player:h,name:p,before:`${u}%`,after:`${m}%`};return l`
      <li key=${i}>
        <button class="plain" onClick=${()=>s(i)}>
          <${J}
            of=${e}
            seat=${c}
          />${d(c===f?"study.swing":"study.swing.other",$)}
        </button>
      </li>
    `});return l`
    <div class="lines analysis" role="group" aria-label=${d("study.title")}>
      <${ud} ...${{view:e,analysis:t,count:n}} onPick=${o} />
      ${r.length>0&&l`<h3>${d("study.turning_points")}</h3>
          <ol>
            ${r}
          </ol>`}
    </div>
  `}var vA=600;function pd({table:{steps:e,view:t},seen:n,shown:o,onPick:s}){let r=Wt(()=>{let i=Math.max(e.length-vA,An(t,e));return e.slice(i).map((a,c)=>({played:a,count:i+c+1})).filter(({played:a})=>ge(a)).reverse().map(({played:a,count:c})=>{var u;let f=(u=a.seat)!=null?u:0;return l`
          <li
            key=${c}
            class=${F({news:c>n,ahead:c>o})}
            onClick=${s&&(()=>s(c))}
          >
            <${J} of=${t} seat=${f} />
            <span><bdi>${gn(t,a,c)}</bdi> ${Yn(a)}</span>
          </li>
        `})},[e,n,o,t.seats,rt.language]);return l`<ol class="lines move-list" tabindex="0" aria-label=${d("table.moves.label")}>
    ${r} ${t.options.quick_start&&l`<li class="quiet">${d("step.quick_start")}</li>`}
  </ol>`}var xA=900,[_A,bA]=[1600,2600];function hd(e,{view:t,steps:n}){let[o,s]=g(1/0),[r,i]=g(null),[a,c]=g(!1),[f,u]=g(null),m=o>=t.step_count,h=Math.min(o,t.step_count),p=w=>s(w<t.step_count?w:1/0);function $(w,x){let M=w;for(;M>0&&n[M-1]&&!ge(n[M-1]);)M+=x;return Math.max(M,0)}let A=()=>Math.max($(h+1,1),An(t,n)),y=()=>$($(h,-1)-1,-1);return _(()=>{if(m&&(o<1/0||r)&&(s(1/0),i(null),c(!1)),m)return;let w=!0;return e.query({type:"look_back",table:t.code,step_count:h}).then(x=>w&&x.type==="past"&&i(x)),()=>{w=!1}},[m||h,t.undos]),_(()=>{if(!a||m||(r==null?void 0:r.step_count)!==h)return;let w=f&&A()>f.to,x=w?bA:h===(f==null?void 0:f.from)?_A:xA,M=setTimeout(()=>p(w?1/0:A()),x);return()=>clearTimeout(M)},[a,o,r]),{past:m?null:r,live:m,count:h,playing:a,later:A,earlier:y,go:(w,x=!1)=>(p(w),c(x),u(null)),replay:(w,x)=>(p(w),c(!0),u({from:w,to:x}))}}function $d({rewind:{live:e,count:t,playing:n,later:o,earlier:s,go:r},total:i,from:a}){return l`
    <div class="rewind">
      <${ct} glyph="back" label=${d("rewind.back")} onClick=${()=>r(s())} />
      <${ct}
        glyph=${n?"pause":"play"}
        label=${d(n?"rewind.pause":"rewind.play")}
        onClick=${()=>r(e?a:t,!n)}
      />
      <input
        type="range"
        min="0"
        max=${i}
        value=${t}
        aria-label=${d("rewind.slider")}
        onInput=${Nt(c=>r(Number(c)))}
      />
      <${ct}
        glyph="next"
        label=${d("rewind.next")}
        disabled=${e}
        onClick=${()=>r(o())}
      />
    </div>
  `}function hr({key:e,code:t}){return/^[a-z]$/i.test(e)?e.toLowerCase():e.length===1&&e>"ɏ"&&/^Key[A-Z]$/.test(t)?t[3].toLowerCase():e}function $r(e,t,n,o){let s=fa(t.width/n,e.width/3,e.width),r=s*e.height/e.width,i=t.x+(t.width-s)*o.x;return ma(e,{x:i,y:t.y+(t.height-r)*o.y,width:s,height:r})}function Ad(e,t,n){let[o,s]=[t.x-n.x*t.width,t.y-n.y*t.height];return ma(e,{...t,x:o,y:s})}function da(e,t,{x:n,y:o}){return ma(e,{...t,x:n-t.width/2,y:o-t.height/2})}function ma(e,t){return{...t,x:fa(t.x,e.x,e.x+e.width-t.width),y:fa(t.y,e.y,e.y+e.height-t.height)}}var fa=(e,t,n)=>Math.min(Math.max(e,t),n);var $a=8,kA={x:.5,y:.5};function yd(e){let[t,n]=g(e),o=O({points:new Map,dragged:!1}).current,s=t.width<e.width;function r(c){var p;let[f,u]=[o.points.get(c.pointerId),pa(c)],m=(p=[...o.points].find(([$])=>$!==c.pointerId))==null?void 0:p[1];if(!f||!(m||s)||!o.dragged&&!m&&ha(f,u)<$a)return;o.dragged=!0,o.points.set(c.pointerId,u);let h=c.currentTarget.getBoundingClientRect();if(m){let $=ha(u,m)/Math.max(ha(f,m),1);n(A=>$r(e,A,$,gd(h,m)))}else{let $={x:(u.x-f.x)/h.width,y:(u.y-f.y)/h.height};n(A=>Ad(e,A,$))}}let i=c=>o.points.delete(c.pointerId);return{sight:t,close:s,handlers:{onPointerMove:r,onPointerUp:i,onPointerCancel:i,onPointerLeave:i,onPointerDown(c){o.points.size===0&&(o.dragged=!1),o.points.set(c.pointerId,pa(c))},onClickCapture(c){o.dragged&&c.detail&&c.stopPropagation()},onWheel(c){if(!c.ctrlKey&&!s)return;c.preventDefault();let f=gd(c.currentTarget.getBoundingClientRect(),pa(c));n(u=>$r(e,u,Math.exp(-c.deltaY/300),f))}},look:c=>n(f=>da(e,f,c)),showAll:()=>n(e),toggle:c=>n(s?e:da(e,$r(e,e,2,kA),c))}}var pa=e=>({x:e.clientX,y:e.clientY}),ha=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),gd=(e,{x:t,y:n})=>({x:(t-e.x)/e.width,y:(n-e.y)/e.height});var wd=["keydown","contextmenu","blur"];function vd(e,t,n,{canLift:o,onLift:s,onPoint:r,onDrop:i}){let[a,c]=g(void 0),f=O(null),u=O(void 0),m=O(!1);function h({clientX:A,clientY:y,currentTarget:w}){let x=w.getBoundingClientRect(),M=t.width/x.width;return{x:t.x+(A-x.x)*M,y:t.y+(y-x.y)*M}}function p(){var A;(A=u.current)!=null&&A.over&&r(),u.current=void 0,c(void 0)}return ut(()=>{if(!a)return;let A=()=>(u.current=void 0,c(void 0)),y=w=>w instanceof KeyboardEvent&&w.key!=="Escape"||A();return wd.forEach(w=>addEventListener(w,y)),()=>(wd.forEach(w=>removeEventListener(w,y)),A())},[a,n]),{carried:a,piece:f,handlers:{onPointerDown(A){p(),m.current=!1;let y=Hr(e,h(A));A.isPrimary&&!A.button&&o(y)&&(u.current={down:A,from:y})},onPointerMove(A){var V;if(!u.current)return;if(!A.buttons)return p();A.stopPropagation();let{down:y,from:w,over:x}=u.current,M=Math.hypot(A.clientX-y.clientX,A.clientY-y.clientY);if(!x&&M<$a)return;let k=h(A),L=u.current.over=Hr(e,k);(V=f.current)==null||V.setAttribute("transform",Y(k)),x?L!==x&&r(L,!0):(A.currentTarget.setPointerCapture(A.pointerId),m.current=!0,c(w),s(w))},onPointerUp(A){let[{from:y="",over:w=""}={},{x,y:M}]=[u.current,h(A)],k=x>t.x&&x<t.x+t.width&&M>t.y&&M<t.y+t.height;p(),w&&w!==y&&k&&i(y,w)},onPointerCancel:p,onClickCapture(A){m.current&&A.detail&&A.stopPropagation()}}}}function xd({board:e,game:t,choices:n,picker:{selection:o,preview:s,walking:r,leads:i=[]}}){var c;if(!o.origin)return[...new Set(o.leading)].map(f=>{var p;let u=i.find(({at:$})=>$===f),{spin:m,side:h="N"}=(p=n.find(({step:$})=>$===(u==null?void 0:u.step)))!=null?p:{};return l`<${ne} ...${{board:e,hex:f}}
        >${jt("lead")}<g class="sign" transform="translate(-30 -32) scale(1.15)"
          ><circle r="16" /><path
            d=${pn(m==="cw"||m==="ccw"?m:"arrow")}
            transform="rotate(${kt(h)})" /></g
      ><//>`});let a=(c=i.find(({at:f,step:u})=>s?u===s.step:f===o.origin))==null?void 0:c.move;return!a||r?null:l`
    <${ne} board=${e} hex=${a.to}>${jt("opened")}<//>
    <${Be} board=${e} ...${a} look="opened" />
    <${Jn} ...${{board:e,game:t,way:a}} />
  `}function _d({board:e,game:t,hex:n,why:o}){var m;let{way:s,crossing:r,ropes:i,fish:a}=typeof o=="object"?o.args:MA,[c,f]=((m=r==null?void 0:r.split(" "))!=null?m:[n,n]).map(h=>R(e,h)),u=pn("close");return l`
    ${s&&l`<${Be} board=${e} path=${s.split(" ")} to=${n} look="barred" />`}
    ${s&&l`<${Jn} ...${{board:e,game:t}} way=${{to:n,cost:{rope:i,fish:a}}} lacking />`}
    <g class="missed" transform=${Y({x:(c.x+f.x)/2,y:(c.y+f.y)/2})}>
      <circle r="14" /><path d=${u} transform="scale(0.8)" />
    </g>
  `}var MA={};var bd={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},SA={n:1,p:-1};function kd(e,t,n,o){var a;if(o in bd){let[c,f]=bd[o],u=String.fromCharCode(n.charCodeAt(0)+c)+(Number(n.slice(1))+f);return e.includes(u)?u:n}let s=SA[o];if(!s)return;let r=s>0?e:[...e].reverse(),i=r.indexOf(n)+1;return(a=[...r.slice(i),...r.slice(0,i)].find(c=>t.has(c)))!=null?a:n}var EA=Gt(50);function Md({board:e,view:t,game:n,latest:o,choices:s,picker:r,camera:i,own:a,children:c}){let{selection:f,preview:u,look:m,why:h}=r,p=Object.keys(e.hexes),[$,A]=g(p[Math.floor(p.length/2)]),y=O(null),w=m?{choices:r.ways,selection:{origin:m.at,target:m.target,turned:0}}:{choices:s,selection:f},x=Ef(w.choices,w.selection),M=Ft(w.choices,w.selection),{carried:k,piece:L,handlers:V}=vd(e,i.sight,t.revision,r),[G,q]=CA(),K=i.sight.width/i.sight.height,Q=Math.floor(Math.min(q.width,q.height*K));function C(N){var tt;if(N.ctrlKey||N.metaKey||N.altKey)return;let S=kd(p,x,$,hr(N));if(S)((tt=y.current)==null?void 0:tt.querySelector(`[data-hex="${S}"]`)).focus(),i.look(R(e,S)),r.onPoint(S);else if(N.key==="Enter"||N.key===" ")r.onTap($);else return;N.preventDefault()}let D=({pointerType:N,target:S})=>N==="mouse"&&!k&&r.onPoint(S.dataset.hex);function H(){var tt,vt;let N=k&&(!r.walking||(u==null?void 0:u.kind)==="drift")&&n.floes[k];if(N)return l`<${Rt} board=${e} id=${N.id} degrees=${N.turned*60} />`;let S=`#${$e(t,(vt=(tt=n.decision)==null?void 0:tt.seat)!=null?vt:0)}`;return k&&l`<use href=${S} transform="translate(0 -30) scale(1.7)" />`}return l`
    <div ref=${G} class="board-area" style=${{"--shape":K}}>
      <div
        class=${F({board:!0,looking:m})}
        style=${{width:`${Q}px`,height:`${Math.round(Q/K)}px`,"--legible":xu(i.sight,Q)}}
        data-own=${a}
        ...${i.handlers}
      >
        <${Hs}
          ...${{board:e,game:n,latest:o}}
          colours=${t.colours}
          deciding=${s.length>0}
          figures=${t.figures}
          sight=${i.sight}
        >
          <${Nf}
            ...${{board:e,game:n,preview:u,...w}}
            walking=${r.walking}
            barred=${r.barred}
          />
          ${f.missed&&l`<${_d} ...${{board:e,game:n,why:h}} hex=${f.missed} />`}
          ${c}
          ${!m&&!f.missed&&l`<${xd} ...${{board:e,game:n,choices:s,picker:r}} />`}
        <//>
        <svg
          ref=${y}
          viewBox=${Ro(i.sight)}
          role="group"
          aria-label=${d("board.label")}
          ...${{onKeyDown:C,onPointerOver:D,...V}}
          onPointerLeave=${()=>r.onPoint()}
        >
          ${p.map(N=>l`
              <polygon
                key=${N}
                class=${F({hex:!0,marked:x.has(N)})}
                data-hex=${N}
                points=${EA}
                transform=${Y(R(e,N))}
                role="button"
                tabindex=${N===$?0:-1}
                aria-label=${Rl(e,n,t.seats,N,M.filter(({to:S})=>S===N),!!m)}
                onFocus=${()=>A(N)}
                onClick=${S=>r.onTap(N,S)}
              />
            `)}
          <g ref=${L} class="carried">${H()}</g>
        </svg>
      </div>
    </div>
  `}function CA(){let e=O(null),[t,n]=g({width:0,height:0});return ut(()=>{let o=e.current,s=()=>n(o.getBoundingClientRect()),r=new ResizeObserver(s);return s(),r.observe(o),()=>r.disconnect()},[]),[e,t]}function Sd(e,t,n){let[o,s]=g(void 0),r=n&&`${n.at} ${n.seat}`;return _(()=>{var c;if(!n||!r)return s(void 0);let i=!0,a=n.seat===void 0?"drift":"move";return(c=e.look)==null||c.call(e,n.at,n.seat).then(f=>{i&&f.type==="sight"&&s({key:r,ways:f.ways.filter(({kind:u})=>u===a)})}),()=>{i=!1}},[r,r&&t]),(o==null?void 0:o.key)===r?o==null?void 0:o.ways:void 0}function Ed(e,t,n){let[o,s]=g({revision:-1,leads:[]}),r=o.revision===t;return _(()=>{var a;if(!n||r)return;let i=!0;return(a=e.scout)==null||a.call(e).then(c=>{i&&c.type==="leads"&&s({revision:t,leads:c.leads})}),()=>{i=!1}},[t,n]),n&&r?o.leads:void 0}function Cd({board:e,view:{revision:t},role:n},o,s,r){var Yt,le,ue,Xt,Vt;let i=s.length>0,a=(le=i?(Yt=o.decision)==null?void 0:Yt.seat:n.seats[0])!=null?le:0,c=i&&((ue=o.decision)==null?void 0:ue.kind)==="turn",f=c&&!o.explorer_done&&!r.guided?o.explorers[a].filter(B=>e.hexes[B].kind!=="camp"):[],u={revision:t,selection:Sf(o,f)},[m,h]=g({...u,revision:-1}),p=m.revision===t&&i?m:u,{origin:$,half:A}=p.selection,y=s.filter(({kind:B})=>B==="rotate").map(({at:B})=>B),w=y.length>0&&!s.some(sr),x=y.includes($)&&A!=="explorer",M=Ed(r,t,w||x),k=w?M==null?void 0:M.map(({at:B})=>B):void 0,L={...p.selection,leading:k},[V,G]=g(void 0),q=V&&IA(o,V)?V:void 0;ut(()=>G(void 0),[i]),ut(()=>{q||G(void 0)},[q]);let K=Sd(r,o,q),Q=K!=null?K:[],C=q&&{...q,target:(Xt=Q.find(({to:B})=>B===q.target))==null?void 0:Xt.to},D=B=>(G(void 0),h({...u,selection:B})),H=B=>B!==p.preview&&h({...p,preview:B});function N(B){r.pending||(h({...p,preview:void 0,sent:B}),r.play(B.step))}async function S(B,ft){let ht=await r.explain(B.origin,ft);h(xt=>xt.selection===B?{...xt,why:ht}:xt)}let tt=(B,ft)=>r.look&&Cf(o,B,a,ft),vt=O(!1);function Le(B,ft){if(vt.current&&ft&&Cc(ft))return;if(vt.current=!1,B===(C==null?void 0:C.at))return D(L),G(tt(B,C));let ht=B!==(C==null?void 0:C.target)&&Q.some(({to:dt})=>dt===B);if(C&&ht&&!f.includes(B))return G({...C,target:B});if(!i)return G(tt(B));if(C&&!tt(B))return D(L);let{play:xt,selection:It}=Gi(s,L,B);if(C&&(xt||It.target!==L.target))return G(void 0);if(vt.current=!!xt,xt)return N(xt);let Zt=c&&!$,se=It.missed&&(Zt||B===L.missed)&&tt(B),fe=B===$&&!It.origin?tt(B,{seat:a}):void 0,Bt=se||(fe==null?void 0:fe.seat)!==void 0&&fe,Te=Bt?Ye(It):It;D(Te),Bt&&G(Bt),It.missed&&(!Bt||Zt&&Bt.seat===void 0)&&S(Te,B)}return{selection:L,look:C,ways:Q,peering:!!(C&&!K),why:p.why,barred:typeof p.why=="object"?(Vt=p.why.args.way)==null?void 0:Vt.split(" "):void 0,preview:r.pending&&p.sent||p.preview,stuck:w,leads:M,walking:C?C.seat!==void 0:A!=="floe"&&(f.includes($!=null?$:"")||Ft(s,L).some(({kind:B})=>B!=="drift")),onSelect:D,onPreview:H,onPlay:N,onTap:Le,onCancel:()=>D(Ye(L)),onPoint(B,ft){let ht=ft?{...L,half:void 0}:L,xt=C||L.target?[]:Ft(s,ht);H(xt.find(({to:It,path:Zt})=>Zt&&It===B))},canLift:B=>f.includes(B)||s.some(({at:ft,to:ht})=>ht&&ft===B),onLift:B=>D(rr(s,L,B)),onDrop(B,ft){let ht=rr(s,L,B),{play:xt,selection:It}=Gi(s,{...ht,half:void 0},ft);if(xt)return N(xt);let Zt={...ht,half:ht.half&&"explorer"},se=It.target?{...Zt,target:ft}:{...Zt,missed:ft};D(se),se.missed&&S(se,ft)}}}var IA=(e,{at:t,seat:n})=>n===void 0?t in e.floes:e.explorers[n].includes(t);function Id({board:e,team:t,colour:n}){let o=Object.keys(e.hexes).filter(i=>e.hexes[i].kind==="camp"),s=[...new Set(t)].filter(i=>!o.includes(i));function r(i,a){let{x:c,y:f}=R(e,i);return l`<path
      class="pointer"
      d="M-16 0 0-15v8h16V7H0v8z"
      transform=${Y({x:c+a*Et*.72,y:f})}
    />`}return l`<g class="goal colour-${n}">
    ${[...s,...o].map(i=>l`<${ne} ...${{board:e,hex:i}}>${jt("own")}<//>`)}
    ${s.map(i=>r(i,-1))} ${o.map(i=>r(i,1))}
  </g>`}var Bd={x:-33,y:-45,width:66,height:90,rx:8},Od=()=>l`<g class="bag">
    <path
      d="M-24-18C-50 6-52 44-22 45h44C52 44 50 6 24-18l12-17q-10 6-18 1-9 6-18 1-9 5-18-1-8 5-18-1z"
    />
    <path class="fold" d="M-14-12q-9 10-11 22M15-12q8 9 10 19" />
    <path class="cord" d="M-25-18q25 8 50 0m0 0q13 4 12 19" />
    <use href="#floe" y="19" />
  </g>`,Ld=()=>l`<g class="playing-card back">
    <rect ...${Bd} />
    <path d="M0-20v40M-17-10l34 20M-17 10l34-20M-6-17l6 5 6-5M-6 17l6-5 6 5M-25-37h50v74h-50z" />
  </g>`,Td=({card:{items:e,island:t}})=>l`<g class="playing-card">
    <rect ...${Bd} />
    ${t&&l`<path class="isle" d="M-26 38l9-13 10 3 9-9 13 9 5-2 6 12z" />`}
    <${Ee} items=${e} alone=${!e.bear} />
  </g>`;function Dd({board:e,drawn:{id:t,card:n},turned:o}){let{items:s}=e.cards[n],r=d("action.in_hand",{floe:To(e,{id:t,turned:o}),items:Qt(s)});return l`
    <svg key=${t} class="in-hand" viewBox="-50 -50 182 100" role="img" aria-label=${r}>
      <g class="pulled"><${Rt} board=${e} id=${t} degrees=${o*60} /></g>
      <${Od} />
      <g transform="translate(93 0) rotate(5)">
        <${Ld} />
        <${Td} card=${e.cards[n]} />
      </g>
    </svg>
  `}var BA=3;function Ar({table:{view:e},game:t},n,o){let[s,r]=OA(t,n,o);return d(`button.${s}`,{names:mt(r.map(i=>E(e.seats[i])))})}function Nd(e,t){let{kind:n,at:o,to:s,side:r,spin:i,cost:a={},gain:c={}}=e,[f,u]=[Qt(a),Qt(c)],m=i!=null?i:r&&!s?"off":void 0,h=d(m?`action.${n}.${m}`:`action.${n}`,{at:o,to:s});return mt([!h.toLowerCase().includes(t.toLowerCase())&&t,h,r&&!s&&d(`side.${r}`),f&&d("action.pays",{items:f}),u&&d("action.gets",{items:u})].flatMap(p=>p||[]))}function Aa({explorers:e,decision:t},{kind:n,to:o=""}){let s=e.flatMap((i,a)=>i.includes(o)?a:[]),r=s.filter(i=>i!==(t==null?void 0:t.seat));return n!=="divert"?[]:r.length>0?r:s}function OA(e,t,n){var m,h;let{kind:o,at:s="",to:r,spin:i,cost:a={},gain:c={}}=t,f=(h=(m=e.decision)==null?void 0:m.seat)!=null?h:0,u=n.length>BA?".brief":"";switch(o){case"divert":{let p=Aa(e,t);return p.length>0?[p[0]===f?"divert.self":"divert.at",p]:[`divert.${r?r in e.floes?"floe":"island":"off"}${u}`,[]]}case"drift":{let p=e.explorers[f].includes(s)?"ride":"drift",$=!u&&ce(t)==="onward";return[r?$?`${p}.west`:p:"drift.off",[]]}case"move":case"flee":{let p=n.filter(A=>A.kind===o).length===1,$=a.rope&&a.fish?"both":a.rope?"rope":"fish";return[p?o:`${o}.${$}${u}`,[]]}case"rotate":return[`rotate.${i}${u}`,[]];case"take":return[`take.${Object.keys(c)[0]}`,[]];case"draw":return[`draw${u}`,[]];default:return[o,[]]}}var LA=["move","take","fish"],TA=3;function Rd({table:e,game:t,choices:n,picker:o,onUndo:s,children:r}){var K,Q;let{board:i,view:a}=e,{selection:c,look:f,leads:u=[]}=o,m=(K=t.decision)==null?void 0:K.drawn,h=f||!m&&(c.target||c.origin&&!c.fixed),p=!t.explorer_done&&n.some(({kind:C})=>LA.includes(C)),$=Ke(n,c).sort((C,D)=>+(D.spin==="ccw")-+(C.spin==="ccw")),A=$.length>TA,y=(Q=u.find(({at:C})=>C===c.origin))==null?void 0:Q.step;function w(C){let{step:D,kind:H,airlift:N,path:S,spin:tt}=C,[vt,Le]=[`${a.revision} ${D}`,()=>o.onPlay(C)],Yt=Ar({table:e,game:t},C,$),le=l`<${DA} ...${{table:e,game:t,choice:C,crowded:A}} /><span class="word"
        >${Yt}</span
      >`;if(H==="end"&&p)return l`<${Se}
        key=${vt}
        step=${D}
        label=${le}
        question=${d("action.end.early")}
        onConfirm=${Le}
      />`;let ue=!N&&(c.target||D===y||H==="take"&&t.explorer_done||n.length===1),Xt=S||tt,Vt=()=>Xt&&o.onPreview(C),B=()=>Xt&&o.onPreview(),ft=u.some(ht=>ht.step===D);return l`
      <button
        key=${vt}
        class=${F({primary:ue,grave:N,leading:ft,chase:H==="divert"})}
        data-step=${D}
        aria-label=${Nd(C,Yt)}
        title=${ft?d("button.leading"):void 0}
        onClick=${Le}
        onPointerEnter=${Vt}
        onPointerLeave=${B}
        onFocus=${Vt}
        onBlur=${B}
      >
        ${le}
      </button>
    `}let x=(C,D)=>l`<${ct}
      class="square"
      glyph=${C}
      label=${d(`action.turn.${C}`)}
      onClick=${()=>o.onSelect(jo(c,D))}
    />`,M=c.half==="floe"?"explorer":"floe",k=c.half&&!c.target&&l`<button
      key="half"
      class="other-half"
      data-half=${M}
      onClick=${()=>o.onSelect(qi(c))}
    >
      ${M==="floe"?l`<${pt} name="floe" />`:l`<${J} of=${a} seat=${t.turn} />`}
      <span class="word">${d(`button.half.${M}`)}</span>
    </button>`,[L,V,G]=h?["close","action.cancel",o.onCancel]:["undo","action.undo",s],q=m&&l`<${Dd} ...${{board:i,drawn:m}} turned=${c.turned} />`;return n.length===0&&r?l`<div class="controls idle">${r}</div>`:!m&&!G&&n.length===0?null:l`
    <div class="controls">
      ${q}${m&&n.length>0&&[x("ccw",-1),x("cw",1)]}
      ${$.map(w)}${k}
      ${G?l`<button key=${V} class="plain way-back" onClick=${G}>
              <${W} name=${L} /><span class="word">${d(V)}</span>
            </button>`:!m&&l`<span class="way-back" />`}
    </div>
  `}function DA({table:{board:e,view:t},game:n,choice:o,crowded:s}){let{kind:r,at:i="",side:a,spin:c,turned:f=0,cost:u={},gain:m={},airlift:h,exposed:p}=o,[$,A]=[u,m].map(k=>Object.keys(k).length>0),y=Aa(n,o),w=()=>l`<svg class="icon" viewBox="-50 -50 100 100">
      <${Rt} board=${e} id=${n.floes[i].id} degrees=${f*60} />
    </svg>`,x=c!=null?c:a?"arrow":!$&&!A&&"done",M=$&&!(s&&(A||r==="divert"));return l`
    <span class="face" aria-hidden="true">
      ${(h||p)&&l`<${W} name="warning" />`}
      ${r==="draw"?l`<${pt} name="floe" />`:x&&l`<${W} name=${x} turned=${a?kt(a):0} />`}
      ${c&&w()}
      ${y.map(k=>l`<${J} of=${t} seat=${k} />`)}
      ${M&&l`<span class="due">−<${Pi} counts=${u} /></span>`}
      ${A&&l`<span>+<${Pi} counts=${m} /></span>`}
    </span>
  `}var eo=e=>document.querySelector(e),zd=()=>{var e;return(e=eo('.hex[tabindex="0"]'))==null?void 0:e.focus()};function Pd({selection:e,onSelect:t,onCancel:n},o){let s=O(!1),r=O(null);ut(()=>{var f;let i=document.activeElement===document.body&&!((f=r.current)!=null&&f.isConnected);s.current&&i&&zd();function a(u){var p;if(s.current=!0,u.target instanceof Element&&u.target.closest("input")||eo("dialog")||u.ctrlKey||u.metaKey||u.altKey)return;let h={Escape:n,r:()=>eo(".in-hand")&&t(jo(e,u.shiftKey?-1:1)),u:o,e:()=>{var $;return($=eo('[data-step="end"]'))==null?void 0:$.click()},a:()=>{var $,A;return(A=($=eo(".controls .primary, .extras .primary"))!=null?$:eo(".controls button, .offer button, .extras button, .extras a"))==null?void 0:A.focus()},b:zd};(p=h[hr(u)])==null||p.call(h)}let c=[["focusin",()=>r.current=document.activeElement],["keydown",a],["pointerdown",()=>s.current=!1]];return c.forEach(([u,m])=>addEventListener(u,m,!0)),()=>c.forEach(([u,m])=>removeEventListener(u,m,!0))})}function Ud({game:e,picker:{selection:t,walking:n,look:o}}){let s=!o&&t.origin&&(n?"explorer":"floe");return l`<ul class="halves">
    ${Object.entries({floe:e.floe_done,explorer:e.explorer_done}).map(([r,i])=>l`<li class=${F({done:i,"in-use":r===s&&!i})} data-half=${r}>
          <span class="tick-box">${i&&l`<${W} name="done" />`}</span>
          <span aria-hidden="true">${d(`half.${r}`)}</span>
          <span class="unseen">${d(`half.${r}.${i?"done":"open"}`)}</span>
        </li>`)}
  </ul>`}function Fd(e){var a;let{game:t,choices:n,picker:o}=e,{selection:s}=o,r=(a=t.decision)==null?void 0:a.kind;if(s.target){if(r==="place")return d("advice.turn_floe");let c=Ke(n,s);return c.length===1?d("advice.confirm"):d(ye(c,"divert")?"advice.bear.either":"advice.prices")}return r==="bear"&&ye(n,"divert")!==ye(n,"flee")?d(ye(n,"flee")?"advice.bear.flee":"advice.bear.divert"):r!=="turn"?d(`advice.${r}`):(s.origin?o.walking?[NA(Ft(n,s))]:RA(e):zA(e)).map(c=>d(c)).join(" ")}function jd(e){let{selection:t,preview:n}=e.picker,o=t.target?Ke(e.choices,t):[];if(o.length<2)return gi(n!=null?n:o[0]);let s=o.filter(({airlift:a,exposed:c})=>a||c);if(s.length===0)return gi(n);let r=s.find(({airlift:a})=>a),i=s.filter(({airlift:a})=>!!a==!!r).map(a=>d("warning.label",{label:Ar(e,a,o)})).join(d("look.or"));return d(r?"warning.airlift.named":"warning.exposed.named",{labels:i})}var ye=(e,...t)=>e.some(({kind:n})=>t.includes(n));function NA(e){return e.length===0?"prompt.stranded":e.every(t=>ce(t)==="back")?"prompt.reach.back":"prompt.reach"}function RA({choices:e,picker:{selection:t,leads:n=[]}}){let o=Ke(e,t),s=ye(o,"drift","recycle");if(!ye(o,"rotate"))return[s?"prompt.drift":"prompt.take"];let r=n.find(({at:i})=>i===t.origin);return r?[r.move?"prompt.lead":"prompt.lead.ride"]:[s?"prompt.steer":"prompt.steer.blocked"]}function zA({game:e,choices:t,picker:{stuck:n,leads:o}}){let s=t.filter(({kind:i})=>i==="move");if(ye(t,"end"))return t.length===1?["advice.end"]:s.length===0?["advice.last"]:[s.some(a=>ce(a)==="onward")?"advice.explorer_left":"prompt.no_way_west"];let r=e.explorer_done&&ye(t,"take")?["prompt.take_first"]:[];return n&&(o!=null&&o.length)?[...r,e.explorer_done?"prompt.leads.later":"prompt.leads"]:n&&o&&!e.explorer_done?["prompt.leads.none"]:ye(t,"rotate","drift")?s.length>0?["advice.both.no_draw"]:[...r,ye(t,"draw","recycle")?"advice.floe_left":"advice.floe_left.no_draw"]:[...r,s.length?"prompt.draw.or":"prompt.draw"]}var PA=700;function Wd({pending:e,words:t,headline:n,remark:o,tip:s,newcomer:r,compact:i,...a}){var Q,C,D,H,N;let{table:c,game:f,choices:u,picker:m}=a,{why:h,look:p}=m,{view:$,role:A}=c,y=(D=(Q=f.decision)==null?void 0:Q.seat)!=null?D:(C=$.result)==null?void 0:C.winner,[w,x]=t!=null?t:jA(a),M=t||(H=f.decision)!=null&&H.at?w:n!=null?n:w,k=(typeof h=="object"?$t(h):h)||jd(a),L=UA(e),V=!i&&u.length>0&&((N=f.decision)==null?void 0:N.kind)==="turn",G=A.seats.map(S=>$.seats[S].out);function q(){if(L)return l`<span class="caution pending">${d("prompt.pending")}</span>`;if(k)return[t&&!p&&`${x} `,l`<span class="caution">${k}</span>`];if(p)return FA(a,p);if(!t&&!$.result&&G.length>0&&G.every(Boolean))return d(`prompt.out.${G[0]}`);if(r===void 0||o&&u.length>0)return o||x;let S=d(`colour.${$.colours[r]}`);return d(y===r?"prompt.goal":"prompt.goal.waiting",{colour:S})}let K=L?l`<${W} name="clock" />`:y===void 0?l`<${pt} name="floe" />`:l`<${J} of=${$} seat=${y} />`;return l`
    <div class=${F({prompt:!0,acting:V})}>
      ${K}${V&&l`<${Ud} ...${{game:f,picker:m}} />`}
      <div role="status">
        <strong>${M}</strong>${" "}<span class="sequel">${q()}</span>
        ${s&&!k&&!L&&l`${" "}<span class="tip"><${W} name="bulb" />${d(`tip.${s}`)}</span>`}
      </div>
    </div>
  `}function UA(e){let[t,n]=g(!1);return _(()=>{if(!e)return n(!1);let o=setTimeout(()=>n(!0),PA);return()=>clearTimeout(o)},[e]),e&&t}function FA({table:{board:e,view:t,role:n},picker:{ways:o,peering:s}},{at:r,seat:i,target:a}){if(s)return"";let c=o.filter(({kind:p})=>p==="move"),f=c.filter(({to:p})=>p===a).map(({cost:p={}})=>Qt(p));if(f.length>0){let p=f.join(d("look.or"));return d(p?"look.way":"look.way.free",{at:r,to:a,cost:p})}if(i===void 0){let p=o.filter(({side:$})=>$).map(({to:$})=>$!=null?$:d("look.off"));return p.length?d("look.floe",{at:r,to:p.join(d("look.or"))}):d("look.stuck",{at:r})}let m=n.seats.length===1&&n.seats[0]===i?d("look.yours"):d("look.theirs",{name:E(t.seats[i])});if(e.hexes[r].kind==="camp")return d("look.home",{who:m});let h=new Set(c.map(({to:p})=>p)).size;return h?d("look.reach",{who:m,count:h}):d("look.stranded",{who:m})}function jA(e){let{table:{view:t,role:n},game:o,choices:s}=e,{decision:r}=o;if(!r)return Ts(t);let i=E(t.seats[r.seat]);if(!n.seats.includes(r.seat)||t.seats[r.seat].out){let c=(o.turn+1)%t.seats.length,f=!o.setup&&n.seats.includes(c)&&!t.seats[c].out,u=d(`prompt.theirs.${r.kind}`,{name:i,at:r.at});return[f?`${u} ${d("prompt.next")}`:u,d("prompt.think")]}let a=r.at?"prompt.bear":"prompt.ours";return[d(n.seats.length>1?`${a}.named`:a,{name:i,at:r.at}),s.length?Fd(e):""]}function Hd(e,t){var p,$,A,y;let{table:n,choices:o,picker:s}=e,{origin:r,target:i,missed:a}=s.selection,f=[o.length>0&&n.view.revision,r,i,a,(p=s.look)==null?void 0:p.at,($=s.look)==null?void 0:$.target].join(),u=O({});if(!t||i||a||s.why)return;if(u.current.moment!==f&&(u.current={}),u.current.tip)return u.current.tip;let m=(y=(A=I("tips"))==null?void 0:A.split(" "))!=null?y:[],h=WA(e).find(w=>!m.includes(w));return h&&j("tips",[...m,h].join(" ")),u.current={moment:f,tip:h},h}function WA({table:{board:e,view:t},game:n,choices:o,picker:s}){var f,u,m,h;let{kind:r,drawn:i}=o.length>0&&n.decision||{},a=(u=(f=s.look)==null?void 0:f.at)!=null?u:r==="turn"&&s.selection.origin;if(a){let p=s.look?s.ways:Ft(o,s.selection);return((h=e.floes[(m=n.floes[a])==null?void 0:m.id])==null?void 0:h.length)>0||p.some(({cost:A})=>A==null?void 0:A.rope)?["jagged"]:[]}if(i)return Object.entries(e.cards[i.card].items).filter(([$,A])=>{var y;return A>((y=i.items[$])!=null?y:0)}).map(([$])=>`no_${$}`);if(r!=="turn")return[];let c=Object.values(n.items).some(({bear:p})=>p);return[...n.supply.fish?[]:["no_fish"],...c?[t.options.rules===1?"bear.free":"bear"]:[]]}var HA=({x:e,y:t,width:n,height:o})=>({x:e+n/2,y:t+o/2});function Gd({table:e,game:t,latest:n,choices:o,player:s,now:r,top:i,waiting:a=o.length>0,underWay:c=o.length>0,newcomer:f,advised:u,words:m,headline:h,remark:p,offers:$,guide:A,row:y,extras:w,marks:x,children:M}){var It,Zt,se,fe;let{board:k,view:L}=e,V=Cd(e,t,o,s),{selection:G,look:q}=V;_(()=>{var Bt;(u==null?void 0:u.kind)==="place"&&V.onSelect({...Ye(G),target:u.to,turned:(Bt=u.turned)!=null?Bt:0})},[u]);let K=yd(Wt(()=>bt(k),[k])),{kind:Q,at:C}=(It=t.decision)!=null?It:{};_(()=>{Q==="bear"&&C?K.look(R(k,C)):Q!=="turn"&&o.length>0&&K.showAll()},[Q,C,o.length>0]);let D=(Zt=t.explorers[e.role.seats[0]])!=null?Zt:[],H=(se=q==null?void 0:q.at)!=null?se:G.origin,N=H!=null?H:D.find(Bt=>k.hexes[Bt].kind!=="camp"),S=l`<${ct}
    glyph=${K.close?"shrink":"magnify"}
    label=${d(K.close?"board.shrink":"board.magnify")}
    onClick=${()=>K.toggle(N?R(k,N):HA(K.sight))}
  />`,tt=o.length===1&&o[0].kind==="end"&&!s.undo,vt=O(-1);_(()=>{!tt||s.pending||vt.current===L.revision||(vt.current=L.revision,V.onPlay(o[0]))},[tt,s.pending,L.revision]),Pd(V,s.undo);let Le=((fe=t.decision)==null?void 0:fe.seat)===f&&(Q!=="turn"||t.floe_done||t.explorer_done),Yt=H||Le||t.setup||u?void 0:f,le=Yt!==void 0&&l`<${Id} board=${k} team=${t.explorers[Yt]} colour=${L.colours[Yt]} />`,ue={table:e,game:t,choices:o,picker:V},Xt=!!(G.target||G.origin&&!G.fixed),Vt=p||!Xt&&(A==null?void 0:A.invitation),B=!!q||!Vt&&(!A||Xt),ft=Hd(ue,!!s.look&&!le&&!u&&B),{seats:ht}=e.role,xt=ht.length===1?ht[0]:ht.find(Bt=>{var Te;return Bt===((Te=t.decision)==null?void 0:Te.seat)});return l`
    <main class="match" data-revision=${L.revision} aria-busy=${s.pending}>
      <div class=${F({"one-screen":!0,"under-way":c,guided:A})}>
        ${i(S)}
        <${Zu} ...${{table:e,game:t,now:r}} />
        <${Md} ...${{board:k,view:L,game:t,latest:n,choices:o,picker:V,camera:K,own:xt}}>
          ${le}${x({...G,origin:H})}
        <//>
        <section class=${F({decision:!0,ours:a})}>
          <${Wd}
            ...${{...ue,words:m,headline:h,tip:ft}}
            remark=${Vt}
            compact=${!!(A!=null&&A.cards)&&!Xt}
            newcomer=${Yt}
            pending=${s.pending}
          />
          ${$}${!Xt&&(A==null?void 0:A.cards)}
          <${Rd} ...${ue} onUndo=${s.undo}>${y}<//>
        </section>
      </div>
      <div class="extras">${w}</div>
      <${Js} board=${k} game=${t} />
      ${M}
    </main>
  `}function qd({client:e,table:t,game:n,watching:o,rewind:s,advice:r}){let{view:i}=t,{past:a,count:c}=s,f=vf(e,t),u=e.may("branch")&&l`<${GA} ...${{client:e,table:t,count:c}} />`;return a?l`<div class="actions">
      ${u}
      ${a.game.decision&&e.may("advise")&&l`<${dr} label=${d("study.ask")} ...${{table:t,game:n,advice:r}} />`}
    </div>`:i.result&&[i.result.reason==="unfinished"&&l`<div class="actions">${u}</div>`,l`<${Mf} ...${{client:e,table:t,watching:o,review:f,rewind:s}} />`]}function GA({client:e,table:{view:t,role:n},count:o}){let[[s,r],[i,a]]=[g(!1),Ht()];if(!s)return lt("study.branch",()=>r(!0));let c=f=>{let m=n.seats.includes(f)&&!e.identity.me&&t.seats[f].name||Bs(Dt());a(()=>e.make({type:"branch",table:t.code,step_count:o,name:m,seat:f}))};return l`
    <span class="asking" role="group" aria-label=${d("study.branch.as")}>
      <span>${d("study.branch.as")}</span>
      ${t.seats.map((f,u)=>l`<button disabled=${i||!e.connected} onClick=${()=>c(u)}>
            <${J} of=${t} seat=${u} /><bdi>${E(f)}</bdi>
          </button>`)}
      ${lt("action.cancel",()=>r(!1))}
    </span>
  `}function Qd({client:e,table:t,game:n,watching:o,top:s}){var se,fe,Bt,Te;let{board:r,view:i,role:a,steps:c}=t,f=hd(e,t),{past:u}=f,m=fd(e,t),h=!!(m&&ua(m).some(({start:dt})=>dt===(u==null?void 0:u.step_count))),p=cd(e,t,(se=u==null?void 0:u.step_count)!=null?se:i.step_count,h&&!!e.may("advise")),[[$,A],[y,w]]=[g(""),Ns(t)],[x,M]=g(!1),k=a.seats.find(dt=>{var de;return dt===((de=n.decision)==null?void 0:de.seat)}),L=wi(c,k!=null?k:a.seats[0]);ta(e,t),Ff(!i.result);let V={pending:e.state.pending,play:dt=>e.decide(i,dt),undo:!u&&a.seats.includes((fe=i.may_undo)!=null?fe:-1)?()=>e.decide(i):void 0,async explain(dt,de){let Xo=await e.query({type:"explain",table:i.code,at:dt,to:de});return Xo.type==="refused"?Xo:""},look:(dt,de)=>e.query({type:"look",table:i.code,at:dt,seat:de,step_count:u==null?void 0:u.step_count}),scout:()=>e.query({type:"scout",table:i.code})},G=(Bt=u==null?void 0:u.step_count)!=null?Bt:c.length,q=u?c.slice(Math.max(G-1,0),G):t.latest,K=q.filter(ge).slice(-3).map(dt=>`${gn(i,dt,G)} ${Yn(dt)}`);function Q({origin:dt,target:de}){var ka;if(p.line.length>0)return l`<${Rf} board=${r} game=${(ka=u==null?void 0:u.game)!=null?ka:n} line=${p.line} />`;let Xo=i.result?[]:c.slice(Math.max(L,An(i,c))),wm=dt||de?[]:u?q:Xo;return l`<${zf} board=${r} colours=${i.colours} steps=${wm} />`}let C=i.result||L===c.length?0:L,D=a.seats.length>0&&!i.result,H=m&&!D&&l`<${dd} ...${{view:i,analysis:m}} count=${f.count} />`,N=[(!D||!f.live)&&l`<${$d} ...${{rewind:f,from:C}} total=${i.step_count} />`,u&&H,l`<${qd}
      ...${{client:e,table:t,watching:o,rewind:f,advice:p}}
      game=${(Te=u==null?void 0:u.game)!=null?Te:n}
    />`,!u&&H],S=u&&d("rewind.showing",{count:u.step_count,total:i.step_count}),tt=Pe(t).length>0,vt=!u&&tt&&e.may("advise"),Le=vt&&Pe(t).length>1&&l`<${ct} glyph="bulb" label=${d("study.hint")} onClick=${p.ask} />`;function Yt(){return u||i.result?null:D?k===void 0?zl(i,c,Math.max(L,wi(c))):vt&&p.asked&&l`<${dr} ...${{table:t,game:n,advice:p}} />`:l`<${Wi} table=${t} bare /><span class="otherwise"
          >${d("prompt.watching")} ${d("prompt.think")}</span
        >`}function le(){return u?l`<button class="primary" onClick=${()=>f.go(1/0)}>
        ${d(i.result?"rewind.end":"rewind.live")}
      </button>`:i.result?l`<${kf} ...${{client:e,table:t,watching:o}} />`:!D&&l`<${Ho} ...${{client:e,table:t}} />`}let ue=!i.result&&l`<${Xs} ...${{client:e,table:t,watching:o}} />`,Xt=u?{game:u.game,choices:[],table:{...t,view:QA(i,u.step_count)},words:tt?[d("rewind.ours"),S]:[S,K.join(" ")]}:{game:n,choices:Pe(t),advised:p.line[0],newcomer:D?qA(t,k):void 0},Vt=(dt,de)=>(f.go(dt,de),scrollTo(0,0)),B=l`<${pd}
    ...${{table:t,seen:L}}
    shown=${f.count}
    onPick=${Vt}
  />`,ft=l`<button class="plain" onClick=${()=>Vt(C,!0)}>
    <${W} name="play" />${d("rewind.play")}
  </button>`,ht=l`<${zs} ...${{client:e,table:t,onSeen:w}} />`,xt={moves:{title:d("table.moves"),content:[D&&ft,B]},chat:{title:d("chat.title"),content:!x&&ht,unread:y},...m&&{study:{title:d("study.title"),content:l`<${md}
          ...${{view:i,analysis:m}}
          count=${f.count}
          onStep=${f.go}
          onPick=${Vt}
        />`}}},It=l`<${Rs} unread=${y} onClick=${()=>M(!0)} />`,Zt=a.seats.length>0&&l`<${ia} ...${{client:e,table:t}} />`;return l`
    <${Gd}
      ...${{table:t,latest:q,player:V,extras:N,waiting:tt,offers:ue,...Xt}}
      marks=${dt=>[Q(dt),l`<${sa} ...${{table:t,rewind:f}} />`]}
      remark=${Yt()}
      row=${le()}
      underWay=${D&&!u}
      top=${dt=>s([Zt,It,Le,dt])}
      now=${()=>e.now()}
    >
      <${jf} panels=${xt} picked=${$} onPick=${A} />
    <//>
    <${ad} ...${{client:e,table:t,rewind:f}} />
    ${x&&l`<${ot} title=${d("chat.title")} onClose=${()=>M(!1)}><div class="panel">${ht}</div><//>`}
    <p class="unseen announcer" aria-live="polite">${u?"":K.join(" ")}</p>
  `}function qA({view:e,role:t,steps:n},o=t.seats[0]){let s=n.length===e.step_count&&!e.seats[o].out,r=n.some(i=>i.kind==="end"&&i.seat===o);return s&&!r?o:void 0}function QA(e,t){let n=e.seats.map(o=>{var s;return((s=o.out_at)!=null?s:e.step_count)<t?o:{...o,out:void 0}});return{...e,seats:n}}function Kd(e,{name:t,has_pin:n}){let[o,s]=g(null),r=()=>s(null);async function i(a,c){n?s([a,c]):(await e.tell(a)).type!=="refused"&&c()}return[i,o&&l`<${KA} ...${{client:e,name:t,waiting:o,close:r}} />`]}function KA({client:e,name:t,waiting:[n,o],close:s}){let[r,i]=g(null);async function a(c){i(null);let f=await e.query({...n,current_pin:c});if(f.type==="refused")return i(f);s(),o()}return l`<${ot} title=${d("account.confirm.title",{name:t})} onClose=${s}>
    <${$n}
      focused
      label=${d("account.current_pin")}
      action=${d("account.confirm")}
      onPin=${a}
    />
    <p class="caution" role="status">${r&&$t(r)}</p>
    <p class="quiet">${d("account.confirm.forgot")}</p>
  <//>`}function bC({client:e,own:t}){let{token:n,name:o,has_pin:s}=t,[r,i]=g(""),a=Ae(e,{type:"list_devices",token:n},t),c=(a==null?void 0:a.type)==="devices"?a.devices:[],f=()=>i(""),[u,m]=Kd(e,t),h=()=>e.identity.leave(t).then(()=>ie("./")),p=()=>u({type:"erase",token:n},h),$=!s&&c.length<2;return l`
    <section class="card">
      <h2>${d("account.title",{name:o})}</h2>
      <div class="actions">
        ${lt("who.title",()=>i("who"))}${lt("account.rename",()=>i("rename"))}
      </div>
      <${XA} ...${{own:t,confirmed:u}} others=${c.length>1} />
      <h3>${d("account.devices")}</h3>
      <ul class="devices">
        ${c.map(A=>l`<${VA} key=${A.device} ...${{client:e,own:t,device:A,confirmed:u}} />`)}
      </ul>
      <div class="actions">
        <${ga} ...${{client:e,token:n}} />
        <${ZA} ...${{client:e,own:t}} />
        <${Se}
          label=${d("account.sign_out")}
          question=${d($?"account.sign_out.stranded":"account.sign_out.sure",{name:o})}
          onConfirm=${h}
        />
        ${Ut("account.erase",p)}
      </div>
    </section>
    ${m}
    ${r==="rename"&&l`<${YA} ...${{client:e,own:t,close:f}} other=${()=>i("other")} />`}
    ${["who","other"].includes(r)&&l`<${Ti} ...${{client:e,close:f}} newcomer=${r==="other"} onChosen=${()=>ie("./")} />`}
  `}function YA({client:e,own:{token:t,name:n},close:o,other:s}){async function r(i){let{type:a}=await e.tell({type:"rename_player",token:t,name:i});a==="you"&&o()}return l`<${ot} title=${d("account.rename")} onClose=${o}>
    <p>${d("account.rename.does",{name:n})}</p>
    <${ee}
      label=${d("account.new_name")}
      name=${n}
      action=${d("common.save")}
      onName=${r}
    />
    <button class="plain" onClick=${s}>${d("account.not_me",{name:n})}</button>
  <//>`}function XA({own:{token:e,has_pin:t},confirmed:n,others:o}){let[[s,r],[i,a]]=[g(!1),g(!0)],c=!!t&&o;function f(m){let h=!!m&&c&&i;r(!1),n({type:"set_pin",token:e,pin:m,sign_out_others:h},()=>r(!0))}let u=t?s?"account.pin_saved":"account.has_pin":"account.why_pin";return l`
    <${$n}
      label=${d(t?"account.new_pin":"account.pin")}
      action=${d("common.save")}
      onPin=${f}
    />
    ${c&&l`<label class="tick"><input type="checkbox" checked=${i} onChange=${()=>a(!i)} />${d("account.sign_out_others")}</label>`}
    <div class="actions">
      <span class="quiet" role="status">${d(u)}</span>
      ${t&&Ut("account.drop_pin",()=>f())}
    </div>
  `}function VA({client:e,own:{token:t},device:{device:n,label:o,seen:s,this:r},confirmed:i}){let a=o!=null?o:d("account.unknown_device"),c=s&&d("account.seen",{date:Po(s)}),f=()=>i({type:"remove_device",token:t,device:n},()=>e.identity.refresh());return l`<li>
    <span><bdi>${a}</bdi> <small class="quiet">${r?d("account.this"):c}</small></span>
    ${!r&&l`<${Se} label=${d("account.remove")} question=${d("account.remove.sure",{name:a})} onConfirm=${f} />`}
  </li>`}function ZA({client:e,own:{token:t}}){var s;let n=(s=e.state.server)==null?void 0:s.named_url;if(!n||location.href.startsWith(n))return null;async function o(){let r=await e.tell({type:"invite",token:t});r.type==="invitation"&&location.assign(`${n}#player=${r.invitation}`)}return l`<button onClick=${o}>
    ${d("account.lasting",{address:new URL(n).hostname})}
  </button>`}function ga({client:e,token:t,link:n="./"}){let[o,s]=g(""),{server:r}=e.state;async function i(){let a=await e.tell({type:"invite",token:t});a.type==="invitation"&&s(a.invitation)}return[lt(n==="./"?"account.add_device":"menu.move_seat",i),o&&r&&l`<${xn}
        label=${d("account.device_link")}
        link=${re(r,`${n}#player=${o}`)}
      />`]}var ya=(e,t)=>e&&(()=>(t(),e()));function Yd(e){let{client:t,table:n,server:o,close:s}=e,{code:r,status:i,seats:a,clocks:c,rated:f,event:u,spectators:m,spectators_muted:h}=n.view,p=O(i);return _(()=>{i!==p.current&&s()},[i]),l`
    <ul class="seats">
      ${a.map(({kind:$},A)=>$!=="empty"&&l`<${JA} ...${e} seat=${A} />`)}
    </ul>
    ${n.view.game&&l`<${Js} board=${n.board} game=${n.view.game} />`}
    <p class="quiet">
      ${Ds(n.view)}
      ${i==="playing"&&(f!=null&&f.length)&&!u?` ${d("menu.rated")}`:""}
    </p>
    <div class="actions">
      ${Ut("menu.draw",ya(t.may("offer_draw"),s))}
      ${lt(c!=null&&c.paused?"menu.resume":"menu.pause",t.may("pause"),{paused:!(c!=null&&c.paused)})}
      ${lt(h?"menu.unmute_spectators":"menu.mute_spectators",t.may("mute"),{muted:!h})}
      ${Ut("menu.close",ya(t.may("close"),s))}
    </div>
    <h3>${d("menu.share")}</h3>
    <p>
      <span class="code">${r}</span>
      ${m>0&&d("table.spectators",{count:m})}
    </p>
    <${xn} label=${d("seating.invite")} link=${re(o,et(r))} />
    <${Oi} label=${d("menu.watch_link")} link=${re(o,et(r,!0))} />
    <div class="actions">
      <a class="button" href="${et(r)}&tv" onClick=${st}
        ><${W} name="screen" />${d("tv.title")}</a
      >
      ${n.view.game&&l`<${Fo} code=${r} />`}
    </div>
  `}function JA({client:e,table:t,server:n,watching:o,close:s,seat:r}){let{view:i,role:a}=t,{muted:c}=i.seats[r],[f,u]=g(void 0),m=e.may("hand_over",r);async function h(){let w=St();await(m==null?void 0:m({new_token:w}))&&u(w)}let{players:p}=e.identity.state,$=p.find(({number:w})=>w===i.seats[r].player),A=p.some(({token:w})=>w===e.token),y=a.seats.includes(r)&&!i.result;return l`
    <li>
      <${J} of=${i} seat=${r} /><${_n} table=${t} seat=${r} />
      <span class="actions">
        <${tr} ...${{client:e,table:t,seat:r}} />
        ${y&&($?l`<${ga} client=${e} token=${$.token} link=${et(i.code)} />`:!A&&lt("menu.move_seat",()=>u(e.token)))}
        ${Ut("menu.resign",ya(e.may("resign",r),s))}
        ${lt("menu.lend",e.may("lend",r))}
        ${!o&&l`<${Ni} ...${{client:e,seat:r}} />`}
        ${lt(c?"menu.unmute":"menu.mute",e.may("mute",r),{muted:!c})}
        ${Ut("menu.hand_over",m&&h)}
        ${Ut("menu.remove",e.may("remove",r))}
      </span>
      ${i.game&&l`<${Fi} ...${{client:e,table:t,seat:r}} />`}
      ${f&&l`<${xn} label=${d("menu.seat_link")} link=${re(n,`${et(i.code)}#seat=${f}`)} />`}
    </li>
  `}function Xd({client:e,state:t,code:n,watching:o}){let{server:s,noTable:r}=t,i=xl(e,n,o);Tn(d(i&&Pe(i).length?"title.ours":"title.table",{code:n})),Sl(i==null?void 0:i.view),Dl(e,i);let a={client:e,table:i,server:s,watching:o},c=h=>i&&l`<${Yd} ...${a} close=${h} />`,f=h=>l`<${He} rules=${i==null?void 0:i.view.options.rules} ...${{menu:c,tools:h}}
      >${i!=null&&i.view.event?l`<${ou} client=${e} table=${i.view} />`:l`<${Bl} table=${i} />`}<//
    >`,u=r?$t(r):(i==null?void 0:i.view.result)&&d("result.closed"),m=()=>l`
    <main class=${F({anteroom:!0,wide:i&&!u})}>
      ${f()}
      ${i&&!u?l`<${uf} ...${a} />`:l`
              <section class="card">
                <p>${u||d("link.connecting")}</p>
                ${(r==null?void 0:r.code)==="damaged"&&l`<${Fo} code=${n} />`}
                ${u&&l`<a class="button" href="./" onClick=${st}>${d("ending.lobby")}</a>`}
              </section>
            `}
    </main>
  `;return l`
    ${i!=null&&i.view.game?l`<${Qd} ...${a} top=${f} game=${i.view.game} />`:m()}
    ${i&&l`<${Nl} table=${i} />`}
    <${Wl} table=${i} />
  `}function gr({title:e,children:t}){return Tn(e),l`<main class="club">
    <${He}><h1>${e}</h1><//>${t}
  </main>`}var tg=[1,2,3,4,5],eg=[0,15,20,30,45],wa=6*3600,ng=3;function Zd(e,t){let n=Ae(e,{type:"list_events"},t),o=({entrants:s,idle_seconds:r})=>2*+(s>0)+ +(r<wa);return((n==null?void 0:n.type)==="events"?n.events:[]).filter(({status:s,idle_seconds:r})=>s==="open"||r<wa).sort((s,r)=>o(r)-o(s)||r.entrants-s.entrants)}async function Jd(e,t,n){let o=await Pt(e,n);return o?(e.events.tokens(t).token||Tt(t,St()),e.events.follow(),(await El(e,t)("check_in",{name:o.name,...Je()})).type==="accepted"):!1}function v3({client:e,state:{server:t,lobbyEdition:n}}){return l`<${gr} title=${d("lobby.events")}>
    <${Vd} ...${{client:e,edition:n}} title=${d("event.current")} />
    <${Vd} ...${{client:e,edition:n}} title=${d("event.past")} finished most=${ng} />
    ${t&&l`<${sg} ...${{client:e,server:t}} />`}
  <//>`}function Vd({client:e,edition:t,title:n,finished:o=!1,tonight:s,most:r}){let[i,a]=g(void 0),[c,f]=g(!r),u=Ae(e,{type:"list_events",finished:o,before:i},t);if((u==null?void 0:u.type)!=="events")return null;let m=u.events.filter(({status:$,idle_seconds:A})=>!s||$==="open"||A<wa).slice(0,c?void 0:r);if(m.length===0)return null;let h=()=>c?a(m[m.length-1].number):f(!0),p=c?u.more:!s&&u.events.length>m.length;return l`<section class="card tables">
    <h2>${n}</h2>
    <ul>
      ${m.map($=>l`<${og} key=${$.code} event=${$} />`)}
    </ul>
    ${p&&l`<button class="plain" onClick=${h}>${d("lobby.more")}</button>`}
  </section>`}function og({event:{code:e,name:t,status:n,entrants:o,time:s}}){let r=n==="finished"?Po(s):d(`event.${n}`);return l`<li>
    <a href=${_t(e)} onClick=${st}>
      <span class="names"
        ><bdi><b>${t}</b></bdi
        ><span class="quiet">${r} · ${d("event.entrants",{count:o})}</span></span
      >
      <span class="verb">${d(n==="finished"?"event.standings":"event.enter")}</span>
    </a>
  </li>`}function sg({client:e,server:t}){let[[n,o],[s,r]]=[g(""),g(3)],[i,a]=g(0),[c,f]=g(""),[u,m]=Ht(_t),h=Yu(e,t,{seats:4,without:"starter"});async function p(){let $=await Pt(e,c);if(!$)return null;let A=$.player,y=A!=null?A:St(),w=await e.tell({type:"create_event",name:n.trim()||d("lobby.events"),round_seconds:i*60||void 0,token:y,rounds:s,seats:h.seats,options:h.chosen});return w.type!=="event_made"?null:(A||Tt(w.event,y),w.event)}return l`
    <${te} class="card" onSend=${()=>m(p)}>
      <h2>${d("event.new")}</h2>
      <p class="quiet">${d("event.new.about")}</p>
      <div class="with-button">
        ${!e.identity.me&&l`<label class="field"
            >${d("name.label")}<input
              value=${c}
              onInput=${Nt(f)}
              required
              pattern=".*\\S.*"
              maxlength="24"
              autocomplete="nickname"
          /></label>`}
        <label class="field">
          ${d("event.new.name")}
          <input
            value=${n}
            onInput=${Nt(o)}
            placeholder=${d("lobby.events")}
            maxlength="60"
          />
        </label>
      </div>
      <${At}
        legend=${d("event.new.rounds")}
        options=${tg.map($=>[$,$])}
        value=${s}
        onPick=${r}
      />
      ${h.askSeats(d("event.new.seats"))}
      <${At}
        legend=${d("event.new.minutes")}
        options=${eg.map($=>[$,$||d("event.new.unlimited")])}
        value=${i}
        onPick=${a}
      />
      <details>
        <summary>${d("event.new.options")}</summary>
        <div class="stack">${h.questions}</div>
      </details>
      <button class="primary" disabled=${u||!e.connected}>
        ${d("event.new.create")}
      </button>
    <//>
  `}var tm=e=>rm(e,sm(e,{board:ju(e)}));function em(e,{level:t,rated:n}){let{board:o}=sm(e);return rm(e,{seats:2,board:o,...{quick_start:!0,start_when_full:!0,hints:!n}},t)}async function nm(e,t){var i,a;let n=await Pt(e,va(e));if(!n)return null;let o=(i=e.identity.me)==null?void 0:i.token,s=(a=o!=null?o:Mt(t)[0])!=null?a:St();return o||Tt(t,s),(await e.tell({type:"join",table:t,token:s,...n,...Je()})).type==="accepted"?et(t):null}async function om(e,t){return await Jd(e,t,va(e))?_t(t):null}var va=e=>e.identity.me?"":Dt(),sm=(e,t={})=>{var n,o;return zi((o=(n=e.state.server)==null?void 0:n.offers)!=null?o:[],t)};async function rm(e,t,...n){let o=await Pt(e,va(e)),s=o&&await e.make({type:"create",...o,...Je(),...t},...n);return s&&et(s)}var rg=5,ig=25;function im(e){let[t,n]=g(tn);return["mine","open","playing","finished"].map(o=>l`<${ag} key=${o} ...${{...e,which:o,ours:t,onOurs:n}} />`)}function ag({client:e,which:t,edition:n,ours:o,onOurs:s}){let[r,i]=g(rg),[{tables:a,more:c},f]=g({tables:[],more:!1});_(()=>{let m=!0;return(t==="mine"?yr(e):cg(e,t,r)).then(h=>{m&&f(h),m&&t==="mine"&&s(h.tables.map(({code:p})=>p))}),()=>{m=!1}},[n,r]);let u=a.filter(({code:m})=>t==="mine"||!o.includes(m));return u.length===0?t==="open"?l`<p class="quiet">${d("lobby.none")}</p>`:null:l`
    <h3>${d(`lobby.${t}`)}</h3>
    <ul>
      ${u.slice(0,r).map(m=>l`<${lg} key=${m.code} table=${m} ours=${t==="mine"} />`)}
    </ul>
    ${(c||u.length>r)&&l`<button class="plain" onClick=${()=>i(r+ig)}>${d("lobby.more")}</button>`}
  `}async function yr(e){var o;let{tables:t}=await e.tables({codes:tn(),token:(o=e.identity.me)==null?void 0:o.token}),n=t.filter(({code:s,rematch:r})=>r&&Mt(s).length>0&&Mt(r).length===0);for(let{code:s,rematch:r=""}of n){for(let i of Mt(s).reverse())Tt(r,i);en(r,!0)}return n.some(({rematch:s=""})=>Mt(s).length>0)?yr(e):{tables:t.sort((s,r)=>+!!s.result-+!!r.result),more:!1}}async function cg(e,t,n){let{tables:o,more:s}=await e.tables({status:t});for(;s&&o.length<n;){let r=await e.tables({status:t,before:o[o.length-1].number});[o,s]=[[...o,...r.tables],r.more]}return{tables:o,more:s}}var xa=({idle_seconds:e})=>new Date(Date.now()-1e3*e).toLocaleDateString(rt.language,{month:"short",day:"numeric"});function lg({table:e,ours:t}){let{code:n,seats:o,result:s}=e,r=s?0:o.filter(({kind:a})=>a==="empty").length,i=s?"see":t?"return":r?"join":"watch";return l`
    <li>
      <a href=${et(n)} onClick=${st}>
        ${t?l`<span class="quiet day">${xa(e)}</span>`:l`<span class="code">${n}</span>`}
        <span class="names">
          ${o.map((a,c)=>a.name&&l`<span class=${c===(s==null?void 0:s.winner)?"winner":""}><${J} of=${e} seat=${c} /><bdi>${E(a)}</bdi></span>`)}
          ${r>0&&l`<span class="quiet">${d("lobby.empty",{count:r})}</span>`}
        </span>
        <span class="verb">${d(`lobby.${i}`)}</span>
      </a>
    </li>
  `}function _a(e,t,n){let o=({code:a})=>e.every(c=>c.code!==a),s=t.filter(o).filter(({maker:a,seats:c,attended:f,idle_seconds:u})=>a&&c.some(({kind:m})=>m==="empty")&&(f||u<300)),r=n.filter(o).filter(a=>a.idle_seconds<(a.attended?1200:300));return{own:e.filter(({result:a,status:c,idle_seconds:f})=>!a&&f<(c==="playing"?2678400:21600)).sort((a,c)=>a.idle_seconds-c.idle_seconds),joinable:s.sort((a,c)=>+!a.attended-+!c.attended),watchable:r.sort((a,c)=>Qo(c)-Qo(a)||c.number-a.number)}}var Qo=({seats:e})=>e.filter(({kind:t})=>t==="person").length;function am(e){var o;let t=e.normalize("NFKC").toUpperCase(),[,n]=(o=t.match(/[?&](?:TABLE|EVENT)=(\w+)/))!=null?o:[];return n!=null?n:t.replace(/[^\p{L}\p{N}]/gu,"")}var Ko=2,fg=12*3600;function lm(e,t){let[{own:n,joinable:o,watchable:s},r]=g(()=>_a([],[],[]));_(()=>{let f=!0;return Promise.all([yr(e),e.tables({status:"open"}),e.tables({status:"playing"})]).then(([u,m,h])=>f&&r(_a(u.tables,m.tables,h.tables))),()=>{f=!1}},[t]);let i=Zd(e,t).slice(0,Ko);_(()=>{let f=i.map(({code:u})=>e.events.want(u,1));return()=>f.forEach(u=>u())},[i.map(({code:f})=>f).join()]);let c=[...cm([...s.slice(0,1).map(pg),...i.map(f=>hg(e,f)),...o.map(f=>dg(e,f))]).slice(0,Ko-Math.min(n.length,1)),...n.map(mg)];return{calls:cm(c.slice(0,Ko)),gathering:n.find(f=>{var u;return f.gathers&&(f.maker===((u=e.identity.me)==null?void 0:u.name)||Qo(f)<2)})}}var cm=e=>e.sort((t,n)=>Number(n.awaited)-Number(t.awaited)),ba=e=>e.seats.map(({name:t},n)=>t&&l`<${J} of=${e} seat=${n} />`),wr=({seats:e},t)=>mt(e.map(E).filter(n=>n&&n!==t)),dg=(e,t)=>({key:t.code,icon:ba(t),label:d("lobby.join.table",{name:t.maker}),detail:wr(t,t.maker),awaited:!0,enter:()=>nm(e,t.code)}),mg=e=>({key:e.code,icon:ba(e),label:d(`lobby.return.${e.status}`),detail:e.status==="playing"?`${xa(e)} · ${wr(e)}`:wr(e),awaited:!!e.attended&&Qo(e)>1&&e.idle_seconds<21600,enter:async()=>et(e.code)}),pg=e=>({key:`watch ${e.code}`,icon:ba(e),label:d("lobby.watch.game"),detail:wr(e),awaited:!1,enter:async()=>et(e.code,!0)});function hg(e,{code:t,name:n,maker:o,idle_seconds:s}){var f,u;let{entrant:r,may:i=[]}=(u=(f=e.events.followed[t])==null?void 0:f.role)!=null?u:{},a=r!==void 0||i.includes("finish_event"),c=!a&&o;return{key:t,icon:l`<${W} name="podium" />`,label:c?d("lobby.join.event.by",{name:c}):d(a?"lobby.return.event":"lobby.join.event",{name:n}),detail:c?n:"",awaited:s<fg,enter:async()=>a?_t(t):om(e,t)}}function um(e,t){let n=t.filter(o=>!e.includes(o));return e.map(o=>o!==void 0&&t.includes(o)?o:n.shift())}var $g=700;function fm({calls:e,disabled:t,go:n}){let o=O(Array(Ko).fill(void 0)),s=o.current,r=e.map(({key:a})=>a);o.current=um(s,r);let i=o.current.map((a,c,f)=>{let u=e[r.indexOf(a)];if(!u)return f.slice(c).some(Boolean)&&l`<span key=${c} />`;let[m,h]=[u===e[0]&&u.awaited,s[c]!==void 0];return l`<${Ag} key=${a} ...${{call:u,primary:m,usurps:h,disabled:t,go:n}} />`});return l`<div class="calls">${i.reverse()}</div>`}function Ag({call:{icon:e,label:t,detail:n,enter:o},primary:s,usurps:r,disabled:i,go:a}){let[c,f]=g(r);return _(()=>{let u=setTimeout(()=>f(!1),$g);return()=>clearTimeout(u)},[]),l`<button
    class=${s?"call primary":"call"}
    disabled=${i||c}
    onClick=${()=>a(o)}
  >
    <span class="party">${e}</span>
    <span class="words"><bdi>${t}</bdi>${" "}<small>${n}</small></span>
    <${W} name="next" />
  </button>`}function dm({client:e}){let t=O(null),[n,o]=g(null),[s,r]=Ht();async function i(c){o(null);let f=await e.importRecord(c);return typeof f=="string"?f:(o(f),null)}function a({currentTarget:c}){var u;let[f]=(u=c.files)!=null?u:[];c.value="",f&&r(()=>i(f))}return l`
    <button disabled=${s||!e.connected} onClick=${()=>{var c;return(c=t.current)==null?void 0:c.click()}}>
      ${d(s?"lobby.importing":"lobby.import")}
    </button>
    <input ref=${t} type="file" accept=".json,.txt" hidden onChange=${a} />
    ${n&&l`<p class="caution" role="alert">${$t(n)}</p>`}
  `}var mm={history:"clock",ratings:"podium",events:"people",rules:"book",tv:"screen"};function pm({client:e,state:{server:t,lobbyEdition:n}}){let o=Object.entries(I("host")?{...mm,host:"key"}:mm);return l`
    <${gr} title=${d("lobby.rest")}>
      <nav class="pages" aria-label=${d("lobby.elsewhere")}>
        ${o.map(([s,r])=>l`<a class="button" href="?${s}" onClick=${st}><${W} name=${r} />${d(`lobby.${s}`)}</a>`)}
      </nav>
      <section class="card tables">
        <h2>${t?d("lobby.tables",{server:t.name}):d("link.connecting")}</h2>
        ${t&&l`<${im} client=${e} edition=${n} />`}
        <${dm} client=${e} />
      </section>
      ${t&&l`<section class="card"><${xn} label=${d("lobby.invite")} link=${re(t,"./")} /></section>`}
      <footer class="credit">${d("lobby.credit")}</footer>
    <//>
  `}var gg=6,yg=200;function hm({client:e}){let[t,n]=g(!1);return l`
    <button class="plain" onClick=${()=>n(!0)}>
      <${W} name="key" />${d("code.short")}
    </button>
    ${t&&l`<${ot} title=${d("code.title")} onClose=${()=>n(!1)}><${wg} client=${e} /><//>`}
  `}function wg({client:e}){let[[t,n],[o,s]]=[g(""),g("")],[r,i]=Ht(u=>u),a=O(null);_(()=>{var u;return(u=a.current)==null?void 0:u.focus()},[]);let c=am(t);async function f(){if(c.length===gg)return _t(c);let{tables:u}=await e.tables({codes:[c]});return u.length>0?et(c):(s(c),null)}return l`
    <${te} class="with-button" onSend=${()=>i(f)}>
      <label class="field">
        ${d("code.label")}
        <input
          ref=${a}
          class="code"
          value=${t}
          onInput=${Nt(n)}
          maxlength=${yg}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck=${!1}
          enterkeyhint="go"
        />
      </label>
      <button class="primary" disabled=${r||!c}>${d("code.go")}</button>
    <//>
    <p class="caution" role="alert">${c&&c===o&&d("code.unknown",{code:c})}</p>
  `}function $m(e){return ls().has("more")?l`<${pm} ...${e} />`:l`<${vg} ...${e} />`}function vg({client:e,state:{server:t,lobbyEdition:n}}){var h;Tn(d("title"));let[o,s]=Ht(p=>p),{calls:r,gathering:i}=lm(e,n),a=er(e),c=o||!e.connected,f=(h=r[0])==null?void 0:h.awaited,u=async()=>i?et(i.code):tm(e),m=(p,$,A)=>l`<a class="button plain" href="?${p}" onClick=${st}
      ><${W} name=${$} />${d(A)}</a
    >`;return l`
    <main class=${r.length>1?"lobby busy":"lobby"}>
      <${He} atHome><${Os} /><//>
      <${sf} />
      <div class="ways">
        <${fm} ...${{calls:r,disabled:c,go:s}} />
        <${xg} client=${e} />
        <button
          class=${f?"together":"together primary"}
          disabled=${c}
          onClick=${()=>s(u)}
        >
          <${W} name="people" />${d("lobby.together")}
        </button>
        <div class="with-button">
          <button
            class="wide"
            disabled=${c}
            onClick=${()=>s(()=>em(e,a))}
          >
            ${d("new.bot")}
          </button>
          <${rf} ladder=${a} />
        </div>
        <nav aria-label=${d("lobby.elsewhere")}>
          ${m("tutorial","book","lobby.tutorial")}
          ${m("puzzle","bulb","lobby.puzzle.short")}
          <${hm} client=${e} /> ${m("more","podium","lobby.rest")}
        </nav>
      </div>
      <p class="unseen" role="status">
        ${t?f&&r[0].label:d("link.connecting")}
      </p>
    </main>
  `}function xg({client:e}){let[,t]=g("");return e.identity.me?l`<${Qs} client=${e} />`:l`<${hn}
    name=${Dt()}
    onName=${n=>(as(n),t(n))}
  />`}function Am({client:e,state:t,refused:n}){let[o,s]=g("");return l`
    <main class="anteroom">
      <${He} atHome
        ><h1>${d("title")}</h1>
        <${Os}
      /><//>
      <${te} class="card" onSend=${()=>e.tryPassword(o)}>
        <p role="alert">${_g(t,n)}</p>
        <label class="field"
          >${d("door.password")}<input
            type="password"
            required
            autocomplete="current-password"
            value=${o}
            onInput=${Nt(s)}
        /></label>
        <button class="primary">${d("door.enter")}</button>
      <//>
    </main>
  `}function _g({unreachable:e,password:t},n){return e?d("door.unreachable"):t==="checking"?d("door.checking"):n.code==="wrong_password"&&!t?d("door.changed"):$t(n)}var no=()=>import("./club.js?{edition}"),bg=Lt(no,"History"),kg=Lt(no,"Leaderboard"),Mg=Lt(no,"PlayerPage"),Sg=Lt(no,"HostPage"),Eg=Lt(no,"EventList"),Cg=Lt(no,"EventPage"),vr=()=>import("./learn.js?{edition}"),Ig=Lt(vr,"Rules"),Bg=Lt(vr,"Tutorial"),Og=Lt(vr,"PuzzleList"),Lg=Lt(vr,"PuzzleScreen"),Tg=()=>import("./tv.js?{edition}"),Dg=Lt(Tg,"Television"),Ng=6e3,Rg=["password_needed","wrong_password","too_many_guesses"];function gm({client:e}){let[t,n]=g(e.state);ut(()=>e.subscribe(n),[e]),On();let o=ls();Ml(e,o),_(()=>{if(!t.notice)return;let c=setTimeout(()=>e.dismissNotice(),Ng);return()=>clearTimeout(c)},[t.notice]);let{turnedAway:s,reconnecting:r,notice:i}=t;if(s&&Rg.includes(s.code))return l`<${pi} /><${Am} ...${{client:e,state:t}} refused=${s} />`;let a=s?$t(s):r&&d(t.server?"link.reconnecting":"link.unreachable");return l`
    <${pi} />
    ${zg(o,{client:e,state:t})}
    <${kl} ...${{client:e,state:t}} watching=${o.has("watch")||o.has("tv")} />
    <div class="notices" role="alert">
      ${a&&l`<p class="notice trouble">${a}</p>`}
      ${i&&l`<p class="notice">${typeof i=="string"?d(i):$t(i)}</p>`}
    </div>
  `}function zg(e,t){let[n,o,s]=[fo(e),jr(e),e.has("watch")];if(e.has("tv"))return l`<${Dg} ...${t} pinned=${n} event=${o} />`;if(o&&!n)return l`<${Cg} key=${o} ...${t} code=${o} />`;if(e.has("events"))return l`<${Eg} ...${t} />`;if(e.has("host"))return l`<${Sg} ...${t} />`;if(e.has("history"))return l`<${bg} ...${t} route=${e} />`;if(e.has("ratings"))return l`<${kg} ...${t} />`;let r=Number(e.get("player"));if(Number.isSafeInteger(r)&&r>0)return l`<${Mg} key=${r} ...${{...t,number:r}} />`;if(e.has("puzzles"))return l`<${Og} ...${t} />`;let i=e.get("puzzle");return i!==null?l`<${Lg} key=${i} ...${{...t,puzzle:i}} />`:e.has("rules")?l`<${Ig} ...${t} />`:e.has("tutorial")?l`<${Bg} ...${t} lesson=${e.get("tutorial")} />`:n?l`<${Xd} key=${`${n} ${s}`} ...${{...t,code:n,watching:s}} />`:l`<${$m} ...${t} />`}function ym(e){e.subscribe(t=>{var o;let n=(o=t.server)==null?void 0:o.edition;!n||n===Rr||n===I("edition","sessionStorage")||!e.connected||Pg(t)||(j("edition",n,"sessionStorage"),location.reload())})}function Pg({table:e,pending:t}){var i;let n=e!=null&&e.view.result||e==null?void 0:e.view.game,o=n?[(i=n.decision)==null?void 0:i.seat,...n.setup?[]:[n.turn]]:[],s=document.activeElement,r=s instanceof HTMLInputElement&&s.type==="text"&&s.value;return t||r||(e==null?void 0:e.role.seats.some(a=>o.includes(a)))}var Yo=document.getElementById("app");Yo!=null&&Yo.firstChild?location.reload():Yo&&Ug(Yo);async function Ug(e){zr("localStorage").length+zr("sessionStorage").length>0&&await import("./strays.js?{edition}").then(s=>s.adoptStrays()).catch(ao),kc(),Mc(),addEventListener("hashchange",()=>location.hash.includes("=")&&location.reload());let t=new Is(new URL("ws",location.href).href.replace(/^http/,"ws"));Ic(),Oc(e),ym(t);let n=()=>import("./staging.js?{edition}"),o=l`<${Gr.Provider} value=${n}><${gm} client=${t} /><//>`;yc().then(()=>za(o,e))}export{Oa as a,za as b,Pa as c,l as d,F as e,g as f,_ as g,ut as h,O as i,Wt as j,Za as k,nc as l,Dt as m,Dm as n,St as o,zr as p,I as q,j as r,Jg as s,d as t,t0 as u,z as v,$t as w,E as x,mt as y,Bn as z,rt as A,ls as B,_t as C,et as D,re as E,ie as F,f0 as G,st as H,Tn as I,Sc as J,Et as K,ze as L,R as M,bt as N,kt as O,Ct as P,Y as Q,Tc as R,Nc as S,Rc as T,Kr as U,E0 as V,Gc as W,Pe as X,Cs as Y,ke as Z,$e as _,pi as $,pt as aa,J as ba,Ae as ca,Gy as da,xl as ea,Se as fa,W as ga,ct as ha,ot as ia,te as ja,Nt as ka,At as la,Bs as ma,We as na,f1 as oa,ee as pa,$i as qa,El as ra,He as sa,Qt as ta,Ul as ua,Ts as va,yn as wa,Wl as xa,Ps as ya,Us as za,wn as Aa,Xn as Ba,Fs as Ca,Ww as Da,Hw as Ea,Gw as Fa,Zl as Ga,Jl as Ha,uh as Ia,qw as Ja,Qw as Ka,tv as La,ev as Ma,nu as Na,Rt as Oa,cu as Pa,Ah as Qa,gh as Ra,Hs as Sa,xu as Ta,Ii as Ua,Bi as Va,xn as Wa,Oi as Xa,Li as Ya,Nu as Za,ix as _a,Po as $a,Xh as ab,px as bb,Uu as cb,hx as db,lt as eb,Ut as fb,Qu as gb,Vn as hb,v$ as ib,mf as jb,bn as kb,kn as lb,Zn as mb,l2 as nb,yf as ob,Qe as pb,Uo as qb,wf as rb,Vf as sb,sa as tb,pA as ub,Nf as vb,ne as wb,jt as xb,Rf as yb,zf as zb,Ff as Ab,jf as Bb,Wf as Cb,Hf as Db,Vi as Eb,Xf as Fb,eM as Gb,id as Hb,fd as Ib,hd as Jb,da as Kb,Od as Lb,Ld as Mb,Td as Nb,Gd as Ob,bC as Pb,gr as Qb,Jd as Rb,v3 as Sb,Vd as Tb};
